import DragKitSystem

@Suite struct FileTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  @Test("a file offers its contents, typed by extension, and its URL")
  func contentsOf() async throws {
    let file = try scratch.file("tide log.txt")
    let provider = try #require(NSItemProvider(contentsOf: file))
    #expect(provider.registeredContentTypes == [.plainText, .fileURL] && provider.suggestedName == nil)
    #expect(try await provider.text() == "contents")
    #expect(try await provider.loadObject(ofClass: URL.self) == file)
    #expect(NSItemProvider(contentsOf: try scratch.file("README"))?.registeredContentTypes.first == .data)
    let typed = NSItemProvider(contentsOf: file, contentType: .html)
    #expect(typed.registeredContentTypes.first == .html && typed.suggestedName == "tide log.txt")
  }

  @Test(
    "a path's folder has a name, however many slashes follow it",
    arguments: [("/a/b", "/a", "a"), ("/a//b", "/a", "a"), ("/a", "/", ""), ("//a", "/", ""), ("/", "/", "")])
  func folders(path: String, folder: String, name: String) throws {
    let found = try #require(FilePath(bytes: path.utf8)).folder
    #expect(found.description == folder)
    #expect(found.name == name)
  }

  @Test("data loaded as a file is a named copy that is gone when the handler returns")
  func dataAsFile() async throws {
    let seen = Shared<(url: URL, text: String?)?>(nil)
    NSItemProvider("%PDF".bytes, as: .pdf, named: "Report").loadFileRepresentation(
      forTypeIdentifier: kUTTypePDF
    ) { url, _ in
      seen.value = url.map { ($0, $0.text) }
    }
    try await eventually { seen.value?.url.deletingLastPathComponent().exists == false }
    #expect(seen.value?.url.lastPathComponent == "Report.pdf" && seen.value?.text == "%PDF")
  }

  @Test("a folder loads as a file, and as data fails naming the load to use")
  func folders() async throws {
    try scratch.file("Demos/inner/a.txt")
    let folder = scratch.url.appendingPathComponent("Demos")
    try FileManager.default.createSymbolicLink(atPath: folder.path + "/link", withDestinationPath: "/etc")
    let provider = NSItemProvider(contentsOf: folder, contentType: nil)
    let copy = try await provider.loadFileRepresentation(for: .folder).url
    #expect(copy != folder && copy.appendingPathComponent("inner/a.txt").text == "contents")
    #expect(try FileManager.default.destinationOfSymbolicLink(atPath: copy.path + "/link") == "/etc")
    let error = try await failure { try await provider.loadDataRepresentation(for: .folder) }
    #expect(error.localizedDescription.contains("is a folder; load it with loadFileRepresentation"))
  }

  @Test("a provider may delete its file as soon as it has called back")
  func copiedWhileServed() async throws {
    let provider = NSItemProvider()
    let original = try scratch.file("draft.txt")
    provider.registerFileRepresentation(for: .plainText) { done in
      done(original, false, nil)
      try! FileManager.default.removeItem(at: original)
      return nil
    }
    let (copy, isInPlace) = try await provider.loadFileRepresentation(for: .plainText, openInPlace: true)
    #expect(!isInPlace && copy.text == "contents" && copy.lastPathComponent == "draft.txt")
  }

  @Test(
    "an in-place load gives the original only if it was registered so, or else a lasting copy",
    arguments: [true, false])
  func inPlace(isAllowed: Bool) async throws {
    let file = try scratch.file("a.txt")
    let seen = Shared<(URL?, Bool)?>(nil)
    NSItemProvider(contentsOf: file, contentType: nil, openInPlace: isAllowed)
      .loadInPlaceFileRepresentation(forTypeIdentifier: kUTTypeText) { url, isInPlace, _ in
        seen.value = (url, isInPlace)
      }
    try await eventually { seen.value != nil }
    _ = try await NSItemProvider("a later load").text()
    #expect(
      seen.value?.1 == isAllowed && (seen.value?.0 == file) == isAllowed && seen.value?.0?.text == "contents")
  }

  @Test("a missing file or a pipe gives an error that names it, in every kind of load")
  func unreadable() async throws {
    let missing = scratch.url.appendingPathComponent("gone.txt")
    let pipe = scratch.url.appendingPathComponent("pipe.txt")
    let provider = NSItemProvider(contentsOf: missing, contentType: nil, openInPlace: true)
    let errors = [
      try await failure(of: provider.text),
      try await failure { try await provider.loadFileRepresentation(for: .text) },
      try await failure { try await provider.loadFileRepresentation(for: .text, openInPlace: true) },
    ]
    for error in errors { #expect(error.localizedDescription.contains("\(missing.path): No such file")) }
    mkfifo(pipe.path, 0o600)
    #expect(
      try await failure(of: NSItemProvider(contentsOf: pipe, contentType: nil).text).localizedDescription
        .contains("not a regular"))
  }

  @Test(
    "a suggested name stays a name",
    arguments: [
      ("../../etc/passwd", UTType.data, ".._.._etc_passwd"), ("..", .png, "Untitled.png"),
      ("", .plainText, "Untitled.txt"),
      ("a\nb\0c", .pdf, "a_b_c.pdf"), ("photo.jpg", .png, "photo.png"), ("photo.JPG", .jpeg, "photo.JPG"),
      ("notes 1.2", .plainText, "notes 1.2.txt"), ("README.md", .utf8PlainText, "README.md"),
      (".profile", .data, ".profile"), ("Notes on node.js", .pdf, "Notes on node.js.pdf"),
      ("Chart.pdf", .pdf, "Chart.pdf"), ("About logo.png", .pdf, "About logo.png.pdf"),
      ("Shot of index.html", .png, "Shot of index.html.png"),
    ])
  func names(suggestion: String, type: UTType, expected: String) {
    #expect(FileName(suggestion, type: type).text == expected)
  }

  @Test("a name is cut only when it does not fit")
  func longestName() {
    let stem = String(repeating: "a", count: 251)
    #expect(FileName(stem, type: .pdf).text == stem + ".pdf")
    #expect(FileName(stem, type: .pdf).numbered(10).text == stem.dropLast(3) + " 10.pdf")
  }

  /// Returns a file that claims no size, as those of /proc do.
  private func sizeless(_ contents: Data) throws -> FileDescriptor {
    let (reading, writing) = try FileDescriptor.socketPair()
    ThreadPool.run { try? writing.write(contents) }
    return reading
  }

  @Test("a file that claims no size is read to its end")
  func noSize() throws {
    let contents = Data(repeating: 7, count: 150_000)
    #expect(try sizeless(contents).readToEnd() == contents)
  }

  @Test("a file that claims no size is still held to the limit")
  func noSizeOverLimit() async throws {
    var limits = TransferLimits.current
    limits.bytesInMemory = 100_000
    let error = try await failure { try sizeless(Data(count: 100_001)).readToEnd(within: limits) }
    #expect(error.localizedDescription.contains("bytesInMemory"))
  }

  @Test("a very long name is cut to fit, keeping its extension")
  func longName() async throws {
    let provider = NSItemProvider(Data(), as: .png, named: String(repeating: "界", count: 400) + ".png")
    let name = try await provider.loadFileRepresentation(for: .png).url.lastPathComponent
    #expect(name.hasPrefix("界界") && name.hasSuffix("界.png") && name.utf8.count <= 255)
  }
}
