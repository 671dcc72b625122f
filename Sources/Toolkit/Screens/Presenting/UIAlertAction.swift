import DragKitControls
import DragKitViews
import Foundation

/// One of an alert's buttons.
@preconcurrency @MainActor
public final class UIAlertAction: NSObject {
  /// Whether the action is an ordinary one, the one that Escape chooses, or one that is shown in red.
  public enum Style: Int, Sendable {
    case `default`, cancel, destructive
  }

  /// What the button says.
  public let title: String?
  /// What kind of action it is.
  public let style: Style
  let handler: ((UIAlertAction) -> Void)?
  let button = UIButton(type: .system)

  /// Creates an action, whose handler is called when the alert has gone.
  public init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
    self.title = title
    self.style = style
    self.handler = handler
    button.setTitle(title, for: .normal)
    button.setTitleColor(style == .destructive ? .systemRed : nil, for: .normal)
    button.backgroundColor = .systemFill
    button.layer.cornerRadius = 8
  }

  /// Whether the action can be chosen.
  public var isEnabled: Bool {
    get { button.isEnabled }
    set { button.isEnabled = newValue }
  }
}
