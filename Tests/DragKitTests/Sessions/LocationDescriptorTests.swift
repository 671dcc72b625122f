@Suite @MainActor struct LocationDescriptorTests {
  let stage = Stage()

  @Test func `a drag by keyboard stops at each place that is not covered, and names it`() {
    stage.target.accessibilityDropPointDescriptors = [("Top", 10), ("Covered", 40), ("Foot", 70)].map {
      UIAccessibilityLocationDescriptor(name: $0, point: CGPoint(10, $1), in: stage.target)
    }
    stage.target.superview?.addSubview(UIView(frame: stage.target.convert(CGRect(0, 30, 20, 20), to: nil)))
    stage.driver.type(.keyboardTab, .keyboardSpacebar, .keyboardTab, .keyboardDownArrow)
    let said = stage.driver.announcements.joined()
    #expect(said.contains("Top") && said.contains("Foot") && !said.contains("Covered"))
  }

  @Test func `an empty list of places keeps the keyboard from dropping`() {
    stage.target.accessibilityDropPointDescriptors = []
    stage.driver.type(.keyboardTab, .keyboardSpacebar, .keyboardTab, .keyboardReturnOrEnter)
    #expect(!stage.target.log.contains("drop"))
  }

  @Test func `an empty list of places keeps the keyboard from lifting`() {
    stage.source.accessibilityDragSourceDescriptors = []
    stage.driver.type(.keyboardTab, .keyboardSpacebar)
    #expect(stage.source.log.isEmpty)
  }
}
