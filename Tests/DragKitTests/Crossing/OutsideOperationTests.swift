import DragKitCrossing
import DragKitWire

/// What `dragConfiguration` lets other programs do.
@Suite @MainActor struct OutsideOperationTests {
  let desktop = ScriptedDesktop(DragDriver(UIViewController()))
  let tile = UIView(frame: CGRect(0, 0, 99, 99))
  let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    desktop.driver.windows[0].addSubview(tile)
  }

  private func lift() throws -> OutgoingDrag {
    _ = try desktop.driver.lift(tile)
    return try #require(desktop.drags.last?.outgoing)
  }

  @Test func `only files that exist are offered for moving, and only when the app says so`() throws {
    let file = try scratch.file("plum.txt")
    tile.draggable(file)
    #expect(try lift().offeredOperations == .copy)
    tile.dragConfiguration(DragConfiguration(allowMove: true))
    #expect(try lift().offeredOperations == [.copy, .move])
    for other in [scratch.url.appendingPathComponent("missing"), URL(string: "https://example.com")!] {
      tile.draggable(other)
      #expect(try lift().offeredOperations == .copy)
    }
    tile.draggable(UIImage.filled(.red))
    #expect(try lift().offeredOperations == .copy)
  }

  @Test func `a drag that may not be copied offers nothing`() throws {
    tile.draggable("secret").dragConfiguration(
      DragConfiguration(operationsOutsideApp: .init(allowCopy: false)))
    #expect(try desktop.driver.lift(tile).mimeTypes == [MIMEType.nothing])
  }

  @Test(
    "a move counts only if it was allowed and the file has gone",
    arguments: [(true, true, DropOperation.move), (true, false, .copy), (false, true, .copy)])
  func verdict(allowsMove: Bool, isTaken: Bool, outcome: DropOperation) async throws {
    let file = try scratch.file("plum.txt")
    var phases: [DragSession.Phase] = []
    tile.draggable(file).dragConfiguration(DragConfiguration(allowMove: allowsMove))
    tile.onDragSessionUpdated { phases.append($0.phase) }
    let drag = try lift()
    drag.handle(.targetChose(.move))
    drag.handle(.dropped)
    try await drag.responder.answer([MIMEType.uriList]) { _ in }.value
    drag.handle(.finished(didAccept: true))
    desktop.driver.advance(by: 0.5)
    if isTaken { try FileManager.default.removeItem(at: file) }
    desktop.driver.advance(by: 2)
    #expect(phases.contains(.ended(outcome)))
  }
}
