import DragKitSystem
import DragKitWire

@Suite struct IncomingTests {
  private func urls(_ list: Data) async throws -> [String] {
    var urls: [String] = []
    for item in await items(from: ["text/uri-list": list]) {
      urls.append(try await item.loadObject(ofClass: URL.self).absoluteString)
    }
    return urls
  }

  @Test("a file's path is decoded exactly once")
  func decodedOnce() async throws {
    let item = try #require(
      await items(from: ["text/uri-list": "file:///d/tide%20log%20%231%2520.txt\r\n".bytes]).first)
    #expect(
      try await item.loadObject(ofClass: URL.self).path == "/d/tide log #1%20.txt"
        && item.suggestedName == "tide log #1%20.txt")
  }

  @Test(
    "a URI list gives the same files however its lines are written",
    arguments: [
      "file:///d/a\r\nfile:///d/b\r\n".bytes, "file:///d/a\nfile:///d/b".bytes,
      "file:///d/a\rfile:///d/b\r".bytes,
      "# note\r\n\r\n  file:///d/a \t\r\n\nfile:///d/b\r\n\0".bytes,
      "\u{FEFF}file:///d/a\nfile:///d/b\0".bytes,
      "file:/d/a\nFILE://LocalHost/d/b".bytes, "/d/a\nfile:////d/b".bytes,
      "file://\(ProcessInfo.processInfo.hostName)/d/a\nfile:///d/b/".bytes,
    ])
  func spellings(list: Data) async throws {
    #expect(try await urls(list) == ["file:///d/a", "file:///d/b"])
  }

  @Test("the URI list wins over text, and may hold raw UTF-8 and spaces")
  func rawNames() async throws {
    let found = await items(from: [
      "text/plain": "nonsense".bytes, "TEXT/URI-LIST": "file:///d/forêt 100%.wav".bytes,
    ])
    #expect(try await found.first?.loadObject(ofClass: URL.self).path == "/d/forêt 100%.wav")
  }

  @Test("a file on a share or another host is a link, and a line that names nothing is an item that says so")
  func shares() async throws {
    let found = await items(from: [
      "text/uri-list": "smb://nas/s/a.pdf\r\n:::\r\nfile:///d/b.pdf\r\nfile://elsewhere/etc/passwd".bytes
    ])
    #expect(found.map(\.registeredContentTypes) == [[.url], [.pdf, .fileURL], [.fileURL], [.url]])
    let error = await #expect(throws: (any Error).self) {
      try await found.last?.loadObject(ofClass: URL.self)
    }
    #expect(error?.explanation.contains("1 of the 4 lines") == true)
  }

  @Test("a dropped file is its contents first, found by name or by looking, and opens in place")
  func files() async throws {
    let scratch = try Scratch()
    let files = [
      try scratch.file("a.png", fixture("plain.png")), try scratch.file("no extension", fixture("plain.jpg")),
      scratch.url,
    ]
    let found = await items(from: ["text/uri-list": URIList.data(of: files)])
    #expect(
      found.map(\.registeredContentTypes) == [[.png, .fileURL], [.jpeg, .fileURL], [.folder, .fileURL]])
    #expect(try await found[1].loadObject(ofClass: UIImage.self).size.width == 32)
    #expect(try await found[0].loadFileRepresentation(for: .image, openInPlace: true) == (files[0], true))
  }

  @Test("a file whose name is not UTF-8 loads, as a copy that Foundation can open")
  func latin1Name() async throws {
    let scratch = try Scratch()
    let path = try #require(FilePath(bytes: Array((scratch.url.path + "/caf").utf8) + [0xE9] + ".txt".utf8))
    try FileDescriptor(creating: path).write("menu".bytes)
    for list in [URIList.data(of: [path.url]), "file://".bytes + path.bytes] {
      let item = try #require(await items(from: ["text/uri-list": list]).first)
      #expect(try await item.text() == "menu")
      #expect(try await item.loadFileRepresentation(for: .text, openInPlace: true).url.text == "menu")
    }
  }

  @Test("text is read from the type that is surely UTF-8")
  func escapedText() async throws {
    #expect(
      try await items(from: ["text/plain": "S\\u00f8ren".bytes, "text/plain;charset=utf-8": "Søren".bytes])[0]
        .text() == "Søren")
    #expect(
      try await items(from: ["STRING": "SÃ¸ren".bytes, "UTF8_STRING": "Søren".bytes])[0].text() == "Søren")
  }

  static let texts: [(String, Data)] = [
    ("text/plain", "Søren\nÅse".bytes), ("Text/Plain; Charset=\"UTF-8\"", "Søren\r\nÅse\0".bytes),
    ("UTF8_STRING", "\u{FEFF}Søren\rÅse".bytes), ("text/plain", "\u{FEFF}Søren\nÅse".utf16Bytes),
    ("text/plain;charset=utf-16", "Søren\nÅse".utf16Bytes),
    ("text/plain;charset=utf-16be", "Søren\nÅse".data(using: .utf16BigEndian)!),
    ("STRING", "Søren\nÅse\0".data(using: .isoLatin1)!),
    ("text/plain;charset=ISO-8859-1", "Søren\nÅse".data(using: .isoLatin1)!),
  ]

  @Test("text gives the same string in every encoding and line ending", arguments: texts)
  func encodings(type: String, data: Data) async throws {
    #expect(try await IncomingOffer(FakeSource([type]) { _ in data }).providers[0].text() == "Søren\nÅse")
  }

  @Test("text whose encoding is not known is an error, not a guess")
  func ambiguous() async throws {
    let unlabelled = try await failure(
      of: items(from: ["text/plain": "Søren".data(using: .isoLatin1)!])[0].text)
    #expect(unlabelled.localizedDescription.contains("not valid UTF-8"))
    #expect(
      try await failure(of: items(from: ["text/plain;charset=no-such": Data([1])])[0].text)
        .localizedDescription.contains("no-such"))
  }

  static let link = "https://example.org/a\n你好 there"

  @Test(
    "a browser's link is a URL with its title, though no URI list comes",
    arguments: [link.utf16Bytes, ("\u{FEFF}" + link).utf16Bytes, link.bytes])
  func links(data: Data) async throws {
    let found = await items(from: [
      "text/x-moz-url": data,
      "UTF8_STRING": "https://example.org/a".bytes,
      "text/html": "\u{FEFF}<a>你好</a>".utf16Bytes, "chromium/x-renderer-taint": Data(),
    ])
    #expect(
      found.map(\.registeredContentTypes) == [[.url, .html, .utf8PlainText]]
        && found[0].suggestedName == "你好 there")
    #expect(try await found[0].loadObject(ofClass: URL.self).path == "/a")
    #expect(try await found[0].loadDataRepresentation(for: .html).text == "<a>你好</a>")
    #expect(
      await items(from: ["_NETSCAPE_URL": "https://a.example/\nhttps://a.example/".bytes])[0].suggestedName
        == nil)
  }

  @Test("a browser's image is its offered bytes first and its URL second")
  func browserImages() async throws {
    let png = try fixture("plain.png")
    let firefox = await items(from: [
      "text/uri-list": "https://unreachable.invalid/cat.png".bytes, "application/x-moz-nativeimage": Data(),
      "image/jpeg": Data(),
      "image/gif": Data(), "image/png": png,
    ])
    #expect(
      firefox.map(\.registeredContentTypes) == [[.png, .jpeg, .url]] && firefox[0].suggestedName == "cat.png")
    let onWayland = await items(from: ["application/octet-stream;name=\"My cat.png\"": png])
    #expect(onWayland.map(\.registeredContentTypes) == [[.png]] && onWayland[0].suggestedName == "My cat.png")
    for address in ["https://unreachable.invalid/cat.png", "https://unreachable.invalid/photo?id=1"] {
      let chromium = await items(from: [
        "text/x-moz-url": address.utf16Bytes, "text/html": "<IMG src=x>".bytes, "XdndDirectSave0": Data(),
        "application/octet-stream": png,
      ])
      #expect(try await chromium[0].loadObject(ofClass: UIImage.self).size.width == 32)
      #expect(try await chromium[0].loadFileRepresentation(for: .image).url.pathExtension == "png")
    }
  }

  @Test("a link to a local file, which any web page can make, does not give that file's contents")
  func linkedFile() async throws {
    #expect(
      await items(from: ["text/x-moz-url": "file:///etc/passwd".utf16Bytes]).map(\.registeredContentTypes)
        == [[.fileURL]])
  }

  @Test("a list that cannot be read is an item with an error, never an empty success")
  func unreadableList() async throws {
    let refusing = await IncomingOffer(
      FakeSource(["text/uri-list", "application/vnd.portal.files"]) { _ in throw Oops() }
    ).providers
    #expect(
      try await failure { try await refusing[0].loadObject(ofClass: URL.self) }.localizedDescription.contains(
        "on fire"))
    let empty = await items(from: ["text/uri-list": Data()])
    #expect(
      try await failure { try await empty[0].loadObject(ofClass: URL.self) }.localizedDescription.contains(
        "names nothing"))
  }

  @Test("more items than the limit give one error that names it")
  func itemLimit() async throws {
    let found = await items(from: [
      "text/uri-list": String(repeating: "/a\n", count: TransferLimits.current.itemCount + 1).bytes
    ])
    #expect(
      try await failure { try await found[0].loadObject(ofClass: URL.self) }.localizedDescription.contains(
        "itemCount"))
  }

  @Test("types are read one at a time")
  func oneAtATime() async throws {
    let reads = Shared((now: 0, most: 0))
    let source = FakeSource(["image/png", "text/html", "text/plain"]) { _ in
      reads.update { $0 = ($0.now + 1, max($0.most, $0.now + 1)) }
      for _ in 1...200 { await Task.yield() }
      reads.update { $0.now -= 1 }
      return Data([65])
    }
    let item = await IncomingOffer(source).providers[0]
    for load in item.registeredContentTypes.map({ type in
      Task { try await item.loadDataRepresentation(for: type) }
    }) {
      #expect(try await load.value == Data([65]))
    }
    #expect(reads.value.most == 1)
  }

  @Test("a corrupt image and a missing file each give one error, and the other items still arrive") @MainActor
  func mixedDrop() async throws {
    let stage = Stage()
    let scratch = try Scratch()
    let files = [
      try scratch.file("bad.png"), scratch.url.appendingPathComponent("gone.png"),
      try scratch.file("good.png", fixture("plain.png")),
    ]
    var outcomes: [String] = []
    stage.target.onDrop = { session in
      Task {
        for item in session.items {
          do {
            outcomes.append("\(try await item.itemProvider.loadObject(ofClass: UIImage.self).size.width)")
          } catch {
            outcomes.append(error.localizedDescription)
          }
        }
      }
    }
    try await stage.drop(from: .files(files))
    #expect(
      outcomes.count == 3
        && zip(outcomes, ["cannot be decoded", "No such file", "32"]).allSatisfy { $0.contains($1) })
  }
}
