@Suite @MainActor struct ControlTests {
  let stage = Stage()

  @Test("a button calls its action for a click, and not when disabled")
  func button() {
    var count = 0
    let button = stage.add(UIButton(primaryAction: UIAction(title: "Go") { _ in count += 1 }))
    button.sizeToFit()
    stage.driver.click(button)
    button.isEnabled = false
    stage.driver.click(button)
    #expect(count == 1 && button.currentTitle == "Go")
  }

  @Test("a stack gives views their own lengths and shares the rest, skipping hidden ones")
  func stack() {
    let fixed = UIImageView(image: .filled(.red))
    let first = UIView()
    let second = UIView()
    let stack = stage.add(UIStackView(arrangedSubviews: [fixed, first, second]))
    stack.frame = CGRect(0, 0, 280, 100)
    stack.spacing = 10
    stack.layoutIfNeeded()
    #expect(
      stack.subviews.map(\.frame) == [
        CGRect(0, 0, 60, 100), CGRect(70, 0, 100, 100), CGRect(180, 0, 100, 100),
      ])
    first.isHidden = true
    stack.axis = .vertical
    stack.alignment = .trailing
    stack.distribution = .fillEqually
    stack.layoutIfNeeded()
    #expect(fixed.frame == CGRect(220, 0, 60, 45) && second.frame.minY == 55)
  }

  @Test("a progress bar follows a progress, and an indicator shows only while it turns")
  func indicators() async throws {
    let bar = stage.add(UIProgressView(frame: CGRect(0, 500, 200, 8)))
    let progress = Progress(totalUnitCount: 4)
    bar.observedProgress = progress
    bar.progressTintColor = .red
    progress.completedUnitCount = 1
    try await stage.driver.wait { bar.progress == 0.25 }
    stage.driver.advance(by: 1)
    #expect(stage.shows(.red, at: 45, 504) && !stage.shows(.red, at: 55, 504))

    let wheel = stage.add(UIActivityIndicatorView(style: .large))
    let stopped = stage.driver.png()
    wheel.startAnimating()
    let turning = stage.driver.png()
    stage.driver.advance(by: 0.25)
    #expect(stopped != turning && turning != stage.driver.png())
  }

  private func scrollView(_ frame: CGRect, height: CGFloat, in parent: UIView) -> UIScrollView {
    let view = UIScrollView(frame: frame)
    view.contentSize = CGSize(width: frame.width, height: height)
    parent.addSubview(view)
    return view
  }

  @Test("the wheel scrolls the inner view to its end and then the outer")
  func wheel() {
    let outer = scrollView(CGRect(200, 0, 200, 400), height: 1000, in: stage.view)
    let inner = scrollView(CGRect(0, 100, 200, 200), height: 250, in: outer)
    for _ in 1...2 { stage.driver.scroll(inner, by: CGPoint(0, 80)) }
    #expect(inner.contentOffset.y == 50 && outer.contentOffset.y == 80)
    outer.contentSize.height = 410
    #expect(outer.contentOffset.y == 10 && outer.subviews == [inner])
  }

  @Test("a click on the scroll bar jumps there, and no drag starts from it")
  func scrollBar() {
    let view = scrollView(stage.source.bounds, height: 1000, in: stage.source)
    stage.driver.click(at: CGPoint(95, 99), in: stage.source)
    #expect(view.contentOffset.y == 900)
    #expect(throws: DragDriver.Failure.self) { try stage.driver.lift(at: CGPoint(95, 50), in: stage.source) }
  }

  @Test("a drag at the edge of nested scroll views scrolls the inner to its end, and then the outer")
  func nestedAutoscroll() throws {
    let outer = scrollView(stage.target.bounds, height: 2000, in: stage.target)
    let inner = scrollView(CGRect(0, 0, 300, 400), height: 900, in: outer)
    try stage.hover().move(to: CGPoint(100, 295), in: stage.target)
    stage.driver.advance(by: 0.5)
    #expect(inner.contentOffset.y > 0 && outer.contentOffset.y == 0)
    stage.driver.advance(by: 10)
    #expect(inner.contentOffset.y == 500 && outer.contentOffset.y == 1700)
  }

  @Test("a drag held near an edge scrolls, faster nearer the edge, and updates the destination")
  func autoscroll() throws {
    let view = scrollView(stage.target.bounds, height: 100_000, in: stage.target)
    let drag = try stage.hover()
    let distances = [150, 270, 298].map { y in
      drag.move(to: CGPoint(100, y), in: stage.target)
      stage.driver.advance(by: 1)
      let start = view.contentOffset.y
      stage.driver.advance(by: 1)
      return view.contentOffset.y - start
    }
    #expect(distances[0] == 0 && distances[1] > 50 && distances[2] > distances[1] * 3)
    #expect(stage.target.log.count { $0 == "update" } > 100)
    drag.cancel()
    let end = view.contentOffset
    stage.driver.advance(by: 1)
    #expect(view.contentOffset == end)
  }

  @Test(
    "a button of a type that has an icon shows it",
    arguments: [UIButton.ButtonType.infoLight, .contactAdd, .close])
  func buttonIcon(type: UIButton.ButtonType) {
    #expect(UIButton(type: type).imageView?.image != nil)
  }
}
