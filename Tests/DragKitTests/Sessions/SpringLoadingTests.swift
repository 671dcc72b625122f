@Suite @MainActor struct SpringLoadingTests {
  final class Spy: NSObject, UISpringLoadedInteractionBehavior, UISpringLoadedInteractionEffect {
    var isAllowed = true
    var target: (CGPoint) -> Int? = { _ in nil }
    var onActivate: () -> Void = {}
    var log: [String] = []

    func makeInteraction() -> UISpringLoadedInteraction {
      UISpringLoadedInteraction(interactionBehavior: self, interactionEffect: self) { [self] _, context in
        log.append("handler \(context.state)")
        onActivate()
      }
    }

    func shouldAllow(_: UISpringLoadedInteraction, with context: any UISpringLoadedInteractionContext) -> Bool
    {
      context.targetItem = target(context.location(in: nil))
      return isAllowed
    }

    func interactionDidFinish(_: UISpringLoadedInteraction) { log.append("finish") }

    func interaction(
      _: UISpringLoadedInteraction, didChangeWith context: any UISpringLoadedInteractionContext
    ) {
      log.append("\(context.state)")
    }
  }

  enum Removal: CaseIterable { case view, interaction, window }

  static let wholeRun = ["possible", "activating", "activated", "handler activated", "inactive", "finish"]

  let stage = Stage()
  let spy = Spy()
  let tab = UIView(frame: CGRect(50, 300, 200, 100))

  init() { stage.add(tab).addInteraction(spy.makeInteraction()) }

  @Test(
    "a drag that rests goes through each state, acts once and drops nothing", arguments: [false, true])
  func states(isForeign: Bool) async throws {
    let drag = isForeign ? await stage.driver.drag(from: .text("hi")) : try stage.driver.lift(stage.source)
    drag.move(to: tab)
    #expect(spy.log == ["possible"])
    stage.driver.advance(by: 1)
    drag.move(to: CGPoint(60, 310))
    stage.driver.advance(by: 5)
    #expect(spy.log == Self.wholeRun)
    #expect(!stage.driver.callbacks.contains(.performDrop))
    drag.move(to: Stage.nowhere)
    drag.move(to: tab)
    #expect(spy.log.last == "possible")
  }

  @Test(
    "leaving, dropping or a refusal ends the wait, and a refusal keeps it from starting",
    arguments: 0..<3)
  func cancellation(way: Int) throws {
    let drag = try stage.driver.lift(stage.source)
    spy.isAllowed = false
    drag.move(to: tab)
    #expect(spy.log.isEmpty)
    spy.isAllowed = true
    drag.move(to: tab)
    stage.driver.advance(by: 0.6)
    if way == 0 { drag.moveOutside() } else if way == 1 { drag.drop() } else { spy.isAllowed = false }
    stage.driver.advance(by: 5)
    #expect(spy.log == ["possible", "activating", "inactive", "finish"])
  }

  @Test("a drag that keeps moving, or comes to another target item, starts waiting again")
  func passing() throws {
    let drag = try stage.driver.lift(stage.source)
    for x: CGFloat in [60, 100, 140, 180] {
      drag.move(to: CGPoint(x, 350))
      stage.driver.advance(by: 0.4)
    }
    #expect(spy.log == ["possible"])
    spy.target = { _ in 7 }
    drag.move(to: CGPoint(181, 350))
    #expect(spy.log == ["possible", "inactive", "finish", "possible"])
  }

  @Test("a spring-loaded button is tinted and then runs its action, unless it is disabled")
  func button() throws {
    var count = 0
    let button = stage.add(UIButton(primaryAction: UIAction { _ in count += 1 }))
    button.frame = CGRect(400, 450, 300, 100)
    let drag = try stage.driver.lift(stage.source)
    for (isSpringLoaded, isEnabled) in [(false, true), (true, false), (true, true)] {
      button.isSpringLoaded = isSpringLoaded
      button.isEnabled = isEnabled
      drag.move(to: button)
      #expect(stage.shows(.white, at: 410, 460) != (isSpringLoaded && isEnabled) && count == 0)
      stage.driver.advance(by: 2)
    }
    #expect(count == 1 && stage.shows(.white, at: 410, 460))
  }

  @Test(
    "a list selects the row that a drag rests on, but a table not one that is being dragged",
    arguments: ListFixture.Kind.allCases)
  func rows(kind: ListFixture.Kind) throws {
    let list = ListFixture(kind)
    list.isWilling = false
    list.table?.isSpringLoaded = true
    list.collection?.isSpringLoaded = true
    let drag = try list.drag(1, to: 1)
    list.driver.advance(by: 2)
    #expect(list.selected == (kind == .table ? [] : [1]))
    drag.move(to: list.point(3))
    list.driver.advance(by: 2)
    #expect(list.selected == [3] && list.log.last == "select 3")
  }

  @Test("a drag survives a spring-loaded view taking its source away")
  func replacingThePage() async throws {
    tab.interactions = [UISpringLoadedInteraction { [stage] _, _ in stage.source.removeFromSuperview() }]
    let drag = try stage.driver.lift(stage.source)
    drag.move(to: tab)
    stage.driver.advance(by: 2)
    drag.move(to: stage.target)
    drag.drop()
    try await stage.driver.settle()
    #expect(stage.source.window == nil && stage.target.texts == ["hello"])
  }

  // MARK: Several interactions

  private func addSpy(to view: UIView) -> Spy {
    let spy = Spy()
    view.addInteraction(spy.makeInteraction())
    return spy
  }

  private func rest(on view: UIView) throws {
    try stage.driver.lift(stage.source).move(to: view)
    stage.driver.advance(by: 5)
  }

  @Test("two interactions of one view each go through every state and act once")
  func twoInteractions() throws {
    let second = addSpy(to: tab)
    try rest(on: tab)
    #expect(spy.log == Self.wholeRun)
    #expect(second.log == Self.wholeRun)
  }

  @Test("a spring-loaded button runs its action and the app's interaction, even if the action covers it")
  func buttonAndInteraction() throws {
    var count = 0
    let action = UIAction { [stage] _ in
      count += 1
      stage.add(UIView(frame: stage.view.bounds))
    }
    let button = stage.add(UIButton(primaryAction: action))
    button.frame = CGRect(400, 450, 300, 100)
    button.isSpringLoaded = true
    let own = addSpy(to: button)
    try rest(on: button)
    #expect(count == 1)
    #expect(own.log == Self.wholeRun)
  }

  @Test("a table selects each row that a drag rests on, while the app's interaction on it acts once")
  func tableAndInteraction() throws {
    let list = ListFixture(.table)
    list.isWilling = false
    list.table?.isSpringLoaded = true
    let own = addSpy(to: list.list)
    let drag = try list.drag(0, to: 2)
    list.driver.advance(by: 2)
    drag.move(to: list.point(3))
    list.driver.advance(by: 2)
    #expect(list.log.suffix(2) == ["select 2", "select 3"])
    #expect(own.log == Self.wholeRun)
  }

  @Test("an interaction that is refused in mid-wait leaves the view's other one to act on time")
  func oneRefused() throws {
    let second = addSpy(to: tab)
    try stage.driver.lift(stage.source).move(to: tab)
    stage.driver.advance(by: 0.3)
    spy.isAllowed = false
    stage.driver.advance(by: 0.7)
    #expect(spy.log == ["possible", "inactive", "finish"])
    #expect(second.log == Self.wholeRun)
  }

  @Test("an outer view acts only if no inner one is allowed to", arguments: [false, true])
  func nesting(isInnerAllowed: Bool) throws {
    let outer = addSpy(to: stage.view)
    spy.isAllowed = isInnerAllowed
    try rest(on: tab)
    #expect(outer.log.contains("handler activated") != isInnerAllowed)
  }

  @Test("Space works every interaction of the view that a drag by keyboard is on")
  func keyboard() throws {
    let second = addSpy(to: tab)
    stage.target.removeFromSuperview()
    try stage.driver.tab(to: stage.source)
    stage.driver.press(" ")
    stage.driver.press(.keyboardTab)
    stage.driver.press(" ")
    #expect(spy.log == Self.wholeRun)
    #expect(second.log == Self.wholeRun)
  }

  @Test("an interaction that an earlier handler takes away finishes unused", arguments: Removal.allCases)
  func takenAway(removal: Removal) throws {
    let second = addSpy(to: tab)
    spy.onActivate = { [tab] in
      switch removal {
      case .view: tab.removeFromSuperview()
      case .interaction: tab.interactions.removeLast()
      case .window: tab.window?.isHidden = true
      }
    }
    try rest(on: tab)
    #expect(spy.log == Self.wholeRun)
    #expect(second.log == ["possible", "activating", "inactive", "finish"])
  }
}
