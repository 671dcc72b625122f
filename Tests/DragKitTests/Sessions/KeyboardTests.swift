extension DragDriver {
  func type(_ keys: UIKeyboardHIDUsage...) { for key in keys { press(key) } }
}

@Suite @MainActor struct KeyboardTests {
  let stage = Stage()
  var driver: DragDriver { stage.driver }

  @Test("Tab goes round the sources, buttons and destinations in reading order, and shows a ring")
  func tabbing() {
    var clicks = 0
    let button = stage.add(UIButton(primaryAction: UIAction { _ in clicks += 1 }))
    button.frame = CGRect(200, 50, 50, 50)
    stage.add(SourceView(CGRect(0, 0, 10, 10))).isHidden = true
    stage.add(SourceView(CGRect(20, 0, 10, 10))).interaction.isEnabled = false
    driver.click(stage.source)
    #expect(stage.shows(.white, at: 48, 100))
    var order: [UIView?] = []
    for _ in 0..<3 {
      driver.press(.keyboardTab)
      order.append(driver.focusedView)
      if driver.focusedView === button { driver.type(.keyboardSpacebar, .keyboardReturnOrEnter) }
    }
    #expect(
      order == [button, stage.target, stage.source] && clicks == 2 && !stage.shows(.white, at: 48, 100))
    driver.press(.keyboardTab, modifiers: .shift)
    #expect(driver.focusedView === stage.target && stage.shows(.white, at: 48, 100))
  }

  @Test("Space picks up, Tab passes over the destinations that refuse, and Enter drops")
  func wholeDrag() async throws {
    let blind = stage.add(TargetView(CGRect(200, 60, 50, 50)))
    let forbidding = stage.add(TargetView(CGRect(300, 70, 50, 50)))
    blind.canHandle = { _ in false }
    forbidding.operation = .forbidden
    stage.source.accessibilityLabel = "Tile"
    stage.target.accessibilityLabel = "Tray"
    driver.type(.keyboardTab, .keyboardSpacebar, .keyboardTab, .keyboardReturnOrEnter)
    try await driver.settle()
    #expect(stage.target.texts == ["hello"] && blind.log == ["canHandle"] && !forbidding.log.contains("drop"))
    #expect(
      stage.source.log == ["willBegin", "willEnd copy", "didEnd copy", "didTransfer"]
        && driver.focusedView === stage.target)
    #expect(
      driver.announcements.map { $0.prefix { $0 != "." } } == [
        "Picked up Tile", "Over Tray", "Dropped Tile on Tray",
      ])
  }

  @Test("an arrow goes to the nearest destination that way, and with none moves within this one")
  func arrows() throws {
    let below = stage.add(TargetView(CGRect(50, 400, 100, 100)))
    var points: [CGPoint] = []
    stage.target.onUpdate = { session, _ in points.append(session.location(in: stage.view)) }
    driver.type(.keyboardTab, .keyboardSpacebar, .keyboardDownArrow)
    #expect(driver.focusedView === below)
    driver.type(.keyboardRightArrow, .keyboardRightArrow)
    driver.press(.keyboardLeftArrow, modifiers: .shift)
    #expect(points == [CGPoint(550, 250), CGPoint(574, 250), CGPoint(550, 250)])
  }

  @Test("Escape or a click cancels, and the focus goes back to the source", arguments: [true, false])
  func cancelling(byKey: Bool) async throws {
    driver.type(.keyboardTab, .keyboardSpacebar, .keyboardTab)
    if byKey { driver.press(.keyboardEscape) } else { driver.click(stage.source) }
    try await driver.settle()
    #expect(
      stage.source.log.last == "didEnd cancel" && stage.target.log.last == "end" && stage.target.texts.isEmpty
    )
    #expect(driver.focusedView === stage.source && driver.announcements.last == "Put 1 item back.")
  }

  @Test("with nowhere to go the drag says so, and a drag whose source is removed frees the keys")
  func deadEnds() {
    stage.target.operation = .cancel
    driver.type(.keyboardTab, .keyboardSpacebar, .keyboardTab)
    #expect(driver.announcements.last == "Nowhere to drop 1 item.")
    stage.source.removeFromSuperview()
    driver.advance(by: 1)
    driver.press(.keyboardTab)
    #expect(stage.source.log.last == "didEnd cancel" && driver.focusedView === stage.target)
  }

  @Test("Ctrl+Space gathers, and Space picks up all that was gathered")
  func gathering() async throws {
    let second = stage.add(SourceView(CGRect(200, 50, 100, 100)))
    second.makeAddedItems = { _ in [UIDragItem(itemProvider: NSItemProvider("more"))] }
    for _ in 0..<2 {
      driver.press(.keyboardTab)
      driver.press(" ", modifiers: .control)
    }
    #expect(driver.announcements.last == "Gathered 2 items. Space picks up.")
    driver.type(.keyboardSpacebar, .keyboardTab, .keyboardSpacebar)
    try await driver.settle()
    #expect(stage.target.texts == ["hello", "more"])
  }

  @Test("a drag goes to another window, and Space works a spring-loaded button at once")
  func windowsAndSprings() async throws {
    let other = TargetView(CGRect(0, 0, 100, 100))
    let button = stage.add(
      UIButton(primaryAction: UIAction { _ in driver.show(UIViewController()).addSubview(other) }))
    button.frame = CGRect(50, 500, 50, 50)
    button.isSpringLoaded = true
    driver.type(
      .keyboardTab, .keyboardSpacebar, .keyboardDownArrow, .keyboardSpacebar, .keyboardTab, .keyboardSpacebar)
    try await driver.settle()
    #expect(other.texts == ["hello"] && driver.focusedView === other)
  }

  @Test("a controller can replace the words, or silence them")
  func wording() {
    final class Terse: UIViewController {
      override func accessibilityText(for announcement: DragAnnouncement) -> String? {
        announcement.kind == .pickedUp ? "\(announcement.sourceName) aufgenommen" : nil
      }
    }
    let driver = DragDriver(Terse())
    let source = SourceView(CGRect(0, 0, 99, 99))
    let label = UILabel()
    label.text = "Karte"
    source.addSubview(label)
    driver.windows[0].rootViewController?.view.addSubview(source)
    driver.type(.keyboardTab, .keyboardSpacebar, .keyboardEscape)
    driver.run { UIAccessibility.post(notification: .announcement, argument: "Fertig") }
    #expect(driver.announcements == ["Karte aufgenommen", "Fertig"])
  }

  @Test("a key that is held neither drops what it picked up nor goes on after cancelling")
  func repeats() throws {
    try driver.tab(to: stage.source)
    let window = driver.windows[0]
    let keyboard = try #require(window.platform as? any DragPlatform).keyboard
    for key in [UIKey(.keyboardSpacebar), UIKey(.keyboardEscape)] {
      #expect([false, true, true].allSatisfy { keyboard.press(key, in: window, isRepeat: $0) })
      #expect(keyboard.isDragging == (key.keyCode == .keyboardSpacebar))
    }
    #expect(stage.source.log.count { $0 == "willBegin" } == 1)
  }

  @Test("a finger or button that is down when Space picks up starts no second drag")
  func bothAtOnce() {
    let finger = driver.touch(stage.source)
    driver.press(.keyboardSpacebar)
    finger.hold()
    #expect(finger.move(to: Stage.nowhere) == nil && driver.callbacks.count { $0 == .itemsForBeginning } == 1)
  }

  @Test("with reduced motion, a drag's animations take no time")
  func reducedMotion() throws {
    driver.reducesMotion = true
    try stage.hover().cancel()
    driver.advance(by: 0)
    #expect(stage.source.log.last == "didEnd cancel" && driver.run { UIAccessibility.isReduceMotionEnabled })
  }
}
