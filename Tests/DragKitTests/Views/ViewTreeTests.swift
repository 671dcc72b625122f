@Suite @MainActor struct ViewTreeTests {
  @Test("among very many subviews, a hit test follows moves, transforms, order and overrides")
  func crowdedHitTest() {
    final class Greedy: UIView {
      override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { point.y > 400 }
    }
    let parent = UIView(frame: CGRect(0, 0, 1000, 500))
    let views = (0..<100).map { UIView(frame: CGRect(CGFloat($0) * 10, 0, 10, 10)) }
    views.forEach(parent.addSubview)
    let hit = { parent.hitTest(CGPoint($0, $1), with: nil) }
    #expect(hit(50, 5) === views[5] && hit(49.9, 5) === views[4] && hit(50, 10) === parent)
    views[7].center.y = 105
    #expect(hit(75, 105) === views[7] && hit(75, 5) === parent)
    views[8].bounds.size.height = 60
    #expect(hit(85, 30) === views[8])
    views[2].transform = CGAffineTransform(scaleX: 5, y: 1)
    #expect(hit(5, 5) === views[2] && hit(45, 5) === views[4])
    parent.bringSubviewToFront(views[2])
    #expect(hit(45, 5) === views[2])
    parent.addSubview(Greedy())
    #expect(hit(500, 450) is Greedy)
  }

  let controller = UIViewController()
  let driver: DragDriver

  init() { driver = DragDriver(controller, size: CGSize(width: 400, height: 300)) }

  private func add(_ frame: CGRect, _ color: UIColor? = nil, to parent: UIView? = nil) -> UIView {
    let view = UIView(frame: frame)
    view.backgroundColor = color
    (parent ?? controller.view).addSubview(view)
    return view
  }

  @Test("a transform changes the frame, conversions and hit-testing, but not the bounds")
  func transforms() {
    let view = add(CGRect(100, 100, 100, 20))
    view.transform = CGAffineTransform(rotationAngle: .pi / 2).scaledBy(x: 2, y: 2)
    #expect(view.bounds == CGRect(0, 0, 100, 20) && view.frame.origin.isNear(CGPoint(130, 10)))
    #expect(view.convert(CGPoint.zero, to: nil).isNear(CGPoint(170, 10)))
    #expect(view.convert(CGPoint(170, 10), from: controller.view).isNear(.zero))
    #expect(controller.view.hitTest(CGPoint(150, 200), with: nil) === view)
    #expect(controller.view.hitTest(CGPoint(105, 110), with: nil) === controller.view)
  }

  @Test("hit-testing finds the front view, and passes over hidden, clear and disabled ones")
  func hitTesting() {
    let views = (0..<5).map { _ in add(CGRect(0, 0, 50, 50)) }
    views[4].isHidden = true
    views[3].alpha = 0
    views[2].isUserInteractionEnabled = false
    #expect(controller.view.hitTest(CGPoint(9, 9), with: nil) === views[1])
    controller.view.bringSubviewToFront(views[0])
    #expect(controller.view.hitTest(CGPoint(9, 9), with: nil) === views[0])
  }

  @Test("resizing a window resizes its root view, and flexible margins and sides share the change")
  func autoresizing() {
    let pinned = add(CGRect(350, 0, 50, 50))
    let stretchy = add(CGRect(10, 10, 380, 280))
    let centered = add(CGRect(150, 0, 100, 10))
    pinned.autoresizingMask = .flexibleLeftMargin
    stretchy.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    centered.autoresizingMask = [.flexibleLeftMargin, .flexibleRightMargin]
    driver.windows[0].frame.size = CGSize(width: 600, height: 400)
    #expect(
      pinned.frame == CGRect(550, 0, 50, 50) && stretchy.frame == CGRect(10, 10, 580, 380)
        && centered.center.x == 300)
  }

  @Test("a controller hears of its view's life in order, and is in the responder chain")
  func lifeCycle() {
    final class Logger: UIViewController {
      var log: [String] = []
      override func viewDidLoad() { log.append("load \(Int(view.bounds.width))") }
      override func viewWillAppear(_ animated: Bool) { log.append("willAppear") }
      override func viewDidLayoutSubviews() { log.append("layout") }
      override func viewDidAppear(_ animated: Bool) { log.append("didAppear") }
      override func viewDidDisappear(_ animated: Bool) { log.append("didDisappear") }
    }
    let logger = Logger()
    let window = driver.show(logger, size: CGSize(width: 123, height: 45))
    #expect(logger.view.next === logger && logger.next === window)
    window.isHidden = true
    #expect(logger.log == ["load 123", "willAppear", "layout", "didAppear", "didDisappear"])
  }

  @Test("a view is laid out and drawn only when something about it has changed")
  func laziness() {
    final class Counter: UIView {
      var counts = [0, 0]
      override func layoutSubviews() { counts[0] += 1 }
      override func draw(_ rect: CGRect) { counts[1] += 1 }
    }
    let view = Counter(frame: CGRect(0, 0, 10, 10))
    controller.view.addSubview(view)
    let changes: [(() -> Void, [Int])] = [
      ({}, [1, 1]), ({}, [1, 1]),
      (
        {
          view.center = CGPoint(50, 50)
          view.alpha = 0.5
        }, [1, 1]
      ),
      (view.setNeedsDisplay, [1, 2]), ({ view.frame.size.width = 20 }, [2, 3]),
    ]
    for (change, counts) in changes {
      change()
      _ = driver.snapshot()
      #expect(view.counts == counts)
    }
  }

  @Test(
    "layoutIfNeeded inside layoutSubviews lays out the subviews, and a stack keeps a transformed view's size")
  func reentrantLayout() {
    final class Eager: UIStackView {
      override func layoutSubviews() {
        super.layoutSubviews()
        layoutIfNeeded()
      }
    }
    let child = UIView()
    let stack = Eager(frame: CGRect(0, 0, 100, 50))
    child.transform = CGAffineTransform(scaleX: 2, y: 2)
    stack.addArrangedSubview(child)
    stack.layoutIfNeeded()
    #expect(child.bounds.size == CGSize(width: 100, height: 50))
  }

  @Test("corners, borders, clipping, alpha and order show on screen")
  func painting() {
    let card = add(CGRect(100, 100, 100, 100), .red)
    card.layer.cornerRadius = 30
    card.layer.borderWidth = 5
    card.layer.borderColor = UIColor.blue.cgColor
    let child = add(CGRect(50, 40, 100, 20), .green, to: card)
    #expect(driver.color(at: CGPoint(102, 102)) == .white && driver.color(at: CGPoint(150, 102)) == .blue)
    #expect(driver.color(at: CGPoint(120, 150)) == .red && driver.color(at: CGPoint(220, 150)) == .green)
    card.clipsToBounds = true
    child.alpha = 0.5
    #expect(driver.color(at: CGPoint(220, 150)) == .white)
    #expect(
      driver.color(at: CGPoint(170, 150)).resembles(
        UIColor(red: 0.5, green: 0.5, blue: 0, alpha: 1), within: 0.01))
  }

  @Test("a sheared and mirrored view is painted where it is hit")
  func shear() {
    let view = add(CGRect(150, 100, 100, 60), .red)
    view.transform = CGAffineTransform(a: -1, b: 0.3, c: 0.8, d: 1.2, tx: 5, ty: 9)
    for inner in [CGPoint(4, 4), CGPoint(96, 4), CGPoint(4, 56), CGPoint(96, 56)] {
      #expect(driver.color(at: inner, in: view) == .red)
    }
    for outer in [CGPoint(-6, 4), CGPoint(106, 56)] { #expect(driver.color(at: outer, in: view) == .white) }
  }

  @Test("dynamic colours follow the theme, and snapshots follow the scale")
  func traits() {
    _ = add(CGRect(0, 0, 10, 10), UIColor { $0.userInterfaceStyle == .dark ? .green : .red })
    #expect(driver.color(at: CGPoint(5, 5)) == .red)
    driver.userInterfaceStyle = .dark
    driver.displayScale = 2
    #expect(
      driver.color(at: CGPoint(5, 5)) == .green && controller.traitCollection.userInterfaceStyle == .dark)
    #expect(UIImage(data: driver.png())?.size == CGSize(width: 800, height: 600))
  }

  @Test("an animation sets its values at once, shows those between, and then completes")
  func animation() {
    let view = add(CGRect(0, 0, 20, 20), .red)
    var finished: [Bool] = []
    UIView.animate(withDuration: 1, delay: 1, options: .curveLinear) {
      view.center.x = 210
    } completion: {
      finished.append($0)
    }
    #expect(view.center.x == 210 && driver.color(at: CGPoint(10, 10)) == .red)
    driver.advance(by: 1.5)
    #expect(
      driver.color(at: CGPoint(110, 10)) == .red && driver.color(at: CGPoint(210, 10)) == .white
        && finished.isEmpty)
    driver.advance(by: 0.5)
    #expect(driver.color(at: CGPoint(210, 10)) == .red && finished == [true])
  }

  @Test("an image view fits its image by its content mode")
  func contentModes() {
    let view = UIImageView(image: .filled(.red, width: 20, height: 10))
    view.frame = CGRect(0, 0, 100, 100)
    controller.view.addSubview(view)
    let cases: [(UIView.ContentMode, CGPoint, CGPoint)] = [
      (.scaleAspectFit, CGPoint(2, 27), CGPoint(2, 23)), (.scaleAspectFill, CGPoint(148, 2), CGPoint(152, 2)),
      (.bottomRight, CGPoint(82, 92), CGPoint(78, 92)),
    ]
    for (mode, inside, outside) in cases {
      view.contentMode = mode
      #expect(driver.color(at: inside) == .red && driver.color(at: outside) == .white)
    }
  }

  @Test("a label wraps to its width and its number of lines, and draws in its colour")
  func labels() {
    let label = UILabel()
    label.text = "████ ████ ████ ████"
    label.textColor = .blue
    let line = label.intrinsicContentSize
    label.numberOfLines = 0
    #expect(label.sizeThatFits(CGSize(width: line.width / 3, height: 0)).height >= line.height * 3.8)
    label.numberOfLines = 2
    #expect(abs(label.sizeThatFits(CGSize(width: line.width / 3, height: 0)).height - line.height * 2) <= 2)
    label.sizeToFit()
    controller.view.addSubview(label)
    #expect(driver.color(at: CGPoint(5, line.height / 2)) == .blue)
  }

  @Test("a shape layer strokes only the part of its path that it is told to")
  func shapes() {
    let shape = CAShapeLayer()
    let path = UIBezierPath()
    path.move(to: CGPoint(0, 50))
    path.addLine(to: CGPoint(100, 50))
    shape.path = path.cgPath
    shape.strokeColor = UIColor.red.cgColor
    shape.lineWidth = 8
    shape.strokeStart = 0.2
    shape.strokeEnd = 0.6
    controller.view.layer.addSublayer(shape)
    #expect([10, 25, 55, 70].map { driver.color(at: CGPoint($0, 50)) } == [.white, .red, .red, .white])
  }
}
