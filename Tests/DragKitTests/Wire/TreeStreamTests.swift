import DragKitSystem

@Suite struct TreeStreamTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func path(_ name: String) throws -> FilePath {
    try #require(FilePath(scratch.url.appending(path: name)))
  }

  private func stream(of name: String) throws -> Data {
    try FileDescriptor(creating: path("stream")).writeTree(at: path(name))
    return try Data(contentsOf: path("stream").url)
  }

  private func unpack(_ stream: Data, into name: String) throws {
    let file = try #require(FilePath(scratch.file("received", stream)))
    try FileDescriptor(reading: file).readTree(into: path(name)) { _ in }
  }

  private func entry(_ kind: UInt8, _ name: String, _ contents: String = "") -> Data {
    Data([kind, 0, 0, UInt8(name.utf8.count), 0, 0, 0, 0, 0, 0, 0, UInt8(contents.utf8.count)])
      + (name + contents).bytes
  }

  @Test("a folder arrives with its files, programs, links and empty folders")
  func roundTrip() throws {
    try scratch.file("from/deep/a.txt", "deep".bytes)
    try scratch.file("from/empty", Data())
    chmod(try scratch.file("from/run").path, 0o755)
    try path("from/hollow").createFolder()
    symlink("deep/a.txt", try path("from/link").cString)
    try unpack(stream(of: "from"), into: "to")
    #expect(try path("to/link").isLink)
    #expect(try path("to/link").url.text == "deep")
    #expect(try path("to/empty").url.text == "")
    #expect(try path("to/run").permissions == 0o700)
    #expect(try path("to/hollow").isFolder)
  }

  @Test("a stream that ends anywhere before its end is an error")
  func cutShort() throws {
    try scratch.file("from/deep/a.txt")
    let whole = try stream(of: "from")
    for count in 0..<whole.count {
      #expect(throws: (any Error).self) { try unpack(whole.prefix(count), into: "to\(count)") }
    }
  }

  @Test("no name, and no link, lets a stream write outside its folder")
  func confined() throws {
    let (folder, file, link, end) = (UInt8(1), UInt8(2), UInt8(4), entry(0, ""))
    let insides = [
      entry(file, "../outside", "x"),
      entry(folder, "..") + entry(file, "outside", "x") + end,
      entry(link, "up", "..") + entry(folder, "up") + entry(file, "outside", "x") + end,
      entry(link, "out", "../outside") + entry(file, "out", "x"),
    ]
    for (index, inside) in insides.enumerated() {
      #expect(throws: (any Error).self) {
        try unpack(entry(folder, "") + inside + end + end, into: "to\(index)")
      }
    }
    #expect(try !path("outside").exists)
  }
}
