import DragKit
import DragKitTesting

/// Times a scrolling form of each shape and size: making it, drawing it, scrolling, adding a row and widening it.
@MainActor func timeForms() async throws -> [String: Double] {
  var times: [String: Double] = [:]
  for shape in Form.Shape.allCases {
    // The first layout of all loads the fonts.
    Form(shape).addRows(2)
    for count in shape.isNested ? [10, 100] : [100, 1000] {
      let form = Form(shape)
      let name = "\(count) \(shape.rawValue)"
      times["\(name), made"] = await milliseconds(of: 1) { _ in form.addRows(count) }
      times["\(name), drawn"] = await milliseconds(of: 1) { _ in form.scroll() }
      times["\(name), scrolled"] = await milliseconds(of: 20) { _ in form.scroll() }
      times["\(name), one more"] = await milliseconds(of: 3) { _ in form.addRows(1) }
      times["\(name), resized"] = await milliseconds(of: 3) { _ in form.widen() }
      precondition(form.height >= CGFloat(count) * 15, "The rows of \(name) have no room.")
    }
  }
  return times
}

@MainActor private final class Form {
  enum Shape: String, CaseIterable {
    case labels
    case paragraphs
    case rows = "rows of stacks"
    case cards = "constrained cards"
    case chain = "chained labels"
    case nestedStacks = "nested stacks"
    case nestedViews = "nested views"

    var isNested: Bool { self == .nestedStacks || self == .nestedViews }
  }

  private let shape: Shape
  private let screen = UIViewController()
  private let driver: DragDriver
  private let scroller = UIScrollView(frame: CGRect(x: 0, y: 0, width: 600, height: 600))
  private let column = UIStackView()
  /// What the next row goes inside or beneath, in the shapes where that is not the column.
  private var last: UIView?
  /// The constraint that ends the last row, which the next takes over.
  private var foot: NSLayoutConstraint?
  private var count = 0

  var height: CGFloat { scroller.contentSize.height }

  init(_ shape: Shape) {
    self.shape = shape
    driver = DragDriver(screen)
    screen.view.addSubview(scroller)
    column.axis = .vertical
    column.translatesAutoresizingMaskIntoConstraints = false
    scroller.addSubview(column)
    let content = scroller.contentLayoutGuide
    NSLayoutConstraint.activate([
      column.topAnchor.constraint(equalTo: content.topAnchor),
      column.bottomAnchor.constraint(equalTo: content.bottomAnchor),
      column.leadingAnchor.constraint(equalTo: content.leadingAnchor),
      column.trailingAnchor.constraint(equalTo: content.trailingAnchor),
      column.widthAnchor.constraint(equalTo: scroller.frameLayoutGuide.widthAnchor),
    ])
  }

  func addRows(_ count: Int) {
    for _ in 0..<count { addRow() }
    screen.view.layoutIfNeeded()
  }

  func widen() {
    scroller.frame.size.width += 7
    screen.view.layoutIfNeeded()
  }

  func scroll() {
    scroller.contentOffset.y += 5
    _ = scroller.window?.renderFrame()
  }

  private func addRow() {
    count += 1
    switch shape {
    case .labels:
      column.addArrangedSubview(makeLabel())
    case .paragraphs:
      let label = makeLabel(repeats: 1 + count % 30)
      label.numberOfLines = 0
      column.addArrangedSubview(label)
    case .rows:
      let icon = UIView()
      icon.widthAnchor.constraint(equalToConstant: 32).isActive = true
      column.addArrangedSubview(UIStackView(arrangedSubviews: [icon, makeColumn(makeLabel(), makeLabel())]))
    case .cards:
      let card = UIView()
      column.addArrangedSubview(card)
      (last, foot) = (nil, nil)
      append(makeLabel(), to: card)
      append(makeLabel(), to: card)
    case .chain:
      if last == nil { column.addArrangedSubview(UIView()) }
      append(makeLabel(), to: column.arrangedSubviews[0])
    case .nestedStacks:
      let inner = makeColumn(makeLabel())
      (last as? UIStackView ?? column).addArrangedSubview(inner)
      last = inner
    case .nestedViews:
      let inner = UIView()
      if let outer = last?.superview { append(inner, to: outer) } else { column.addArrangedSubview(inner) }
      (last, foot) = (nil, nil)
      append(makeLabel(), to: inner)
    }
  }

  /// Puts a view beneath the last, by constraints.
  private func append(_ view: UIView, to parent: UIView) {
    view.translatesAutoresizingMaskIntoConstraints = false
    parent.addSubview(view)
    foot?.isActive = false
    let bottom = view.bottomAnchor.constraint(equalTo: parent.bottomAnchor, constant: -2)
    NSLayoutConstraint.activate([
      view.topAnchor.constraint(equalTo: last?.bottomAnchor ?? parent.topAnchor, constant: 2),
      view.leadingAnchor.constraint(equalTo: parent.leadingAnchor, constant: 2),
      view.trailingAnchor.constraint(equalTo: parent.trailingAnchor, constant: -2),
      bottom,
    ])
    (last, foot) = (view, bottom)
  }

  private func makeLabel(repeats: Int = 1) -> UILabel {
    let label = UILabel()
    label.text = String(repeating: "Row \(count) ", count: repeats)
    return label
  }

  private func makeColumn(_ views: UIView...) -> UIStackView {
    let stack = UIStackView(arrangedSubviews: views)
    stack.axis = .vertical
    return stack
  }
}
