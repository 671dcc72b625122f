@Suite @MainActor struct SpringLoadingTests {
  final class Spy: NSObject, UISpringLoadedInteractionBehavior, UISpringLoadedInteractionEffect {
    var isAllowed = true
    var target: (CGPoint) -> Int? = { _ in nil }
    var log: [String] = []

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

  let stage = Stage()
  let spy = Spy()
  let tab = UIView(frame: CGRect(50, 300, 200, 100))

  init() {
    stage.add(tab).addInteraction(
      UISpringLoadedInteraction(interactionBehavior: spy, interactionEffect: spy) { [spy] _, context in
        spy.log.append("handler \(context.state)")
      })
  }

  @Test(
    "a drag that rests goes through each state, acts once and drops nothing", arguments: [false, true])
  func states(isForeign: Bool) async throws {
    let drag = isForeign ? await stage.driver.drag(from: .text("hi")) : try stage.driver.lift(stage.source)
    drag.move(to: tab)
    #expect(spy.log == ["possible"])
    stage.driver.advance(by: 1)
    drag.move(to: CGPoint(60, 310))
    stage.driver.advance(by: 5)
    #expect(spy.log == ["possible", "activating", "activated", "handler activated", "inactive", "finish"])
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
}
