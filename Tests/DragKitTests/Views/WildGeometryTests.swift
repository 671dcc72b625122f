/// Numbers that an app's arithmetic can yield by mistake. None may trap or hang.
private let wildNumbers: [CGFloat] = [
  .nan, .infinity, -.infinity, .greatestFiniteMagnitude, -1e30, 1e9, 3e6, 40_000, .leastNonzeroMagnitude,
]

/// One way to give a subject a number.
struct Misuse<Subject>: Sendable, CustomTestStringConvertible {
  let testDescription: String
  let apply: @MainActor @Sendable (Subject, CGFloat) -> Void

  init(_ name: String, _ apply: @escaping @MainActor @Sendable (Subject, CGFloat) -> Void) {
    testDescription = name
    self.apply = apply
  }
}

private let viewMisuses: [Misuse<UIView>] = [
  Misuse("frame") { $0.frame = CGRect($1, $1, $1, $1) },
  Misuse("width") { $0.frame.size.width = $1 },
  Misuse("bounds") { $0.bounds = CGRect($1, $1, $1, $1) },
  Misuse("size") { $0.bounds.size = CGSize(side: $1) },
  Misuse("center") { $0.center = CGPoint($1, $1) },
  Misuse("scale") { $0.transform = CGAffineTransform(scaleX: $1, y: $1) },
  Misuse("rotation") { $0.transform = CGAffineTransform(rotationAngle: $1) },
  Misuse("shear") { $0.transform = CGAffineTransform(a: 1, b: 0, c: $1, d: 1, tx: $1, ty: 0) },
  Misuse("alpha") { $0.alpha = $1 },
  Misuse("colour") { $0.backgroundColor = UIColor(hue: $1, saturation: $1, brightness: $1, alpha: 1) },
  Misuse("corners and border") { view, number in
    view.layer.cornerRadius = number
    view.layer.borderWidth = number
  },
  Misuse("shadow radius") { view, number in
    view.layer.shadowOpacity = 1
    view.layer.shadowRadius = number
  },
  Misuse("shadow offset of a clear view") { view, number in
    view.backgroundColor = nil
    view.layer.shadowOpacity = 1
    view.layer.shadowOffset = CGSize(side: number)
  },
  Misuse("shadow of a long view that is shrunk") { view, number in
    view.bounds.size.height = number
    view.transform = CGAffineTransform(scaleX: 0.01, y: 0.01)
    view.layer.shadowOpacity = 1
  },
  Misuse("shadow path") { view, number in
    view.layer.shadowOpacity = 1
    view.layer.shadowPath = UIBezierPath(wild: number).cgPath
  },
  Misuse("shape") { view, number in
    let shape = CAShapeLayer()
    shape.path = UIBezierPath(wild: number).cgPath
    shape.strokeColor = UIColor.blue.cgColor
    shape.lineWidth = number
    shape.lineJoin = .round
    shape.lineDashPattern = [NSNumber(value: Double(number))]
    view.layer.addSublayer(shape)
  },
  Misuse("font") { view, number in
    let label = UILabel()
    label.text = "Hi"
    label.font = .systemFont(ofSize: number)
    label.numberOfLines = .max
    label.sizeToFit()
    view.addSubview(label)
  },
  Misuse("image scale") { view, number in
    view.addSubview(
      UIImageView(image: UIImage.filled(.blue).cgImage.map { UIImage(cgImage: $0, scale: number) }))
  },
  Misuse("image size") {
    $0.addSubview(UIImageView(image: .filled(.blue, width: $1, height: $1, scale: $1)))
  },
  Misuse("stack spacing") { view, number in
    let stack = UIStackView(arrangedSubviews: [UIButton(type: .system), UIProgressView()])
    stack.spacing = number
    stack.sizeToFit()
    view.addSubview(stack)
  },
  Misuse("nested scales") { view, number in
    var parent = view
    for _ in 0..<30 {
      let child = SourceView(CGRect(0, 0, 100, 100))
      child.transform = CGAffineTransform(scaleX: number, y: number)
      parent.addSubview(child)
      parent = child
    }
  },
  Misuse("duration") { view, number in UIView.animate(withDuration: Double(number)) { view.center.x += 5 } },
  Misuse("delay") { view, number in
    UIView.animate(withDuration: 1, delay: Double(number), options: .repeat) { view.center.x += 5 }
  },
  Misuse("spring") { view, number in
    UIView.animate(withDuration: 1, delay: 0, usingSpringWithDamping: number, initialSpringVelocity: number) {
      view.frame = CGRect(40, 40, 150, 150)
      view.transform = CGAffineTransform(rotationAngle: 1)
    }
  },
]

private let listMisuses: [Misuse<UIScrollView>] = [
  Misuse("frame") { $0.frame.size = CGSize(side: $1) },
  Misuse("offset") { $0.contentOffset = CGPoint($1, $1) },
  Misuse("animated offset") { $0.setContentOffset(CGPoint($1, $1), animated: true) },
  Misuse("visible rectangle") { $0.scrollRectToVisible(CGRect($1, $1, $1, $1), animated: false) },
  Misuse("content size") { $0.contentSize = CGSize(side: $1) },
  Misuse("content inset") { $0.contentInset = UIEdgeInsets(all: $1) },
  Misuse("row size") { list, number in
    (list as? UITableView)?.rowHeight = number
    list.flowLayout?.itemSize = CGSize(side: number)
  },
  Misuse("header") { list, number in
    (list as? UITableView)?.sectionHeaderHeight = number
    list.flowLayout?.headerReferenceSize = CGSize(side: number)
  },
  Misuse("spacing") { list, number in
    (list as? UITableView)?.tableHeaderView = UIView(frame: CGRect(0, 0, number, number))
    list.flowLayout?.minimumLineSpacing = number
    list.flowLayout?.minimumInteritemSpacing = number
  },
  Misuse("section inset") { list, number in
    (list as? UITableView)?.sectionFooterHeight = number
    list.flowLayout?.sectionInset = UIEdgeInsets(all: number)
  },
  Misuse("point looked up") { list, number in
    _ = (list as? UITableView)?.indexPathForRow(at: CGPoint(number, number))
    _ = (list as? UICollectionView)?.indexPathForItem(at: CGPoint(number, number))
  },
]

private let previewMisuses: [Misuse<WildPreview>] = [
  Misuse("center") { $0.center = CGPoint($1, $1) },
  Misuse("transform") { $0.transform = CGAffineTransform(scaleX: $1, y: $1) },
  Misuse("view") { $0.view.frame = CGRect($1, $1, $1, $1) },
  Misuse("visible path") { $0.parameters.visiblePath = UIBezierPath(wild: $1) },
  Misuse("visible oval") { $0.parameters.visiblePath = UIBezierPath(ovalIn: CGRect(0, 0, $1, $1)) },
  Misuse("shadow path") {
    $0.parameters.shadowPath = UIBezierPath(roundedRect: CGRect($1, $1, $1, $1), cornerRadius: $1)
  },
]

/// The parts of a preview, for a test to spoil.
@MainActor
final class WildPreview {
  let view = SourceView(CGRect(0, 0, 50, 50))
  let parameters = UIDragPreviewParameters()
  var center = CGPoint(100, 100)
  var transform = CGAffineTransform.identity

  func make(in container: UIView) -> UITargetedDragPreview {
    let target = UIDragPreviewTarget(container: container, center: center, transform: transform)
    return UITargetedDragPreview(view: view, parameters: parameters, target: target)
  }
}

@Suite @MainActor struct WildGeometryTests {
  @Test("a drag is dropped though its source is given a wild number in mid-lift", arguments: viewMisuses)
  func source(misuse: Misuse<UIView>) async throws {
    for number in wildNumbers {
      let stage = Stage()
      stage.source.addSubview(UIImageView(image: .filled(.green)))
      stage.source.onLift = { [source = stage.source] _ in misuse.apply(source, number) }
      try await stage.dropWhileRendering()
      #expect(stage.target.texts == ["hello"], "\(number)")
    }
  }

  @Test("pointer and keys still drop beside a destination with a wild number", arguments: viewMisuses)
  func neighbour(misuse: Misuse<UIView>) async throws {
    for number in wildNumbers {
      let stage = Stage()
      let neighbour = TargetView(CGRect(200, 20, 100, 100))
      neighbour.backgroundColor = .blue
      stage.view.insertSubview(neighbour, at: 0)
      stage.driver.run { misuse.apply(neighbour, number) }
      try stage.driver.tab(to: stage.source)
      for key: UIKeyboardHIDUsage in [.keyboardSpacebar, .keyboardRightArrow, .keyboardTab, .keyboardEscape] {
        stage.driver.press(key)
      }
      stage.driver.renderAndAdvance()
      try await stage.drop()
      #expect(stage.target.texts == ["hello"], "\(number)")
    }
  }

  @Test("a wild preview lifts, returns and lands", arguments: previewMisuses)
  func preview(misuse: Misuse<WildPreview>) async throws {
    for number in wildNumbers {
      let stage = Stage()
      let parts = WildPreview()
      misuse.apply(parts, number)
      let preview = parts.make(in: stage.view)
      stage.source.liftPreview = { _ in preview }
      stage.source.cancelPreview = { _ in preview }
      stage.target.dropPreview = { _, _ in preview }
      try stage.hover().cancel()
      stage.driver.renderAndAdvance()
      try await stage.dropWhileRendering()
      #expect(stage.target.texts == ["hello"], "\(number)")
    }
  }

  @Test(
    "a list keeps its rows though it is given a wild number in mid-drag", arguments: listMisuses,
    ListFixture.Kind.allCases)
  func list(misuse: Misuse<UIScrollView>, kind: ListFixture.Kind) async throws {
    for number in wildNumbers {
      let fixture = ListFixture(kind)
      let drag = try fixture.drag(0, to: 2)
      misuse.apply(fixture.list, number)
      drag.move(to: fixture.point(3))
      fixture.driver.renderAndAdvance()
      drag.drop()
      try await fixture.driver.settle()
      for key: UIKeyboardHIDUsage in [.keyboardEnd, .keyboardSpacebar, .keyboardUpArrow, .keyboardEscape] {
        fixture.driver.press(key)
      }
      fixture.driver.renderAndAdvance()
      #expect(fixture.words.sorted() == Array("abcde"), "\(number)")
    }
  }

  @Test("a list of endless height does not make a cell for each of a million rows")
  func endlessList() {
    let fixture = ListFixture(.collection, [Array(repeating: "a", count: 1_000_000)])
    fixture.list.frame.size.height = .infinity
    #expect(fixture.cells.count < 100_000)
  }

  @Test("a window of a wild size has a finite one, and can be drawn", arguments: wildNumbers)
  func window(number: CGFloat) {
    let driver = DragDriver(UIViewController(), size: CGSize(side: number))
    driver.renderAndAdvance()
    driver.windows[0].frame.size = CGSize(width: 100, height: number)
    driver.click(at: CGPoint(number, number))
    driver.renderAndAdvance()
    #expect(driver.windows[0].bounds.height.isFinite)
  }

  @Test("drawing with wild numbers still yields an image", arguments: wildNumbers)
  func drawing(number: CGFloat) {
    let rect = CGRect(number, number, number, number)
    let image = UIGraphicsImageRenderer(size: CGSize(side: 20)).image { context in
      context.fill(rect)
      UIImage.filled(.red).draw(in: rect)
      "Hi".draw(in: rect, withAttributes: [.font: UIFont.systemFont(ofSize: number)])
      let colors = [UIColor.red.cgColor, UIColor.blue.cgColor]
      if let gradient = CGGradient(colorsSpace: nil, colors: colors, locations: [0, number]) {
        context.cgContext.drawLinearGradient(gradient, start: .zero, end: rect.origin, options: [])
        context.cgContext.drawRadialGradient(
          gradient, startCenter: .zero, startRadius: 1, endCenter: rect.origin, endRadius: number, options: []
        )
      }
      context.cgContext.scaleBy(x: number, y: number)
      context.cgContext.setLineJoin(.round)
      context.cgContext.strokeEllipse(in: CGRect(0, 0, 10, 10))
    }
    _ = image.cgImage?.cropping(to: rect)
    #expect(image.jpegData(compressionQuality: number) != nil)
  }

  @Test("the clock still runs animations after a wild step", arguments: wildNumbers)
  func clock(number: CGFloat) async throws {
    let stage = Stage()
    stage.add(UIActivityIndicatorView(style: .medium)).startAnimating()
    stage.driver.advance(by: Double(number))
    stage.driver.renderAndAdvance()
    try await stage.drop()
    #expect(stage.target.log.contains("conclude"))
  }

  @Test("a view reads back zero for a coordinate that was not a number")
  func readingBack() {
    #expect(UIView(frame: CGRect(.nan, 10, 20, .nan)).frame == CGRect(0, 10, 20, 0))
  }

  @Test(
    "a saturating conversion rounds toward zero and stops at the type's limits",
    arguments: zip([2.9, -2.9, 1e30, -.infinity, .nan] as [CGFloat], [2, -2, .max, .min, 0] as [Int32]))
  func saturating(number: CGFloat, expected: Int32) { #expect(Int32(saturating: number) == expected) }
}

extension DragDriver {
  /// Draws a frame while the animations that have just begun are under way, and then plays them out.
  fileprivate func renderAndAdvance() {
    advance(by: 0.1)
    _ = snapshot()
    advance(by: 1)
  }
}

extension CGSize {
  fileprivate init(side: CGFloat) { self.init(width: side, height: side) }
}

extension UIEdgeInsets {
  fileprivate init(all inset: CGFloat) { self.init(top: inset, left: inset, bottom: inset, right: inset) }
}

extension UIScrollView {
  fileprivate var flowLayout: UICollectionViewFlowLayout? {
    (self as? UICollectionView)?.collectionViewLayout as? UICollectionViewFlowLayout
  }
}

extension UIBezierPath {
  /// Creates a path that has a number in a line, a curve and an arc.
  fileprivate convenience init(wild number: CGFloat) {
    self.init()
    move(to: .zero)
    addLine(to: CGPoint(number, 40))
    addQuadCurve(to: CGPoint(40, 40), controlPoint: CGPoint(number, number))
    addArc(withCenter: .zero, radius: number, startAngle: number, endAngle: -number, clockwise: true)
    close()
  }
}

extension Stage {
  /// Drags the source to the target, drawing frames as it lifts and as it lands.
  fileprivate func dropWhileRendering() async throws {
    let drag = try hover()
    driver.renderAndAdvance()
    drag.drop()
    driver.renderAndAdvance()
    try await driver.settle()
  }
}
