@Suite @MainActor struct DestinationTests {
  let stage = Stage()

  @Test("a destination that refuses hears nothing more, and the one behind it takes the drop")
  func refusing() async throws {
    let cover = TargetView(stage.target.bounds)
    cover.canHandle = { _ in false }
    stage.target.addSubview(cover)
    let drag = try stage.hover()
    drag.move(to: Stage.nowhere)
    drag.move(to: cover)
    drag.drop()
    try await stage.driver.settle()
    #expect(cover.log == ["canHandle"] && stage.target.texts == ["hello"])
  }

  @Test("a delegate with no methods is entered, and never gets a drop")
  func noMethods() async throws {
    final class Silent: NSObject, UIDropInteractionDelegate {}
    let delegate = Silent()
    stage.target.interactions = [UIDropInteraction(delegate: delegate)]
    try await stage.drop()
    #expect(
      stage.driver.callbacks.contains(.sessionDidEnter) && !stage.driver.callbacks.contains(.performDrop))
    withExtendedLifetime(delegate) {}
  }

  @Test("moving exits the old before entering the new, and all that were entered hear the end")
  func crossing() async throws {
    let second = stage.add(TargetView(CGRect(0, 400, 100, 100)))
    let drag = try stage.hover()
    stage.driver.callbacks = []
    drag.move(to: second)
    #expect(
      stage.driver.callbacks == [
        .sessionDidMove, .canHandle, .sessionDidExit, .sessionDidEnter, .sessionDidUpdate,
      ])
    drag.move(to: stage.target)
    drag.drop()
    try await stage.driver.settle()
    #expect(
      stage.target.log == [
        "canHandle", "enter", "update", "exit", "enter", "update", "drop", "conclude", "end",
      ])
    #expect(second.log == ["canHandle", "enter", "update", "exit", "end"])
  }

  @Test(
    "the latest proposal decides, and a refusal gives only sessionDidEnd",
    arguments: [UIDropOperation.cancel, .forbidden])
  func refusedDrop(operation: UIDropOperation) async throws {
    let drag = try stage.hover()
    stage.target.operation = operation
    drag.move(to: stage.target)
    drag.drop()
    try await stage.driver.settle()
    #expect(stage.target.log == ["canHandle", "enter", "update", "update", "end"])
    #expect(
      stage.source.log == [
        "willBegin", "willEnd \(operation)", "previewForCancelling", "willAnimateCancel",
        "didEnd \(operation)",
      ])
  }

  @Test("a move that the source forbids, or that comes from another program, becomes a cancel")
  func impermissibleMove() async throws {
    stage.target.operation = .move
    stage.source.allowsMove = false
    try await stage.drop()
    try await stage.drop(from: .text("a"))
    #expect(!stage.target.log.contains("drop") && stage.source.log.last == "didEnd cancel")
  }

  @Test("a move carries data as a copy does, and the source is told")
  func move() async throws {
    stage.target.operation = .move
    try await stage.drop()
    #expect(
      stage.target.texts == ["hello"] && stage.source.log.contains("didEnd move")
        && stage.source.superview != nil)
  }

  @Test(
    "a second drag is ignored until it enters afresh, unless several are allowed",
    arguments: [true, false])
  func simultaneous(isAllowed: Bool) throws {
    stage.target.interaction.allowsSimultaneousDropSessions = isAllowed
    let first = try stage.hover()
    let second = try stage.hover()
    first.move(to: Stage.nowhere)
    second.move(to: stage.target)
    #expect((second.operation == .copy) == isAllowed)
    second.move(to: Stage.nowhere)
    second.move(to: stage.target)
    #expect(second.operation == .copy)
  }

  @Test("a precise proposal leaves the location and the calls as they are")
  func precise() throws {
    var points: [CGPoint] = []
    stage.target.onUpdate = { session, proposal in
      proposal.isPrecise = true
      points.append(session.location(in: stage.target))
    }
    try stage.hover().move(to: CGPoint(410, 120))
    #expect(
      points == [CGPoint(150, 150), CGPoint(10, 20)]
        && stage.target.log == ["canHandle", "enter", "update", "update"])
  }

  @Test("only the innermost willing destination is entered, and on one view the first added")
  func nesting() throws {
    let child = TargetView(CGRect(0, 0, 50, 50))
    let spare = TargetView(.zero)
    child.addInteraction(spare.interaction)
    stage.target.addSubview(child)
    try stage.hover().move(to: child)
    #expect(
      stage.target.log.last == "exit" && child.log == ["canHandle", "enter", "update"] && spare.log.isEmpty)
  }

  @Test("a destination that is removed is left, and the drag goes on without it")
  func destinationGoes() async throws {
    let drag = try stage.hover()
    stage.target.removeFromSuperview()
    drag.drop()
    try await stage.driver.settle()
    #expect(
      stage.target.log == ["canHandle", "enter", "update", "exit", "end"]
        && stage.source.log.last == "didEnd cancel")
  }

  @Test("a drag crosses to another window of the app")
  func otherWindow() async throws {
    let controller = UIViewController()
    stage.driver.show(controller)
    controller.view.addSubview(stage.target)
    try await stage.drop()
    #expect(stage.target.texts == ["hello"])
  }

  @Test("a drag from another program ends when it leaves the window, and is a new session if it returns")
  func visitorLeaves() async throws {
    let drag = await stage.driver.drag(from: .text("a"))
    drag.move(to: stage.target)
    drag.moveOutside()
    drag.move(to: stage.target)
    #expect(
      stage.target.log == ["canHandle", "enter", "update", "exit", "end", "canHandle", "enter", "update"])
  }

  private final class PasteController: UIViewController {
    var pasted: [String] = []
    var isWilling = true

    override func canPaste(_ itemProviders: [NSItemProvider]) -> Bool {
      isWilling && super.canPaste(itemProviders)
    }

    override func paste(itemProviders: [NSItemProvider]) {
      for provider in itemProviders { Task { pasted.append(try await provider.text()) } }
    }
  }

  @Test(
    "a paste configuration takes a drop as a copy of the matching items, up the responder chain")
  func pasting() async throws {
    let controller = PasteController()
    let inner = UIView(frame: CGRect(0, 0, 100, 100))
    inner.pasteConfiguration = UIPasteConfiguration(forAccepting: String.self)
    #expect(
      inner.pasteConfiguration?.acceptableTypeIdentifiers == NSString.readableTypeIdentifiersForItemProvider)
    stage.driver.show(controller)
    controller.view.addSubview(inner)
    stage.supply([NSItemProvider(object: UIColor.red), NSItemProvider("words")])
    let drag = try stage.driver.lift(stage.source)
    drag.move(to: inner)
    drag.drop()
    try await stage.driver.settle()
    #expect(controller.pasted == ["words"] && stage.source.log.contains("didEnd copy"))
  }

  @Test("canPaste can refuse, and a drop interaction that handles the session comes first")
  func pastePriority() async throws {
    let controller = PasteController()
    controller.pasteConfiguration = UIPasteConfiguration(acceptableTypeIdentifiers: [kUTTypeText])
    stage.driver.show(controller)
    func operation() throws -> UIDropOperation {
      let drag = try stage.driver.lift(stage.source)
      defer { drag.cancel() }
      drag.move(to: controller.view)
      return drag.operation
    }
    #expect(try operation() == .copy)
    controller.isWilling = false
    #expect(try operation() == .cancel)
    controller.isWilling = true
    stage.target.operation = .move
    controller.view.addInteraction(stage.target.interaction)
    #expect(try operation() == .move)
  }
}
