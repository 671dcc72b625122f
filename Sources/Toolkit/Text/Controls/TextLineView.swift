import DragKitControls
import DragKitGeometry
import DragKitViews
import Foundation

/// The inside of a text field, which scrolls sideways and shows the placeholder.
final class TextLineView: UIScrollView {
  /// The room at either end of the text, for half of the caret.
  static let caretRoom: CGFloat = 1

  let placeholder = UILabel()
  weak var editor: TextEditor? {
    didSet {
      editor?.display.insets = UIEdgeInsets(top: 0, left: Self.caretRoom, bottom: 0, right: Self.caretRoom)
    }
  }

  override init(frame: CGRect) {
    super.init(frame: frame)
    showsHorizontalScrollIndicator = false
    placeholder.textColor = .placeholderText
    addSubview(placeholder)
  }

  required init?(coder: NSCoder) { nil }

  override func layoutSubviews() {
    guard let editor else { return }
    editor.display.layOut()
    placeholder.isHidden = editor.document.length > 0
    guard !placeholder.isHidden else { return }
    if placeholder.font != editor.font { placeholder.font = editor.font }
    placeholder.textAlignment = editor.alignment
    UIView.performWithoutAnimation {
      placeholder.frame = bounds.insetBy(dx: min(Self.caretRoom, bounds.width / 2), dy: 0)
    }
  }

  override func tintColorDidChange() { setNeedsLayout() }

  override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) { setNeedsLayout() }

  override func didMoveToWindow() { setNeedsLayout() }
}
