import SampleKit

@main final class DragSource: UIResponder, SampleApp {
  let windowSize = CGSize(width: 720, height: 600)

  func makeController() -> UIViewController { ScenesController() }
}

/// The four scenes, two by two.
final class ScenesController: UIViewController {
  override func viewDidLoad() {
    title = "DragSource"
    view.backgroundColor = .systemGroupedBackground

    let stacks = (0..<4).map { PhotoStackView(numbers: Array($0 * 3..<$0 * 3 + 3)) }
    let slow = SlowPhotoView()
    let grid = Self.grid(
      of: [
        Self.scene(
          "Photo stacks", "Drag one, or Ctrl-click several first.", Self.grid(of: stacks, spacing: 0)),
        Self.scene("QR codes", "Each code lifts by itself.", QRPosterView()),
        Self.scene("A place", "A picture and a geo: URL in one item.", PlaceView()),
        Self.scene("A slow picture", "Its data comes after the drop.", slow, accessory: slow.delayControl),
      ], spacing: 16)
    grid.frame = view.bounds.insetBy(dx: 16, dy: 16)
    grid.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    view.addSubview(grid)
  }

  private static func grid(of views: [UIView], spacing: CGFloat) -> UIView {
    let rows = [views.prefix(2), views.suffix(2)].map { UIStackView(arrangedSubviews: Array($0)) }
    let grid = UIStackView(arrangedSubviews: rows)
    grid.axis = .vertical
    for stack in rows + [grid] {
      stack.distribution = .fillEqually
      stack.spacing = spacing
    }
    return grid
  }

  private static func scene(_ title: String, _ advice: String, _ content: UIView, accessory: UIView? = nil)
    -> UIView
  {
    let card = UIView(frame: CGRect(x: 0, y: 0, width: 300, height: 300))
    card.backgroundColor = .secondarySystemGroupedBackground
    card.layer.cornerRadius = 14
    let heading = UILabel(title, size: 16, weight: .semibold)
    let note = UILabel(advice, size: 13, color: .secondaryLabel)
    heading.frame = CGRect(x: 16, y: 12, width: 268, height: 22)
    note.frame = CGRect(x: 16, y: 34, width: 268, height: 18)
    content.frame = CGRect(x: 16, y: 62, width: 268, height: 222)
    for label in [heading, note] { label.autoresizingMask = .flexibleWidth }
    content.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    accessory?.frame = CGRect(x: 184, y: 16, width: 100, height: 30)
    accessory?.autoresizingMask = .flexibleLeftMargin
    [heading, note, content, accessory].compactMap(\.self).forEach(card.addSubview)
    return card
  }
}
