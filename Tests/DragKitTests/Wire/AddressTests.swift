import DragKitWire

@Suite struct AddressTests {
  private func arriving(_ address: String) async throws -> URL {
    try await items(from: ["text/uri-list": address.bytes])[0].loadObject(ofClass: URL.self)
  }

  private func leaving(_ url: URL) async throws -> String {
    try await OutgoingOffer([NSItemProvider(object: url as NSURL)]).data(for: "text/uri-list").text
  }

  @Test(
    "a file URL keeps its query and its fragment both ways",
    arguments: ["file:///d/a.html?q=1#top", "file:///d/a%20b.html#top", "file:///d/a%3F.html?q=%23"])
  func queries(address: String) async throws {
    #expect(try await arriving(address).absoluteString == address)
    #expect(try await leaving(#require(URL(string: address))) == address + "\r\n")
  }

  @Test("a file whose name holds ? and # is that file both ways")
  func oddName() async throws {
    let scratch = try Scratch()
    let file = try scratch.file("why? #2.txt")
    let escaped = "file://\(scratch.url.path)/why%3F%20%232.txt"
    #expect(try await leaving(file) == escaped + "\r\n")
    #expect(try await arriving(escaped).text == "contents")
    #expect(try await arriving("file://" + file.path).text == "contents")
  }

  @Test(
    "what a browser leaves unescaped does not spoil the escapes around it",
    arguments: [
      ("https://a.invalid/x%20y|z?r[0]=a%20b", "https://a.invalid/x%20y%7Cz?r%5B0%5D=a%20b"),
      ("https://a.invalid/100%/a%20b#c%20#d%", "https://a.invalid/100%25/a%20b#c%20%23d%25"),
      ("https://[::1]:80/a%20[b]", "https://[::1]:80/a%20%5Bb%5D"),
    ])
  func looseSpellings(sent: String, expected: String) async throws {
    #expect(try await arriving(sent).absoluteString == expected)
  }

  @Test("a URI list in UTF-16 is an error, and never the root folder")
  func wideList() async throws {
    let item = await items(from: ["text/uri-list": "file:///d/a\r\n".utf16Bytes])[0]
    let error = try await failure { try await item.loadObject(ofClass: URL.self) }
    #expect(error.localizedDescription.contains("names nothing"))
  }
}
