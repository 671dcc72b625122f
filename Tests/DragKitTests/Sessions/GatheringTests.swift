@Suite @MainActor struct GatheringTests {
  let stage = Stage()
  let other = SourceView(CGRect(50, 250, 100, 100), color: .blue)

  init() {
    stage.add(other).makeAddedItems = { _ in [UIDragItem(itemProvider: NSItemProvider("more"))] }
  }

  @Test("Ctrl-clicks gather into a held session, which begins when any gathered view is dragged")
  func gathering() async throws {
    stage.driver.gather(stage.source)
    stage.driver.gather(other)
    #expect(
      stage.driver.callbacks == [
        .itemsForBeginning, .previewForLifting, .willAnimateLift, .itemsForAddingTo, .previewForLifting,
        .willAdd, .willAdd,
      ])
    let drag = try stage.driver.lift(other)
    drag.move(to: stage.target)
    drag.drop()
    try await stage.driver.settle()
    #expect(
      stage.target.texts == ["hello", "more"]
        && stage.driver.callbacks.count { $0 == .itemsForBeginning } == 1)
  }

  @Test("a plain click elsewhere puts the gathered items back")
  func puttingBack() async throws {
    stage.driver.gather(stage.source)
    stage.driver.click(at: Stage.nowhere)
    try await stage.driver.settle()
    #expect(try stage.driver.lift(other).session?.items.count == 1 && stage.source.log.isEmpty)
  }

  @Test(
    "a tap in mid-drag is asked in its view's coordinates, and is an ordinary click if nothing is added")
  func tapping() throws {
    var points = [CGPoint]()
    var clickCount = 0
    let button = UIButton(primaryAction: UIAction { _ in clickCount += 1 })
    button.frame = other.bounds
    other.addSubview(button)
    other.makeAddedItems = { point in
      points.append(point)
      return points.count == 1 ? [] : [UIDragItem(itemProvider: NSItemProvider())]
    }
    let drag = try stage.driver.lift(stage.source)
    for _ in 1...2 { drag.add(at: CGPoint(60, 270)) }
    #expect(
      points == [CGPoint(10, 20), CGPoint(10, 20)] && clickCount == 1 && drag.session?.items.count == 2)
  }

  @Test("every contributor hears willAdd, and then the destination is updated")
  func order() throws {
    let drag = try stage.hover()
    stage.driver.callbacks = []
    drag.add(other)
    #expect(
      stage.driver.callbacks == [
        .itemsForAddingTo, .previewForLifting, .willAdd, .willAdd, .sessionDidUpdate,
      ])
    #expect(stage.source.log.last == "willAdd 1 other" && other.log == ["willAdd 1 own"])
  }

  @Test("a destination that refused is asked again")
  func askedAgain() throws {
    stage.target.canHandle = { $0.items.count == 2 }
    try stage.hover().add(other)
    #expect(stage.target.log == ["canHandle", "canHandle", "enter", "update"])
  }

  @Test("new items go at the end, duplicates included")
  func duplicates() async throws {
    let drag = try stage.hover()
    for _ in 1...2 { drag.add(other) }
    drag.drop()
    try await stage.driver.settle()
    #expect(stage.target.texts == ["hello", "more", "more"])
  }

  @Test("with two drags the delegate picks one, and nil adds nothing")
  func choosing() throws {
    let drags = [try stage.driver.lift(stage.source), try stage.driver.lift(stage.source)]
    drags[0].add(other)
    other.chooseSession = { $0.last }
    drags[0].add(other)
    #expect(drags.map { $0.session?.items.count } == [1, 2])
  }

  @Test(
    "every contributor hears the end, and cancel calls go only to an item's own",
    arguments: [true, false])
  func ending(drops: Bool) async throws {
    let drag = try stage.hover()
    drag.add(other)
    if drops { drag.drop() } else { drag.cancel() }
    try await stage.driver.settle()
    let ending =
      drops
      ? ["willEnd copy", "didEnd copy", "didTransfer"]
      : ["willEnd cancel", "previewForCancelling", "willAnimateCancel", "didEnd cancel"]
    #expect(Array(stage.source.log.dropFirst(2)) == ending && Array(other.log.dropFirst()) == ending)
  }
}
