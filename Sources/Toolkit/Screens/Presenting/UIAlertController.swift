import DragKitControls
import DragKitGeometry
import DragKitLayout
import DragKitText
import DragKitViews
import Foundation

/// A question with buttons, and perhaps fields to type in. Return chooses the preferred action, and Escape cancels.
open class UIAlertController: UIViewController {
  /// Whether the alert is beside what opened it, or in the middle of the window.
  public enum Style: Int, Sendable {
    case actionSheet, alert
  }

  private static let width: CGFloat = 340
  private static let padding: CGFloat = 20

  /// The text under the title.
  open var message: String? { didSet { showText() } }
  /// The action that is bold and that Return chooses. Without one, Return chooses the only ordinary action.
  open var preferredAction: UIAlertAction? {
    didSet { preferredAction?.button.titleLabel?.font = .scalingSystemFont(ofSize: 15, weight: .bold) }
  }
  /// Where the alert is shown.
  public private(set) var preferredStyle = Style.alert
  /// The buttons, in the order in which they were added.
  public private(set) var actions: [UIAlertAction] = []
  /// The fields, in the order in which they were added.
  public private(set) var textFields: [UITextField]? = []

  private let titleLabel = UILabel()
  private let messageLabel = UILabel()
  private let column = UIStackView()

  /// Creates an alert with no buttons.
  public convenience init(title: String?, message: String?, preferredStyle: Style) {
    self.init(nibName: nil, bundle: nil)
    self.title = title
    self.message = message
    self.preferredStyle = preferredStyle
    modalPresentationStyle = preferredStyle == .alert ? .formSheet : .popover
  }

  open override var title: String? { didSet { showText() } }

  /// Adds a button.
  open func addAction(_ action: UIAlertAction) {
    actions.append(action)
    let choose = UIAction { [weak self, unowned action] _ in self?.choose(action) }
    action.button.addAction(choose, for: .primaryActionTriggered)
  }

  /// Adds a field. The first has the keyboard when the alert opens.
  open func addTextField(configurationHandler: ((UITextField) -> Void)? = nil) {
    let field = UITextField()
    field.borderStyle = .roundedRect
    field.addAction(UIAction { [weak self] _ in self?.chooseDefault() }, for: .editingDidEndOnExit)
    textFields?.append(field)
    configurationHandler?(field)
  }

  open override func loadView() {
    titleLabel.font = .scalingSystemFont(ofSize: 17, weight: .bold)
    messageLabel.font = .scalingSystemFont(ofSize: 14)
    for label in [titleLabel, messageLabel] {
      label.numberOfLines = 0
      label.textAlignment = .center
      label.preferredMaxLayoutWidth = Self.width - Self.padding * 2
    }
    column.axis = .vertical
    column.spacing = 12
    column.isLayoutMarginsRelativeArrangement = true
    column.layoutMargins = UIEdgeInsets(
      top: Self.padding, left: Self.padding, bottom: Self.padding, right: Self.padding)
    view = column
    for part in [titleLabel, messageLabel] + (textFields ?? []) + [makeButtons()] {
      column.addArrangedSubview(part)
    }
    showText()
  }

  open override func viewDidAppear(_ animated: Bool) {
    textFields?.first?.becomeFirstResponder()
    view.window?.platform?.announce([title, message].compactMap(\.self).joined(separator: ". "))
  }

  func handle(_ key: UIKey) -> Bool {
    guard key.keyCode == .keyboardReturnOrEnter else { return false }
    chooseDefault()
    return true
  }

  /// Chooses the action that cancels. An action sheet that has none just goes away.
  func cancel() {
    if let action = actions.first(where: { $0.style == .cancel }) {
      choose(action)
    } else if preferredStyle == .actionSheet {
      dismiss(animated: true)
    }
  }

  private func chooseDefault() {
    let ordinary = actions.filter { $0.style == .default }
    if let action = preferredAction ?? (ordinary.count == 1 ? ordinary.first : nil) { choose(action) }
  }

  private func choose(_ action: UIAlertAction) {
    guard action.isEnabled, presentingViewController != nil else { return }
    dismiss(animated: true) { withExtendedLifetime(self) { action.handler?(action) } }
  }

  /// Two buttons stand side by side, with Cancel first. More stand in a column, with Cancel last.
  private func makeButtons() -> UIView {
    let cancels = actions.filter { $0.style == .cancel }
    let others = actions.filter { $0.style != .cancel }
    let isRow = preferredStyle == .alert && actions.count == 2
    let buttons = UIStackView(arrangedSubviews: (isRow ? cancels + others : others + cancels).map(\.button))
    buttons.axis = isRow ? .horizontal : .vertical
    buttons.distribution = .fillEqually
    buttons.spacing = 8
    return buttons
  }

  private func showText() {
    guard isViewLoaded else { return }
    for (label, text) in [(titleLabel, title), (messageLabel, message)] {
      label.text = text
      label.isHidden = text?.isEmpty != false
    }
    let fitting = column.systemLayoutSizeFitting(
      CGSize(width: Self.width, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel)
    preferredContentSize = CGSize(width: Self.width, height: fitting.height)
    column.superview?.superview?.setNeedsLayout()
  }
}
