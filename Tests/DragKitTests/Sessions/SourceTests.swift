/// A source that implements only what it must.
private final class MinimalSource: NSObject, UIDragInteractionDelegate {
  func dragInteraction(_: UIDragInteraction, itemsForBeginning _: any UIDragSession) -> [UIDragItem] {
    [UIDragItem(itemProvider: NSItemProvider("minimal"))]
  }
}

@Suite @MainActor struct SourceTests {
  let stage = Stage()

  @Test("interactions hold their delegates weakly")
  func weakDelegates() {
    let drag = UIDragInteraction(delegate: MinimalSource())
    let drop = UIDropInteraction(delegate: TargetView(.zero))
    #expect(drag.delegate == nil && drop.delegate == nil)
  }

  @Test("itemsForBeginning sees the press point and sets the items, and no items means no drag")
  func beginning() throws {
    let items = ["a", "b"].map { UIDragItem(itemProvider: NSItemProvider($0)) }
    stage.source.makeItems = { $0.location(in: stage.source) == CGPoint(10, 20) ? items : [] }
    #expect(throws: DragDriver.Failure.self) { try stage.driver.lift(stage.source) }
    #expect(stage.driver.callbacks == [.itemsForBeginning])
    #expect(try stage.driver.lift(at: CGPoint(60, 70)).session?.items == items)
  }

  @Test("a plain click calls nothing")
  func click() {
    stage.driver.click(stage.source)
    #expect(stage.driver.callbacks.isEmpty)
  }

  @Test("a drop in one app makes every call of both sides in order")
  func order() async throws {
    try await stage.drop()
    #expect(
      stage.driver.callbacks == [
        .itemsForBeginning, .previewForLifting, .willAnimateLift, .sessionWillBegin,
        .sessionAllowsMoveOperation,
        .sessionIsRestrictedToDraggingApplication, .prefersFullSizePreviews, .sessionDidMove, .sessionDidMove,
        .canHandle,
        .sessionDidEnter, .sessionDidUpdate, .willEnd, .performDrop, .previewForDropping, .willAnimateDrop,
        .concludeDrop,
        .sessionDidEnd, .didEnd, .sessionDidTransferItems,
      ])
    #expect(stage.target.texts == ["hello"])
  }

  @Test("a cancelled drag asks for previews of visible items, animates all, and ends after the animation")
  func cancelling() throws {
    stage.supply([NSItemProvider("seen", named: "seen"), NSItemProvider("unseen")])
    stage.source.liftPreview = {
      $0.itemProvider.suggestedName == nil ? nil : UITargetedDragPreview(view: stage.source)
    }
    try stage.driver.lift(stage.source).drop()
    #expect(
      stage.source.log == [
        "willBegin", "willEnd cancel", "previewForCancelling", "willAnimateCancel", "willAnimateCancel",
      ])
    stage.driver.advance(by: 5)
    #expect(stage.source.log.dropFirst(5) == ["didEnd cancel"])
  }

  @Test("Escape cancels, even over a destination that would take the drop")
  func escape() async throws {
    _ = try stage.hover()
    stage.driver.press(.keyboardEscape)
    try await stage.driver.settle()
    #expect(
      stage.source.log.last == "didEnd cancel" && stage.target.log == ["canHandle", "enter", "update", "end"])
  }

  @Test("sessionDidTransferItems waits for the last load, after didEnd")
  func transfer() async throws {
    let slow = SlowSource()
    stage.supply([slow.provider])
    try stage.hover().drop()
    stage.driver.advance(by: 5)
    try await stage.driver.wait { slow.hasStarted }
    #expect(stage.source.log.last == "didEnd copy")
    slow.finish()
    try await stage.driver.settle()
    #expect(stage.source.log.last == "didTransfer" && stage.target.texts == ["late"])
  }

  @Test(
    "sessionDidTransferItems comes once if nothing was loaded, or the loads failed",
    arguments: [true, false])
  func emptyTransfer(loads: Bool) async throws {
    stage.supply([NSItemProvider(failingAs: .plainText)])
    if !loads { stage.target.onDrop = { _ in } }
    try await stage.drop()
    #expect(stage.source.log == ["willBegin", "willEnd copy", "didEnd copy", "didTransfer"])
  }

  @Test("a lift that becomes a drag completes at .end, after the snapshot and before sessionWillBegin")
  func liftCompletes() throws {
    stage.source.onLift = { animator in
      animator.addCompletion { position in
        stage.source.log.append("\(position)")
        stage.source.backgroundColor = .blue
      }
    }
    try stage.driver.lift(stage.source).move(to: Stage.nowhere)
    #expect(
      stage.source.log == ["end", "willBegin"] && stage.shows(.red, at: 200, 450)
        && stage.shows(.blue, at: 100, 100))
  }

  @Test(
    "a lift that is put back is undone, completes at .start, and calls nothing else",
    arguments: [0.05, 5])
  func liftReverses(after delay: TimeInterval) async throws {
    stage.source.onLift = { animator in
      animator.addAnimations { stage.source.alpha = 0.2 }
      animator.addCompletion { stage.source.log.append("\($0)") }
    }
    stage.driver.gather(stage.source)
    stage.driver.advance(by: delay)
    #expect(stage.source.alpha == 0.2)
    stage.driver.press(.keyboardEscape)
    try await stage.driver.settle()
    #expect(stage.source.alpha == 1 && stage.source.log == ["start"])
    #expect(stage.driver.callbacks == [.itemsForBeginning, .previewForLifting, .willAnimateLift])
  }

  @Test(
    "by default a move is allowed, the drag is not restricted, nothing is added, and the view is the preview"
  )
  func defaults() throws {
    let delegate = MinimalSource()
    stage.source.interactions = [UIDragInteraction(delegate: delegate)]
    let drag = try stage.driver.lift(stage.source)
    drag.add(stage.source)
    drag.move(to: Stage.nowhere)
    let session = try #require(drag.session)
    #expect(
      session.allowsMoveOperation && !session.isRestrictedToDraggingApplication && session.items.count == 1)
    #expect(stage.shows(.red, at: 200, 450))
    withExtendedLifetime(delegate) {}
  }

  @Test("interactions start enabled, and a disabled one neither starts drags nor adds items")
  func disabled() throws {
    let other = stage.add(SourceView(CGRect(0, 300, 50, 50)))
    #expect(other.interaction.isEnabled && UIDragInteraction.isEnabledByDefault)
    other.interaction.isEnabled = false
    #expect(throws: DragDriver.Failure.self) { try stage.driver.lift(other) }
    try stage.driver.lift(stage.source).add(other)
    #expect(!stage.driver.callbacks.contains(.itemsForAddingTo))
  }

  @Test("a restricted drag shows other programs nothing, and is cancelled if it is dropped on one")
  func restricted() async throws {
    stage.source.isRestricted = true
    let drag = try stage.driver.lift(stage.source)
    #expect(drag.mimeTypes == ["application/x-dragkit-private"])
    _ = try await failure { try await drag.dropOnOtherProgram(reading: "text/plain") }
    try await stage.driver.settle()
    #expect(stage.source.log.last == "didEnd cancel")
  }

  @Test("local objects and context reach a destination in the app, and there are none from outside")
  func localValues() async throws {
    var seen: [String] = []
    stage.source.onBegin = {
      $0.localContext = "context"
      $0.items[0].localObject = "object"
    }
    stage.target.onDrop = {
      seen.append("\($0.localDragSession?.localContext ?? "none") \($0.items[0].localObject ?? "none")")
    }
    try await stage.drop()
    try await stage.drop(from: .dragKit([NSItemProvider("a")]))
    #expect(seen == ["context object", "none none"])
  }

  @Test("a drop on another program is a copy, and the items are transferred")
  func outside() async throws {
    #expect(
      try await stage.driver.lift(stage.source).dropOnOtherProgram(reading: "text/plain;charset=utf-8").text
        == "hello")
    #expect(stage.source.log == ["willBegin", "willEnd copy", "didEnd copy", "didTransfer"])
  }

  @Test("an image view takes part only once its user interaction is enabled")
  func imageViews() throws {
    let view = stage.add(UIImageView(image: .filled(.blue)))
    view.addInteraction(UIDragInteraction(delegate: stage.source))
    #expect(throws: DragDriver.Failure.self) { try stage.driver.lift(view) }
    view.isUserInteractionEnabled = true
    #expect(try stage.driver.lift(view).session != nil)
  }

  @Test(
    "the deepest source is asked first, and those around it if it has nothing", arguments: [true, false])
  func nesting(innerHasItems: Bool) throws {
    let inner = SourceView(stage.source.bounds)
    stage.source.addSubview(inner)
    if !innerHasItems { inner.makeItems = { _ in [] } }
    _ = try stage.driver.lift(inner)
    #expect(inner.log.isEmpty != innerHasItems && stage.source.log.isEmpty == innerHasItems)
  }

  @Test("an interaction is told before and after each move, and leaves its old view first")
  func moving() {
    final class Logger: NSObject, UIInteraction {
      weak var view: UIView?
      var log: [String] = []
      func willMove(to view: UIView?) { log.append("will \(view?.tag ?? 0)") }
      func didMove(to view: UIView?) {
        self.view = view
        log.append("did \(view?.tag ?? 0)")
      }
    }
    let logger = Logger()
    let first = UIView()
    let second = UIView()
    first.tag = 1
    second.tag = 2
    first.addInteraction(logger)
    second.addInteraction(logger)
    #expect(
      logger.log == ["will 1", "did 1", "will 0", "did 0", "will 2", "did 2"] && first.interactions.isEmpty)
  }

  @Test("removing the source or closing its window ends the session once", arguments: [true, false])
  func sourceGoes(closesWindow: Bool) async throws {
    let drag = try stage.hover()
    if closesWindow { stage.driver.windows[0].isHidden = true } else { stage.source.removeFromSuperview() }
    try await stage.driver.settle()
    drag.drop()
    try await stage.driver.settle()
    #expect(stage.source.log.filter { $0.contains("End") } == ["willEnd cancel", "didEnd cancel"])
    #expect(stage.target.log.count { $0 == "end" } == 1 && stage.target.texts.isEmpty)
  }

  @Test("a source that is only moved to another superview keeps its drag")
  func sourceMoves() async throws {
    let drag = try stage.hover()
    stage.source.removeFromSuperview()
    stage.add(UIView()).addSubview(stage.source)
    drag.drop()
    try await stage.driver.settle()
    #expect(stage.target.texts == ["hello"])
  }
}

@Suite @MainActor struct LandingPressTests {
  @Test("a click on a view that is hidden until its preview has landed reaches it")
  func clickDuringLanding() throws {
    let stage = Stage()
    var clickCount = 0
    let button = stage.add(UIButton(primaryAction: UIAction(title: "Stop") { _ in clickCount += 1 }))
    button.frame = CGRect(200, 400, 80, 40)
    stage.target.onLanding = { animator in
      button.alpha = 0
      animator.addCompletion { _ in button.alpha = 1 }
    }
    try stage.hover().drop()
    stage.driver.click(button)
    #expect(clickCount == 1)
  }
}
