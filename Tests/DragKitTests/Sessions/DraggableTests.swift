@Suite @MainActor struct DraggableTests {
  let driver = DragDriver(UIViewController())
  let from = UILabel(frame: CGRect(0, 0, 100, 100))
  let to = UIImageView(frame: CGRect(300, 100, 100, 100))
  let log = Shared<[String]>([])

  init() { [from, to].forEach(driver.windows[0].addSubview) }

  @discardableResult func note(_ event: String) -> Bool {
    log.update { $0.append(event) }
    return true
  }

  func drop(_ drag: DragDriver.Drag) async throws {
    drag.move(to: CGPoint(10, 20), in: to)
    drag.drop()
    try await driver.settle()
  }

  @Test("the payload is made as the drag starts, and arrives with its place")
  func basics() async throws {
    var title = "early"
    from.draggable(Memo(title: title))
    to.dropDestination(for: Memo.self) {
      note("\($0[0].title) at \($1.x), \($1.y)")
    } isTargeted: {
      note("\($0)")
    } onHover: {
      note("over \($0.x)")
    }
    title = "late"
    try await drop(driver.lift(from))
    #expect(log.value == ["true", "over 10.0", "false", "late at 10.0, 20.0"])
  }

  @Test("a later call replaces an earlier one, and for a destination only that of its type")
  func replacing() async throws {
    for round in 1...3 {
      from.draggable("round \(round)")
      to.dropDestination(for: String.self) { texts, _ in note("\(texts[0]) taken in \(round)") }
      to.dropDestination(for: UIImage.self) { _, _ in note("image") }
    }
    try await drop(driver.lift(from))
    #expect(log.value == ["round 3 taken in 3"])
    #expect(from.interactions.count == 1)
    #expect(to.interactions.count == 2)
  }

  @Test("a hook that runs again whenever the view is targeted does not disturb the drag")
  func replacingInMidDrag() async throws {
    func hook(_ round: Int) {
      from.draggable("made in \(round)", onEnd: { _ in note("ended in \(round)") })
      to.dropDestination(for: String.self) { texts, _ in
        note("\(texts[0]), taken in \(round)")
      } isTargeted: {
        note("\($0)")
        hook(round + 1)
      }
    }
    hook(1)
    try await drop(driver.lift(from))
    #expect(log.value == ["true", "false", "made in 1, taken in 2", "ended in 1"])
  }

  @Test("values move only if both sides want that", arguments: [true, false], [true, false])
  func moving(allowsMove: Bool, prefersMove: Bool) async throws {
    from.draggable(allowsMove: allowsMove) {
      ["a", "b"]
    } onEnd: {
      note("\($0)")
    }
    to.dropDestination(for: String.self, prefersMove: prefersMove) { texts, _ in note(texts.joined()) }
    try await drop(driver.lift(from))
    #expect(log.value == ["ab", allowsMove && prefersMove ? "move" : "copy"])
  }

  @Test("a source is told of no move that its destination refused")
  func refusedMove() async throws {
    from.draggable("a", allowsMove: true, onEnd: { note("\($0)") })
    to.dropDestination(for: String.self, prefersMove: true) { _, _ in false }
    try await drop(driver.lift(from))
    #expect(log.value == ["cancel"])
  }

  @Test("an item that fails spoils no other, and turns a move into a copy")
  func partialMove() async throws {
    from.draggable(allowsMove: true) {
      [TransferableTests.Scripted { throw Oops() }, TransferableTests.Scripted()]
    } onEnd: {
      note("\($0)")
    }
    to.dropDestination(for: TransferableTests.Scripted.self, prefersMove: true) { values, _ in
      note("took \(values.count)")
    } onError: { _ in
      note("error")
    }
    try await drop(driver.lift(from))
    #expect(log.value == ["error", "took 1", "copy"])
  }

  @Test("a delegate that proposes a move and then fails to load has only copied")
  func failedMoveToDelegate() async throws {
    final class Mover: NSObject, UIDropInteractionDelegate {
      func dropInteraction(_: UIDropInteraction, sessionDidUpdate _: any UIDropSession) -> UIDropProposal {
        UIDropProposal(operation: .move)
      }

      func dropInteraction(_: UIDropInteraction, performDrop session: any UIDropSession) {
        session.items[0].itemProvider.loadDataRepresentation(for: .png) { _, _ in }
      }
    }
    let mover = Mover()
    to.isUserInteractionEnabled = true
    to.addInteraction(UIDropInteraction(delegate: mover))
    from.draggable(TransferableTests.Scripted { throw Oops() }, allowsMove: true, onEnd: { note("\($0)") })
    try await drop(driver.lift(from))
    withExtendedLifetime(mover) { #expect(log.value == ["copy"]) }
  }

  @Test("a task that the action starts does not keep the source waiting")
  func lingeringTask() async throws {
    var task: Task<Void, any Error>?
    from.draggable("a", onEnd: { note("\($0)") })
    to.dropDestination(for: String.self) { _, _ in
      task = Task { try await Task.sleep(for: .seconds(1000)) }
      return true
    }
    try await drop(driver.lift(from))
    task?.cancel()
    #expect(log.value == ["copy"])
  }

  @Test("a destination can be switched on and off in mid-drag", arguments: [true, false])
  func switchingInMidDrag(isEnabled: Bool) async throws {
    from.draggable("a")
    driver.windows[0].dropDestination(for: String.self) { _, _ in note("outer") }
    to.dropDestination(for: String.self, isEnabled: !isEnabled) { _, _ in note("inner") }
    let drag = try driver.lift(from)
    drag.move(to: to)
    to.dropDestination(for: String.self, isEnabled: isEnabled) { _, _ in note("inner") }
    try await drop(drag)
    #expect(log.value == [isEnabled ? "inner" : "outer"])
  }

  @Test("a name that is given to a type with no extension names a file of that type")
  func namedOwnType() async throws {
    struct Recipe: Codable, Transferable {
      var method = "Heat"

      static var transferRepresentation: some TransferRepresentation {
        CodableRepresentation<Recipe, _, _>(contentType: UTType(exportedAs: "com.example.named"))
          .suggestedFileName("Toast.recipe")
        ProxyRepresentation(exporting: \.method)
      }
    }
    from.draggable(Recipe())
    let file = try await fileDroppedElsewhere()
    #expect(file.lastPathComponent == "Toast.recipe")
    #expect(file.text == #"{"method":"Heat"}"#)
  }

  func fileDroppedElsewhere() async throws -> URL {
    let list = try await driver.lift(from).dropOnOtherProgram(reading: "text/uri-list").text
    return try #require(URL(string: list.trimmingCharacters(in: .newlines)))
  }

  @Test("the source hears of a cancelled drag, and nothing of a copy to the pasteboard")
  func otherEndings() async throws {
    from.draggable("a", allowsMove: true, onEnd: { note("\($0)") })
    try driver.tab(to: from)
    driver.copy()
    try driver.lift(from).cancel()
    try await driver.settle()
    #expect(log.value == ["cancel"])
  }

  @Test("nil is no drag, and a destination that is not enabled takes none")
  func switchedOff() throws {
    from.draggable { String?.none }
    #expect(throws: DragDriver.Failure.self) { try driver.lift(from) }
    from.draggable("a")
    to.dropDestination(for: String.self, isEnabled: false) { _, _ in true }
    let drag = try driver.lift(from)
    drag.move(to: to)
    #expect(drag.operation == .cancel)
  }

  @Test("a preview that is on no screen follows the pointer")
  func preview() throws {
    from.draggable("a") { UIImageView(image: .filled(.red)) }
    try driver.lift(from).move(to: CGPoint(600, 400))
    driver.advance(by: 1)
    #expect(driver.color(at: CGPoint(600, 400)).resembles(.red))
  }

  @Test("to other programs a value is the file that it names, and its text")
  func otherPrograms() async throws {
    from.draggable(Memo(title: "Plan"))
    let file = try await fileDroppedElsewhere()
    #expect(file.lastPathComponent == "Plan.html")
    #expect(file.text == "<p>words</p>")
    #expect(try await driver.lift(from).dropOnOtherProgram(reading: "text/plain").text == "words")
  }

  @Test("the pasteboard takes and gives values")
  func pasteboard() async throws {
    driver.pasteboard.setTransferables([Memo(title: "a"), Memo(title: "b")])
    #expect(try await driver.pasteboard.loadTransferables(type: Memo.self).map(\.title) == ["a", "b"])
    #expect(try await driver.pasteInOtherProgram(reading: "text/plain").text == "words\nwords")
    driver.copy(from: .text("foreign"))
    #expect(try await driver.pasteboard.loadTransferables(type: Memo.self).map(\.body) == ["foreign"])
  }

  @Test("targeting is reported once each way, however often a drag comes and goes")
  func targeting() async throws {
    from.draggable { ["a", "b"] }
    to.dropDestination(for: String.self) { texts, _ in
      note(texts.joined())
    } isTargeted: {
      note("\($0)")
    }
    let drag = try driver.lift(from)
    drag.move(to: to)
    drag.move(to: from)
    try await drop(drag)
    #expect(log.value == ["true", "false", "true", "false", "ab"])
  }

  @Test("a view that is gathered twice gives its value once")
  func gatheredTwice() throws {
    from.draggable("a")
    driver.gather(from)
    driver.gather(from)
    #expect(try driver.lift(from).session?.items.count == 1)
  }

  @Test("a view does not take its own drag")
  func ownDrag() throws {
    from.draggable("a")
    from.dropDestination(for: String.self) { _, _ in true }
    #expect(try driver.lift(from).operation == .cancel)
  }
}
