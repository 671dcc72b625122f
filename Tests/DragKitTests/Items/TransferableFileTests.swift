import DragKitSystem

@Suite struct TransferableFileTests {
  /// What an importer saw of its file.
  struct Seen: Sendable {
    var url: URL
    var isOriginal = false
    var text: String?

    init(_ received: ReceivedTransferredFile) async {
      await Task.yield()
      url = received.file
      isOriginal = received.isOriginalFile
      text =
        (url.hasDirectoryPath || FilePath(url)?.isFolder == true ? url.appending(path: "inner") : url).text
    }
  }

  struct Sent: Transferable {
    var url: URL
    var isOffered = false
    var isAllowed = false

    static var transferRepresentation: some TransferRepresentation {
      FileRepresentation<Sent>(exportedContentType: .pdf, shouldAllowToOpenInPlace: true) {
        SentTransferredFile($0.url, allowAccessingOriginalFile: $0.isAllowed)
      }
      .exportingCondition(\.isOffered)
      FileRepresentation<Sent>(exportedContentType: .pdf) {
        SentTransferredFile($0.url, allowAccessingOriginalFile: $0.isAllowed)
      }
    }
  }

  struct Copied: Transferable {
    var seen: Seen

    static var transferRepresentation: some TransferRepresentation {
      FileRepresentation(importedContentType: .pdf) { Copied(seen: await Seen($0)) }
    }
  }

  struct Opened: Transferable {
    var seen: Seen

    static var transferRepresentation: some TransferRepresentation {
      FileRepresentation(importedContentType: .pdf, shouldAttemptToOpenInPlace: true) {
        Opened(seen: await Seen($0))
      }
    }
  }

  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  @Test("the original is given only if the file, the exporter and the importer all agree", arguments: 0..<16)
  func inPlace(choices: Int) async throws {
    let isFolder = choices & 8 != 0
    let url =
      isFolder ? try scratch.file("a.pdf/inner").deletingLastPathComponent() : try scratch.file("a.pdf")
    let provider = NSItemProvider(
      transferring: Sent(url: url, isOffered: choices & 1 != 0, isAllowed: choices & 2 != 0))
    let seen =
      choices & 4 != 0
      ? try await provider.loadTransferable(type: Opened.self).seen
      : try await provider.loadTransferable(type: Copied.self).seen
    #expect(seen.text == "contents")
    #expect(seen.isOriginal == (choices & 7 == 7))
    #expect((seen.url.path == url.path) == seen.isOriginal)
    if !seen.isOriginal { try await eventually { !seen.url.exists } }
    #expect(url.exists)
  }

  @Test("data and files serve each other")
  func interchange() async throws {
    #expect(try await Sent(url: scratch.file("a.pdf")).exported(as: .pdf).text == "contents")
    #expect(try await Copied(importing: "bytes".bytes, contentType: .pdf).seen.text == "bytes")
  }

  @Test("a file larger than may be held in memory arrives")
  func streaming() async throws {
    struct Measured: Transferable {
      var size: Int?

      static var transferRepresentation: some TransferRepresentation {
        FileRepresentation(importedContentType: .pdf) {
          Measured(size: try $0.file.resourceValues(forKeys: [.fileSizeKey]).fileSize)
        }
      }
    }
    let url = try scratch.file("vast.pdf")
    let size = TransferLimits.current.bytesInMemory + 1
    try FileHandle(forWritingTo: url).truncate(atOffset: UInt64(size))
    let provider = NSItemProvider(transferring: Sent(url: url))
    #expect(try await provider.loadTransferable(type: Measured.self).size == size)
  }

  @Test("an export to a folder has the suggested name, and replaces nothing")
  func exportToFolder() async throws {
    let first = try await Memo(title: "Plan", body: "one").export(to: scratch.url, contentType: .html)
    let second = try await Memo(title: "Plan", body: "two").export(to: scratch.url, contentType: .html)
    #expect([first, second].map(\.lastPathComponent) == ["Plan.html", "Plan 2.html"])
    #expect(first.text == "<p>one</p>")
  }

  @Test("a file that is lent goes when its handler returns")
  func lentFile() async throws {
    let (url, text) = try await Memo(title: "a").withExportedFile(contentType: .html) { ($0, $0.text) }
    #expect(text == "<p>words</p>")
    try await eventually { !url.exists }
  }

  @Test("a file's type comes from its name, or else each importer is tried")
  func importingFile() async throws {
    let json = try await Memo(title: "a").exported(as: nil)
    #expect(try await Memo(importing: scratch.file("a.txt", json), contentType: nil).body == json.text)
    #expect(try await Copied(importing: scratch.file("a.unheard"), contentType: nil).seen.text == "contents")
  }

  @Test("a missing file is an error that names it")
  func missingFile() async throws {
    let provider = NSItemProvider(transferring: Sent(url: scratch.url.appending(path: "gone.pdf")))
    let error = try await failure { try await provider.loadTransferable(type: Copied.self) }
    #expect(error.localizedDescription.contains("gone.pdf"))
  }
}
