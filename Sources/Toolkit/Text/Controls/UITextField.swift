import DragKitControls
import DragKitItems
import DragKitViews
import Foundation

/// One line of text that can be typed in, dragged from and dropped on. Line breaks become spaces.
///
///     let search = UITextField(frame: frame)
///     search.placeholder = "Search"
///     search.addAction(UIAction { _ in showResults() }, for: .editingChanged)
open class UITextField: UIControl, UITextDraggable, UITextDroppable {
  /// What is drawn around a field.
  public enum BorderStyle: Int, Sendable {
    case none, line, bezel, roundedRect
  }

  /// Is posted with `editingDidBegin`.
  public static let textDidBeginEditingNotification = Notification.Name(
    "UITextFieldTextDidBeginEditingNotification")
  /// Is posted with `editingChanged`.
  public static let textDidChangeNotification = Notification.Name("UITextFieldTextDidChangeNotification")
  /// Is posted with `editingDidEnd`.
  public static let textDidEndEditingNotification = Notification.Name(
    "UITextFieldTextDidEndEditingNotification")

  /// Follows the editing, and can forbid changes.
  open weak var delegate: (any UITextFieldDelegate)?
  private(set) lazy var textEditor = TextEditor(for: self, in: line, isMultiline: false)
  private let line = TextLineView(frame: .zero)

  public override init(frame: CGRect) {
    super.init(frame: frame)
    setUp()
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    setUp()
    coder.finishDecoding(self, as: UITextField.self)
  }

  private func setUp() {
    addSubview(line)
    line.editor = textEditor
    textEditor.install()
    borderStyle.apply(to: self)
  }

  // MARK: Text

  /// The characters. Setting others puts the caret at their end, and forgets what could be undone.
  open var text: String? {
    get { textEditor.document.text.string }
    set { textEditor.setText(RichText(newValue ?? "")) }
  }

  /// The characters and their attributes. Where it has no font or colour, the field's are used.
  open var attributedText: NSAttributedString? {
    get { textEditor.attributedText }
    set { textEditor.setText(newValue.map(RichText.init) ?? RichText()) }
  }

  /// What the field shows, faintly, while it is empty. A screen reader calls it so, unless it has a label.
  open var placeholder: String? {
    get { line.placeholder.text }
    set {
      line.placeholder.text = newValue
      invalidateIntrinsicContentSize()
    }
  }

  /// The font of all the text. The default's size follows the desktop's font.
  open var font: UIFont? {
    get { textEditor.font }
    set { textEditor.font = newValue }
  }

  /// The colour of all the text.
  open var textColor: UIColor? {
    get { textEditor.textColor }
    set { textEditor.textColor = newValue }
  }

  /// Where text that is shorter than the field sits.
  open var textAlignment: NSTextAlignment {
    get { textEditor.alignment }
    set { textEditor.alignment = newValue }
  }

  /// What is drawn around the field. The default is nothing.
  open var borderStyle = BorderStyle.none { didSet { borderStyle.apply(to: self) } }

  open override var accessibilityLabel: String? {
    get { super.accessibilityLabel ?? placeholder }
    set { super.accessibilityLabel = newValue }
  }

  // MARK: What the user can do

  /// Whether the field is being typed in.
  public var isEditing: Bool { isFirstResponder }

  open override var isEnabled: Bool {
    willSet { if !newValue { resignFirstResponder() } }
    didSet { line.alpha = isEnabled ? 1 : 0.5 }
  }

  /// Whether styles can be pasted and dropped, and Ctrl+B, I and U work.
  open var allowsEditingTextAttributes: Bool {
    get { textEditor.allowsStyles }
    set { textEditor.allowsStyles = newValue }
  }

  /// Whether the text is shown as dots, and can be neither copied nor dragged.
  open var isSecureTextEntry: Bool {
    get { textEditor.isSecure }
    set { textEditor.isSecure = newValue }
  }

  // MARK: Editing

  open func insertText(_ text: String) { textEditor.typing.insert(text) }

  open func deleteBackward() { textEditor.keyboard.deleteBackward() }

  open func caretRect(for position: UITextPosition) -> CGRect { textEditor.caretRect(for: position) }

  /// Does what Ctrl+X does.
  open func cut(_ sender: Any?) { textEditor.cutSelection() }

  /// Does what Ctrl+C does.
  open func copy(_ sender: Any?) { textEditor.copySelection() }

  /// Does what Ctrl+V does.
  open func paste(_ sender: Any?) { textEditor.pasting.pasteFromClipboard() }

  /// Does what Ctrl+A does.
  open func selectAll(_ sender: Any?) { textEditor.select(TextSelection(textEditor.document.range)) }

  open override func canPaste(_ itemProviders: [NSItemProvider]) -> Bool {
    textEditor.pasting.canPaste(itemProviders)
  }

  open override func paste(itemProviders: [NSItemProvider]) { textEditor.pasting.paste(itemProviders) }

  // MARK: Input

  open override var canBecomeFirstResponder: Bool { isEnabled }

  @discardableResult
  open override func becomeFirstResponder() -> Bool {
    textEditor.takeFocus(by: super.becomeFirstResponder) {
      delegate?.textFieldShouldBeginEditing(self) != false
    } then: {
      delegate?.textFieldDidBeginEditing(self)
      announce(.editingDidBegin, as: Self.textDidBeginEditingNotification)
    }
  }

  @discardableResult
  open override func resignFirstResponder() -> Bool {
    textEditor.giveUpFocus(by: super.resignFirstResponder) {
      delegate?.textFieldShouldEndEditing(self) != false
    } then: {
      delegate?.textFieldDidEndEditing(self)
      announce(.editingDidEnd, as: Self.textDidEndEditingNotification)
    }
  }

  open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    let unused = textEditor.keyboard.handle(presses)
    if !unused.isEmpty { super.pressesBegan(unused, with: event) }
  }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    textEditor.pointer.began(touches, with: event)
  }

  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    textEditor.pointer.moved(touches)
  }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    textEditor.pointer.ended()
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    textEditor.pointer.cancelled()
  }

  private func announce(_ event: Event, as name: Notification.Name) {
    sendActions(for: event)
    NotificationCenter.default.post(name: name, object: self)
  }

  // MARK: Layout

  open override func layoutSubviews() {
    line.frame = bounds.insetBy(dx: min(borderStyle.padding.width, bounds.width / 2), dy: 0)
    line.setNeedsLayout()
  }

  open override var intrinsicContentSize: CGSize {
    let text = textEditor.display.fittingSize(width: 0)
    let width = max(text.width, line.placeholder.intrinsicContentSize.width + TextLineView.caretRoom * 2)
    return CGSize(
      width: width + borderStyle.padding.width * 2, height: text.height + borderStyle.padding.height * 2)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }
}

extension UITextField: TextControl {
  var isTextEditable: Bool {
    get { isEnabled }
    set { isEnabled = newValue }
  }

  func shouldReplace(_ range: Range<Int>, with text: String) -> Bool {
    delegate?.textField(self, shouldChangeCharactersIn: NSRange(range), replacementString: text) != false
  }

  func shouldOpen(_: URL, in _: Range<Int>) -> Bool { false }

  func returnWasPressed() {
    guard delegate?.textFieldShouldReturn(self) != false else { return }
    sendActions(for: [.editingDidEndOnExit, .primaryActionTriggered])
  }

  func contentsDidChange() { invalidateIntrinsicContentSize() }

  func textWasEdited() { announce(.editingChanged, as: Self.textDidChangeNotification) }

  func selectionDidChange() { delegate?.textFieldDidChangeSelection(self) }
}

extension UITextField.BorderStyle {
  fileprivate var padding: CGSize { self == .none ? .zero : CGSize(width: 7, height: 6) }

  @MainActor fileprivate func apply(to field: UITextField) {
    field.layer.borderWidth = self == .none ? 0 : 1
    field.layer.borderColor = (self == .line ? UIColor.label : .systemGray3).cgColor
    field.layer.cornerRadius = self == .roundedRect ? 6 : 0
    if self == .roundedRect, field.backgroundColor == nil { field.backgroundColor = .systemBackground }
    field.setNeedsLayout()
    field.invalidateIntrinsicContentSize()
  }
}

extension UITextField: TextInputView {
  package var inputClient: any TextInputClient { textEditor.typing }
}
