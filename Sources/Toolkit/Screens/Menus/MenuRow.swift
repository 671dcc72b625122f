import DragKitControls
import DragKitViews
import Foundation

/// One entry of an open menu.
final class MenuRow: UIControl {
  static let height: CGFloat = 30
  private static let gutter: CGFloat = 32

  let element: UIMenuElement
  private let label = UILabel()
  private let mark = UIImageView()
  private let arrow = UIImageView()

  init(_ element: UIMenuElement) {
    self.element = element
    super.init(frame: .zero)
    let action = element as? UIAction
    let isRed =
      action?.attributes.contains(.destructive) ?? (element as? UIMenu)?.options.contains(.destructive)
    isEnabled = action?.attributes.contains(.disabled) != true
    alpha = isEnabled ? 1 : 0.4
    tintColor = isRed == true ? .systemRed : .label
    accessibilityLabel = element.title
    layer.cornerRadius = 6

    label.text = element.title
    label.font = .scalingSystemFont(ofSize: 15)
    label.textColor = tintColor
    switch action?.state {
    case .on: mark.image = UIImage(systemName: "checkmark")
    case .mixed: mark.image = UIImage(systemName: "minus")
    case .off, nil: mark.image = element.image
    }
    if action == nil { arrow.image = UIImage(systemName: "chevron.forward") }
    mark.contentMode = .scaleAspectFit
    arrow.contentMode = .scaleAspectFit
    for part in [mark, label, arrow] { addSubview(part) }
  }

  required init?(coder: NSCoder) { nil }

  var neededWidth: CGFloat { label.sizeThatFits(.zero).width + Self.gutter * 2 }

  override var isSelected: Bool { didSet { backgroundColor = isSelected ? .systemFill : nil } }

  override func layoutSubviews() {
    label.frame = bounds.insetBy(dx: Self.gutter, dy: 0)
    mark.frame = CGRect(x: 8, y: 7, width: 16, height: 16)
    arrow.frame = mark.frame.offsetBy(dx: bounds.width - Self.gutter, dy: 0)
  }
}
