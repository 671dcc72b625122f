import DragKitTesting
import Testing
import UIKit

@Suite @MainActor struct DocumentSavingTests {
  final class Note: UIDocument {
    var text = ""
    var failsHalfway = false
    var isUnreadable = false
    var onWrite: ((URL) throws -> Void)?

    func edit(_ text: String) {
      self.text = text
      updateChangeCount(.done)
    }

    override func contents(forType typeName: String) throws -> Any { Data(text.utf8) }
    override func handleError(_ error: any Error, userInteractionPermitted: Bool) {}

    override func load(fromContents contents: Any, ofType typeName: String?) throws {
      if isUnreadable { throw CocoaError(.fileReadCorruptFile) }
      text = String(decoding: try #require(contents as? Data), as: UTF8.self)
    }

    override func writeContents(
      _ contents: Any, to url: URL, for operation: SaveOperation, originalContentsURL: URL?
    ) throws {
      try super.writeContents(
        failsHalfway ? Data("ha".utf8) : contents, to: url, for: operation,
        originalContentsURL: originalContentsURL)
      try onWrite?(url)
      if failsHalfway { throw CocoaError(.fileWriteOutOfSpace) }
    }
  }

  let driver = DragDriver()
  let folder: DocumentFolder

  init() throws {
    folder = try DocumentFolder()
    try folder.write("old", to: "a.txt")
  }

  func open(_ name: String = "a.txt") -> Note {
    let note = Note(fileURL: folder[name])
    driver.run { note.open(completionHandler: nil) }
    return note
  }

  @Test("opening reads the file")
  func opening() async {
    let note = Note(fileURL: folder["a.txt"])
    #expect(note.documentState == .closed)
    #expect(await note.open())
    #expect(note.text == "old")
    #expect(note.documentState == .normal)
    #expect(note.localizedName == "a")
  }

  @Test("a document that could not be opened says so, and never writes")
  func missingFile() async {
    let note = Note(fileURL: folder["b.txt"])
    #expect(await !note.open())
    note.edit("new")
    #expect(await !note.close())
    #expect(folder.contents == ["a.txt": "old"])
  }

  @Test("a change is saved within two seconds, even if the app has let go of the document")
  func autosaving() {
    open().edit("new")
    #expect(folder.contents == ["a.txt": "old"])
    driver.advance(by: 2)
    #expect(folder.contents == ["a.txt": "new"])
  }

  @Test("a change that is undone needs no saving, but another in its place does")
  func changeCounts() {
    let note = open()
    for change in [UIDocument.ChangeKind.done, .undone] { note.updateChangeCount(change) }
    #expect(!note.hasUnsavedChanges)
    for change in [UIDocument.ChangeKind.undone, .done] { note.updateChangeCount(change) }
    #expect(note.hasUnsavedChanges)
    // Otherwise it would be rescued into the user's documents when the tests end.
    note.updateChangeCount(.cleared)
  }

  @Test("closing saves, even what changes while it does")
  func closing() async throws {
    let note = open()
    note.edit("new")
    note.close(completionHandler: nil)
    note.edit("newer")
    try await driver.wait { note.documentState == .closed }
    #expect(folder.contents == ["a.txt": "newer"])
  }

  @Test("a save that fails leaves the file whole and the document open, and is tried again")
  func failing() async {
    let note = open()
    note.failsHalfway = true
    note.edit("new")
    #expect(await !note.close())
    #expect(folder.contents == ["a.txt": "old"])
    #expect(note.documentState == .savingError)
    note.failsHalfway = false
    driver.advance(by: 30)
    #expect(folder.contents == ["a.txt": "new"])
    #expect(note.documentState == .normal)
  }

  @Test("saving to a new place makes that the document's")
  func creating() async {
    let note = open()
    #expect(await note.save(to: folder["b.txt"], for: .forCreating))
    note.edit("new")
    driver.advance(by: 2)
    #expect(folder.contents == ["a.txt": "old", "b.txt": "new"])
  }

  @Test("a save goes through a link, and keeps the file's permissions")
  func linkAndPermissions() throws {
    try FileManager.default.createSymbolicLink(at: folder["link.txt"], withDestinationURL: folder["a.txt"])
    try FileManager.default.setAttributes([.posixPermissions: 0o640], ofItemAtPath: folder["a.txt"].path)
    open("link.txt").edit("new")
    driver.advance(by: 2)
    #expect(folder.contents == ["a.txt": "new", "link.txt": "new"])
    #expect(try folder.permissions(of: "a.txt") == "640")
  }

  @Test("what another program has written meanwhile is kept beside the document")
  func conflict() throws {
    open().edit("ours")
    try folder.write("theirs", to: "a.txt")
    driver.advance(by: 2)
    #expect(folder.contents == ["a.txt": "ours", "a 2.txt": "theirs"])
  }

  @Test("reverting gives up the changes")
  func reverting() {
    let note = open()
    note.edit("new")
    note.revert(toContentsOf: note.fileURL)
    #expect(note.text == "old")
    #expect(!note.hasUnsavedChanges)
  }

  @Test("changes are saved when the app ends")
  func terminating() {
    let note = open()
    note.edit("new")
    note.saveAtTermination()
    #expect(folder.contents == ["a.txt": "new"])
  }

  @Test("changes whose folder has gone are put among the app's documents when it ends")
  func rescuing() throws {
    let (note, documents) = (open(), try DocumentFolder())
    note.edit("new")
    try FileManager.default.removeItem(at: folder.url)
    note.saveAtTermination(rescuingTo: documents.url)
    #expect(documents.contents == ["a.txt": "new"])
    #expect(try documents.permissions(of: "a.txt") == "600")
  }

  @Test(
    "a file that could not be read is kept when the app saves over it",
    arguments: [UIDocument.SaveOperation.forCreating, .forOverwriting])
  func unreadableFile(operation: UIDocument.SaveOperation) async {
    let note = Note(fileURL: folder["a.txt"])
    (note.isUnreadable, note.text) = (true, "blank")
    await note.open()
    await note.save(to: note.fileURL, for: operation)
    #expect(folder.contents == ["a.txt": "blank", "a 2.txt": "old"])
  }

  @Test(
    "another file is kept if it is in the way of creating, but not of overwriting",
    arguments: [UIDocument.SaveOperation.forCreating, .forOverwriting])
  func takenName(operation: UIDocument.SaveOperation) async throws {
    await open().save(to: try folder.write("theirs", to: "b.txt"), for: operation)
    #expect(folder.contents["b 2.txt"] == (operation == .forCreating ? "theirs" : nil))
  }

  @Test("a document that saves for creating twice keeps no copy of its own work")
  func creatingTwice() async {
    let note = open()
    for _ in 1...2 { await note.save(to: folder["b.txt"], for: .forCreating) }
    #expect(folder.contents == ["a.txt": "old", "b.txt": "old"])
  }

  @Test("another program's version is kept when the file is saved through another path")
  func conflictByAnotherPath() async throws {
    try FileManager.default.createSymbolicLink(at: folder["link.txt"], withDestinationURL: folder["a.txt"])
    let note = open()
    try folder.write("theirs", to: "a.txt")
    await note.save(to: folder["link.txt"], for: .forOverwriting)
    #expect(folder.contents["link 2.txt"] == "theirs")
  }

  @Test("another program's version is kept after reverting to a backup")
  func conflictAfterReverting() throws {
    let note = open()
    try folder.write("theirs", to: "a.txt")
    try folder.write("backup", to: "a.bak")
    driver.run { note.revert(toContentsOf: folder["a.bak"]) }
    driver.advance(by: 2)
    #expect(folder.contents == ["a.txt": "backup", "a.bak": "backup", "a 2.txt": "theirs"])
  }

  @Test("a document that is opened again as it closes stays open")
  func reopening() async {
    let note = open()
    note.close(completionHandler: nil)
    await note.open()
    #expect(note.documentState == .normal)
  }

  @Test("a link whose file is away is not replaced")
  func danglingLink() async throws {
    try FileManager.default.createSymbolicLink(
      at: folder["link.txt"], withDestinationURL: folder["away/a.txt"])
    #expect(await !open().save(to: folder["link.txt"], for: .forOverwriting))
  }

  @Test("nobody else can reach the new file while it is written")
  func privateStage() async {
    let note = open()
    var permissions: String?
    note.onWrite = { [folder] in
      permissions = try folder.permissions(of: $0.deletingLastPathComponent().lastPathComponent)
    }
    await note.save(to: note.fileURL, for: .forOverwriting)
    #expect(permissions == "700")
  }
}
