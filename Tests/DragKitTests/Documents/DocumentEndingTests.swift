import Testing
import UIKit

/// Each of these runs in a process of its own, which has no app delegate.
@Suite struct DocumentEndingTests {
  final class Note: UIDocument {
    override func contents(forType typeName: String) throws -> Any { Data("new".utf8) }
    override func load(fromContents contents: Any, ofType typeName: String?) throws {}
  }

  /// Opens and edits a document, and prints where it is.
  @discardableResult
  @MainActor static func editNote() async throws -> Note {
    let file = URL.temporaryDirectory.appending(path: "dragkit-note-\(UUID().uuidString).txt")
    try Data("old".utf8).write(to: file)
    FileHandle.standardOutput.write(Data(file.path.utf8))
    let note = Note(fileURL: file)
    await note.open()
    note.updateChangeCount(.done)
    return note
  }

  static func keepBusy(for seconds: TimeInterval) { Thread.sleep(forTimeInterval: seconds) }

  func takeNote(after result: ExitTest.Result?) throws -> String {
    let path = String(decoding: try #require(result).standardOutputContent, as: UTF8.self)
    defer { unlink(path) }
    return try String(contentsOfFile: path, encoding: .utf8)
  }

  @Test("the last edits are saved when the program exits")
  func exiting() async throws {
    let result = await #expect(processExitsWith: .success, observing: [\.standardOutputContent]) {
      @MainActor in
      try await Self.editNote()
      exit(0)
    }
    #expect(try takeNote(after: result) == "new")
  }

  @Test("the last edits are saved when another thread exits")
  func exitingElsewhere() async throws {
    let result = await #expect(processExitsWith: .success, observing: [\.standardOutputContent]) {
      try await Self.editNote()
      Thread.detachNewThread { exit(0) }
      try await Task.sleep(for: .seconds(60))
    }
    #expect(try takeNote(after: result) == "new")
  }

  @Test("a signal waits for a busy main thread to save edits, even later ones")
  func signallingWhileBusy() async throws {
    let result = await #expect(processExitsWith: .signal(SIGTERM), observing: [\.standardOutputContent]) {
      @MainActor in
      let note = try await Self.editNote()
      note.updateChangeCount(.undone)
      kill(getpid(), SIGTERM)
      Self.keepBusy(for: 1)
      note.updateChangeCount(.redone)
      Self.keepBusy(for: 3)
      try await Task.sleep(for: .seconds(60))
    }
    #expect(try takeNote(after: result) == "new")
  }

  @Test("a signal ends an app that is stuck once its edits are saved")
  func signallingWhileStuck() async throws {
    let result = await #expect(processExitsWith: .signal(SIGTERM), observing: [\.standardOutputContent]) {
      @MainActor in
      try await Self.editNote().autosave()
      kill(getpid(), SIGTERM)
      Self.keepBusy(for: 60)
      exit(0)
    }
    #expect(try takeNote(after: result) == "new")
  }

  @Test("the last edits are saved when a signal ends the program")
  func signalling() async throws {
    let result = await #expect(processExitsWith: .signal(SIGTERM), observing: [\.standardOutputContent]) {
      try await Self.editNote()
      kill(getpid(), SIGTERM)
      try await Task.sleep(for: .seconds(60))
    }
    #expect(try takeNote(after: result) == "new")
  }
}
