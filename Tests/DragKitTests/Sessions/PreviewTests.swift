@Suite @MainActor struct PreviewTests {
  let stage = Stage()
  var driver: DragDriver { stage.driver }

  /// Lifts the source, and holds it where there is nothing else until its picture has settled.
  @discardableResult
  private func carry(to point: CGPoint = Stage.nowhere) throws -> DragDriver.Drag {
    let drag = try driver.lift(stage.source)
    drag.move(to: point)
    driver.advance(by: 1)
    return drag
  }

  private func swatch(_ color: UIColor, side: CGFloat = 40) -> UIView {
    let view = UIView(frame: CGRect(0, 0, side, side))
    view.backgroundColor = color
    return view
  }

  @Test("the picture follows the pointer by the point where it was held")
  func following() throws {
    try driver.lift(at: CGPoint(60, 60)).move(to: CGPoint(210, 410))
    driver.advance(by: 1)
    #expect(
      stage.shows(.red, at: 203, 403) && stage.shows(.red, at: 297, 497) && !stage.shows(.red, at: 196, 396))
  }

  @Test("a nil lift preview hides the item")
  func nilLift() throws {
    stage.source.liftPreview = { _ in nil }
    try carry()
    #expect(stage.shows(.white, at: 200, 450))
  }

  @Test("a nil cancel preview fades where it is")
  func nilCancel() throws {
    stage.source.cancelPreview = { _ in nil }
    try carry().cancel()
    driver.advance(by: 0.06)
    #expect(
      driver.color(at: CGPoint(153, 450)).resembles(
        UIColor(red: 1, green: 0.5, blue: 0.5, alpha: 1), within: 0.15))
  }

  @Test(
    "a nil drop preview shrinks away, and the default stays where it was dropped",
    arguments: [true, false])
  func nilDrop(isNil: Bool) throws {
    stage.target.dropPreview = { _, preview in
      #expect(preview.target.center.isNear(CGPoint(150, 150)) && preview.target.container === stage.target)
      return isNil ? nil : preview
    }
    try carry(to: CGPoint(550, 250)).drop()
    driver.advance(by: 0.06)
    #expect(!stage.shows(.white, at: 550, 250) && stage.shows(.white, at: 503, 250) == isNil)
    driver.advance(by: 1)
    #expect(stage.shows(.white, at: 550, 250))
  }

  @Test(
    "by default an item flies home from inside its window, and not from outside",
    arguments: [true, false])
  func defaultCancel(isInside: Bool) throws {
    final class Plain: NSObject, UIDragInteractionDelegate {
      func dragInteraction(_: UIDragInteraction, itemsForBeginning _: any UIDragSession) -> [UIDragItem] {
        [UIDragItem(itemProvider: NSItemProvider())]
      }
    }
    let delegate = Plain()
    stage.source.interactions = [UIDragInteraction(delegate: delegate)]
    let drag = try carry()
    stage.source.backgroundColor = .blue
    if !isInside { drag.moveOutside() }
    drag.drop()
    driver.advance(by: 0.29)
    #expect(stage.shows(isInside ? .red : .blue, at: 100, 100))
    withExtendedLifetime(delegate) {}
  }

  @Test("with many items only the first get drop previews, but all get the animator")
  func manyItems() async throws {
    stage.supply((1...200).map { NSItemProvider("\($0)") })
    try await stage.drop()
    #expect(
      driver.callbacks.count { $0 == .previewForDropping } == 24
        && driver.callbacks.count { $0 == .willAnimateDrop } == 200)
    #expect(stage.target.texts == (1...200).map(String.init))
  }

  @Test("a preview is live while held and landing, a snapshot in flight, and never moves its view")
  func liveness() throws {
    driver.gather(stage.source)
    driver.advance(by: 1)
    stage.source.backgroundColor = .green
    #expect(stage.shows(.green, at: 47, 100))
    let drag = try carry(to: CGPoint(550, 250))
    stage.source.backgroundColor = .blue
    #expect(stage.shows(.green, at: 550, 250))

    let landed = swatch(.yellow)
    stage.target.dropPreview = { _, _ in
      UITargetedDragPreview(
        view: landed, parameters: UIDragPreviewParameters(),
        target: UIDragPreviewTarget(container: stage.view, center: CGPoint(700, 500)))
    }
    drag.drop()
    driver.advance(by: 0.29)
    landed.backgroundColor = .magenta
    #expect(
      stage.shows(.magenta, at: 700, 500) && landed.superview == nil
        && stage.source.frame == CGRect(50, 50, 100, 100))
  }

  @Test("a preview takes its target from its view, and retargeting keeps view and parameters")
  func targets() {
    let parameters = UIDragPreviewParameters()
    parameters.backgroundColor = .green
    stage.source.transform = CGAffineTransform(scaleX: 2, y: 2)
    let preview = UITargetedDragPreview(view: stage.source, parameters: parameters)
    parameters.backgroundColor = .blue
    #expect(preview.target.container === stage.view && preview.target.center == CGPoint(100, 100))
    #expect(
      preview.target.transform == stage.source.transform && preview.size == CGSize(width: 100, height: 100))
    let moved = preview.retargetedPreview(
      with: UIDragPreviewTarget(container: stage.target, center: CGPoint(1, 2)))
    #expect(moved !== preview && moved.view === stage.source && moved.parameters.backgroundColor == .green)
    #expect(moved.target.center == CGPoint(1, 2) && moved.target.transform.isIdentity)
  }

  @Test("a retargeted drop lands at its target with its transform, while alongside animations run")
  func landing() throws {
    stage.target.dropPreview = {
      $1.retargetedPreview(
        with: UIDragPreviewTarget(
          container: stage.target, center: CGPoint(20, 20), transform: CGAffineTransform(scaleX: 0.1, y: 0.1))
      )
    }
    stage.target.onLanding = { animator in
      animator.addAnimations { stage.source.backgroundColor = .blue }
      animator.addCompletion { stage.target.log.append("\($0)") }
    }
    try carry(to: CGPoint(550, 250)).drop()
    driver.advance(by: 0.06)
    #expect(!stage.shows(.red, at: 100, 100) && !stage.shows(.blue, at: 100, 100))
    driver.advance(by: 0.235)
    #expect(stage.shows(.red, at: 420, 120) && stage.shows(.white, at: 428, 120))
    driver.advance(by: 1)
    #expect(stage.target.log.suffix(3) == ["end", "conclude", "end"])
  }

  @Test("the visible path may reach past the view, and its middle lands on the target")
  func visiblePath() throws {
    let parameters = UIDragPreviewParameters()
    let outline = UIBezierPath(ovalIn: CGRect(50, 0, 100, 60))
    parameters.visiblePath = outline
    parameters.backgroundColor = .green
    let target = UIDragPreviewTarget(container: stage.view, center: CGPoint(300, 500))
    stage.source.liftPreview = { _ in
      UITargetedDragPreview(view: stage.source, parameters: parameters, target: target)
    }
    driver.gather(stage.source)
    #expect(
      stage.shows(.red, at: 290, 500) && stage.shows(.green, at: 310, 500)
        && stage.shows(.white, at: 253, 473))
    #expect(
      UITargetedDragPreview(view: stage.source, parameters: parameters).target.center.isNear(CGPoint(150, 80))
    )
  }

  @Test("the shadow falls under the visible part unless it has its own path", arguments: [true, false])
  func shadows(hasOwnPath: Bool) throws {
    let parameters = UIDragPreviewParameters()
    if hasOwnPath { parameters.shadowPath = UIBezierPath(rect: CGRect(0, 0, 30, 100)) }
    stage.source.liftPreview = { _ in UITargetedDragPreview(view: stage.source, parameters: parameters) }
    try carry()
    #expect(!stage.shows(.white, at: 165, 502) && stage.shows(.white, at: 230, 502) == hasOwnPath)
  }

  @Test("a nil background restores the default, and text lines make a path unless there are none")
  func parameters() {
    let parameters = UIPreviewParameters(
      textLineRects: [CGRect(0, 0, 100, 20), CGRect(0, 20, 30, 20)].map(NSValue.init(cgRect:)))
    #expect(
      parameters.visiblePath?.contains(CGPoint(15, 35)) == true
        && parameters.visiblePath?.contains(CGPoint(90, 38)) == false)
    #expect(UIPreviewParameters(textLineRects: []).visiblePath == nil)
    parameters.backgroundColor = .red
    parameters.backgroundColor = nil
    #expect(parameters.backgroundColor == .systemBackground)
  }

  @Test(
    "a preview provider replaces the picture in mid-drag, hides it with nil, and is asked only when needed"
  )
  func previewProvider() throws {
    var askedCount = 0
    UIDragItem(itemProvider: NSItemProvider()).previewProvider = {
      askedCount += 1
      return nil
    }
    let item = try #require(try carry().session?.items.first)
    let providers: [((() -> UIDragPreview?)?, UIColor)] = [
      ({ UIDragPreview(view: swatch(.blue)) }, .blue), ({ nil }, .white), (nil, .red),
    ]
    for (provider, color) in providers {
      item.previewProvider = provider
      driver.advance(by: 1)
      #expect(stage.shows(color, at: 200, 450))
    }
    #expect(askedCount == 0)
  }

  @Test("a large item keeps its size only if asked, alone and inside the app, and never grows back")
  func fullSize() throws {
    stage.source.frame = CGRect(0, 0, 300, 300)
    func isFullSize(_ detour: (DragDriver.Drag) -> Void = { _ in }) throws -> Bool {
      let drag = try driver.lift(stage.source)
      defer { drag.cancel() }
      detour(drag)
      drag.move(to: CGPoint(550, 440))
      driver.advance(by: 1)
      return stage.shows(.red, at: 410, 440)
    }
    #expect(try !isFullSize())
    stage.source.prefersFullSize = true
    #expect(try isFullSize())
    #expect(try !isFullSize { $0.moveOutside() })
    stage.supply([NSItemProvider(), NSItemProvider()])
    #expect(try !isFullSize())
  }

  @Test("an update asks for the drop preview again, with the last as its default, only while it lands")
  func dropPreviewUpdate() throws {
    var dropped: UIDragItem? = nil
    var offeredCenters: [CGFloat] = []
    stage.target.dropPreview = { item, preview in
      dropped = item
      offeredCenters.append(preview.target.center.x.rounded())
      return preview.retargetedPreview(
        with: UIDragPreviewTarget(
          container: stage.target, center: CGPoint(offeredCenters.count == 1 ? 0 : 300, 0)))
    }
    try carry(to: CGPoint(550, 250)).drop()
    driver.advance(by: 0.1)
    dropped?.setNeedsDropPreviewUpdate()
    driver.advance(by: 0.195)
    #expect(stage.shows(.red, at: 700, 100) && stage.shows(.white, at: 400, 100))
    driver.advance(by: 1)
    dropped?.setNeedsDropPreviewUpdate()
    #expect(offeredCenters == [150, 0])
  }

  @Test("the badge shows a count, a copy or a refusal")
  func badge() throws {
    stage.supply([NSItemProvider(), NSItemProvider()])
    let drag = try carry()
    #expect(stage.shows(.systemBlue, at: 247, 393))
    for (operation, color): (UIDropOperation, UIColor) in [(.copy, .systemGreen), (.forbidden, .systemGray)] {
      stage.target.operation = operation
      drag.move(to: CGPoint(550, 250))
      #expect(stage.shows(color, at: 597, 193))
    }
  }

  @Test("a link's preview shows its title, and an item from another program gets a plain preview")
  func plainPreviews() async throws {
    let url = URL(string: "https://example.org/a")!
    let labels = UIDragPreview(forURL: url, title: "Example").view.subviews
    #expect(labels.map(\.accessibilityLabel) == ["Example", url.absoluteString])
    var size = CGSize.zero
    stage.target.dropPreview = { _, preview in
      size = preview.size
      return nil
    }
    try await stage.drop(from: .text("a"))
    #expect(size.width > 20 && size.height > 20)
  }
}
