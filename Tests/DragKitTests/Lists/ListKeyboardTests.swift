@Suite @MainActor struct ListKeyboardTests {
  nonisolated static let kinds = ListFixture.Kind.allCases

  @Test(
    "the arrows move the gap row by row and stop at the ends, and the focus follows the row", arguments: kinds
  )
  func reordering(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    list.driver.type(.keyboardTab, .keyboardDownArrow, .keyboardSpacebar)
    var shown = [list.shown]
    for key: UIKeyboardHIDUsage in [
      .keyboardUpArrow, .keyboardUpArrow, .keyboardDownArrow, .keyboardDownArrow, .keyboardDownArrow,
    ] {
      list.driver.press(key)
      shown.append(list.shown)
    }
    #expect(shown == ["a_cde", "_acde", "_acde", "a_cde", "ac_de", "acd_e"])
    #expect(list.driver.announcements.last == "Over List, position 4 of 5.")
    list.driver.press(.keyboardSpacebar)
    try await list.driver.settle()
    #expect(list.words == "acdbe" && (list.driver.focusedView as? any WordCell)?.word == "b")
  }

  @Test("a selection goes through a long list and an empty section, which scroll to follow", arguments: kinds)
  func sections(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind, [["x", "-", "y"] + Array(repeating: "-", count: 30), [], ["z"]])
    list.allowMultipleSelection()
    list.driver.type(.keyboardTab, .keyboardReturnOrEnter)
    for _ in 0..<2 { list.driver.press(.keyboardDownArrow, modifiers: .control) }
    list.driver.press(" ", modifiers: .control)
    #expect(list.selected == [0, 2])
    list.driver.press(.keyboardSpacebar)
    list.driver.advance(by: 1)
    #expect(list.shown.hasPrefix("-_-"))
    for _ in 0..<40 { list.driver.press(.keyboardDownArrow) }
    #expect(
      list.list.contentOffset.y > 900
        && list.driver.announcements.contains("Over List, section 2, position 1 of 1."))
    list.driver.press(.keyboardSpacebar)
    try await list.driver.settle()
    #expect(list.words.hasSuffix("-||zxy"))
  }

  @Test("an arrow goes across to the next list at the same height", arguments: kinds)
  func across(kind: ListFixture.Kind) async throws {
    let left = ListFixture(kind)
    let right = ListFixture(kind, [["1", "2", "3"]], beside: left)
    left.click(1)
    left.driver.type(.keyboardSpacebar, .keyboardRightArrow)
    #expect(right.shown == "1_23")
    left.driver.type(.keyboardDownArrow, .keyboardDownArrow, .keyboardDownArrow, .keyboardReturnOrEnter)
    try await left.driver.settle()
    #expect(right.words == "123b" && left.words == "abcde")
  }

  @Test("where rows can be dropped into, each row is a stop", arguments: [2, 3])
  func intoRows(intent: Int) {
    let list = ListFixture(.table)
    list.intent = intent
    list.operation = .copy
    list.onDrop = { _ in }
    list.click(0)
    list.driver.type(
      .keyboardSpacebar, .keyboardDownArrow, .keyboardDownArrow, .keyboardDownArrow, .keyboardSpacebar)
    #expect(list.lastDrop?.destination == path(intent == 2 ? 3 : 2) && list.lastDrop?.intent == 2)
  }

  @Test("in a grid, the arrows move by item and by line")
  func grid() async throws {
    let list = ListFixture(.collection, ["abcdefgh".map(String.init)])
    (list.collection?.collectionViewLayout as? UICollectionViewFlowLayout)?.itemSize = CGSize(
      width: 90, height: 44)
    list.driver.type(
      .keyboardTab, .keyboardSpacebar, .keyboardRightArrow, .keyboardDownArrow, .keyboardSpacebar)
    try await list.driver.settle()
    #expect(list.words == "bcdeafgh")
  }
}
