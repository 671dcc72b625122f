import DragKitControls
import DragKitGeometry
import DragKitItems
import DragKitLayout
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

  /// When a view at the side of a field is shown.
  public enum ViewMode: Int, Sendable {
    case never, whileEditing, unlessEditing, always
  }

  /// Why editing has ended.
  public enum DidEndEditingReason: Int, Sendable {
    case committed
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
  private let placeholderLabel = UILabel()
  private lazy var clearButton = ClearButton { [weak self] in self?.clear() }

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
    placeholderLabel.keepsStyles = true
    placeholderLabel.textColor = .placeholderText
    addSubview(placeholderLabel)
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
    get { placeholderLabel.text }
    set {
      placeholderLabel.text = newValue
      contentsDidChange()
    }
  }

  /// The same with its styles. Where it has no font, the field's is used.
  open var attributedPlaceholder: NSAttributedString? {
    get { placeholderLabel.attributedText }
    set {
      placeholderLabel.attributedText = newValue
      contentsDidChange()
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

  /// Whether a font from `UIFontMetrics` follows changes of the desktop's font. That of a text style always does.
  open var adjustsFontForContentSizeCategory: Bool {
    get { textEditor.display.rescalesFont }
    set {
      textEditor.display.rescalesFont = newValue
      placeholderLabel.adjustsFontForContentSizeCategory = newValue
    }
  }

  /// What is drawn around the field. The default is nothing.
  open var borderStyle = BorderStyle.none { didSet { borderStyle.apply(to: self) } }

  open override var accessibilityLabel: String? {
    get { super.accessibilityLabel ?? placeholder }
    set { super.accessibilityLabel = newValue }
  }

  // MARK: Views at the sides

  /// When a field that has text shows a cross which empties it. A right view that is shown takes its place.
  open var clearButtonMode = ViewMode.never { didSet { contentsDidChange() } }
  /// A view before the text, which is on the right in a right-to-left language.
  open var leftView: UIView? { didSet { removeSideView(oldValue) } }
  /// When that view is shown.
  open var leftViewMode = ViewMode.never { didSet { contentsDidChange() } }
  /// A view after the text.
  open var rightView: UIView? { didSet { removeSideView(oldValue) } }
  /// When that view is shown.
  open var rightViewMode = ViewMode.never { didSet { contentsDidChange() } }

  private func removeSideView(_ view: UIView?) {
    if view?.superview === self, view !== leftView, view !== rightView { view?.removeFromSuperview() }
    contentsDidChange()
  }

  /// Empties the field as an edit by the user, if the delegate agrees.
  package func clear() {
    guard isEnabled, delegate?.textFieldShouldClear(self) != false else { return }
    textEditor.replace(textEditor.document.range, with: RichText())
  }

  // MARK: What the user can do

  /// Whether the field is emptied when editing begins, if the delegate agrees.
  open var clearsOnBeginEditing = false

  /// Whether the field is being typed in.
  open var isEditing: Bool { isFirstResponder }

  open override var isEnabled: Bool {
    willSet { if !newValue { resignFirstResponder() } }
    didSet {
      for view in [line, placeholderLabel] { view.alpha = isEnabled ? 1 : 0.5 }
      setNeedsLayout()
    }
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

  /// What is shown at the foot of the window during editing, such as a picker. Keys type all the same.
  open var inputView: UIView?
  /// What is shown above that, such as a bar with Done.
  open var inputAccessoryView: UIView?

  /// Shows the present input views, if they were changed during editing.
  open func reloadInputViews() { textEditor.reloadInputViews() }

  open override var canBecomeFirstResponder: Bool { isEnabled }

  @discardableResult
  open override func becomeFirstResponder() -> Bool {
    textEditor.takeFocus(by: super.becomeFirstResponder) {
      delegate?.textFieldShouldBeginEditing(self) != false
    } then: {
      if clearsOnBeginEditing { clear() }
      contentsDidChange()
      delegate?.textFieldDidBeginEditing(self)
      announce(.editingDidBegin, as: Self.textDidBeginEditingNotification)
    }
  }

  @discardableResult
  open override func resignFirstResponder() -> Bool {
    textEditor.giveUpFocus(by: super.resignFirstResponder) {
      delegate?.textFieldShouldEndEditing(self) != false
    } then: {
      contentsDidChange()
      delegate?.textFieldDidEndEditing(self, reason: .committed)
      announce(.editingDidEnd, as: Self.textDidEndEditingNotification)
    }
  }

  open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    let unused = textEditor.keyboard.handle(presses)
    guard !unused.isEmpty else { return }
    if let picker = inputControl(for: unused) {
      picker.pressesBegan(unused, with: event)
    } else {
      super.pressesBegan(unused, with: event)
    }
  }

  /// Tab ends the editing and so cannot reach the input view. Up and Down, which one line has no use for, go there.
  private func inputControl(for presses: Set<UIPress>) -> UIView? {
    let isVertical = presses.allSatisfy { [.keyboardUpArrow, .keyboardDownArrow].contains($0.key?.keyCode) }
    guard isVertical, isEditing, let inputView, inputView.window != nil else { return nil }
    let controls = inputView.reachableViews.filter { $0 is UIControl }
    // A date picker is a control, and so is each of its wheels.
    return controls.first { outer in !controls.contains { $0 !== outer && $0.isDescendant(of: outer) } }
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

  open override func didMoveToWindow() { textEditor.reloadInputViews() }

  private func announce(_ event: Event, as name: Notification.Name) {
    sendActions(for: event)
    NotificationCenter.default.post(name: name, object: self)
  }

  // MARK: Layout

  /// Returns the area of the text while it is not edited.
  open func textRect(forBounds bounds: CGRect) -> CGRect { areaBetweenSideViews(in: bounds) }

  /// Returns the area of the text while it is edited.
  open func editingRect(forBounds bounds: CGRect) -> CGRect { areaBetweenSideViews(in: bounds) }

  /// Returns the area of the placeholder, which by default is the text's.
  open func placeholderRect(forBounds bounds: CGRect) -> CGRect { presentTextRect(in: bounds) }

  /// Returns the frame of the left view.
  open func leftViewRect(forBounds bounds: CGRect) -> CGRect {
    frame(ofSize: leftView?.sizeBesideText ?? .zero, atStart: true, of: bounds)
  }

  /// Returns the frame of the right view.
  open func rightViewRect(forBounds bounds: CGRect) -> CGRect {
    frame(ofSize: rightView?.sizeBesideText ?? .zero, atStart: false, of: bounds)
  }

  /// Returns the frame of the clear button.
  open func clearButtonRect(forBounds bounds: CGRect) -> CGRect {
    let size = CGSize(width: ClearButton.side, height: min(ClearButton.side, bounds.height))
    return frame(ofSize: size, atStart: false, of: bounds.insetBy(dx: min(3, bounds.width / 2), dy: 0))
  }

  open override func layoutSubviews() {
    place(leftView, in: showsLeftView ? leftViewRect(forBounds: bounds) : nil)
    place(rightView, in: showsRightView ? rightViewRect(forBounds: bounds) : nil)
    place(clearButton, in: showsClearButton ? clearButtonRect(forBounds: bounds) : nil)
    for view in [line, placeholderLabel] { view.semanticContentAttribute = semanticContentAttribute }
    UIView.performWithoutAnimation {
      line.frame = alignedLine(in: presentTextRect(in: bounds))
      let area = alignedLine(in: placeholderRect(forBounds: bounds))
      placeholderLabel.frame = area.insetBy(dx: min(TextLineView.caretRoom, area.width / 2), dy: 0)
    }
    line.setNeedsLayout()
    textEditor.inputPanel?.place()
  }

  private func place(_ view: UIView?, in frame: CGRect?) {
    guard let view else { return }
    guard let frame else {
      if view.superview === self { view.removeFromSuperview() }
      return
    }
    view.translatesAutoresizingMaskIntoConstraints = true
    view.frame = frame
    if view.superview !== self { addSubview(view) }
  }

  private func updatePlaceholder() {
    placeholderLabel.isHidden = hasText
    if placeholderLabel.font != font { placeholderLabel.font = font }
    placeholderLabel.textAlignment = textAlignment
  }

  open override var intrinsicContentSize: CGSize {
    let text = textEditor.display.fittingSize(width: 0)
    let width = max(text.width, placeholderLabel.intrinsicContentSize.width + TextLineView.caretRoom * 2)
    let margins = marginsOfText
    let sideViews = [showsLeftView ? leftView : nil, showsRightView ? rightView : nil]
    let heights = sideViews.compactMap { $0?.sizeBesideText.height }
    return CGSize(
      width: width + margins.width,
      height: heights.reduce(text.height + margins.height + borderStyle.padding.height * 2, max))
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

  func contentsDidChange() {
    updatePlaceholder()
    setNeedsLayout()
    invalidateIntrinsicContentSize()
  }

  func textWasEdited() { announce(.editingChanged, as: Self.textDidChangeNotification) }

  func selectionDidChange() { delegate?.textFieldDidChangeSelection(self) }
}

extension UITextField.BorderStyle {
  var padding: CGSize { self == .none ? .zero : CGSize(width: 7, height: 6) }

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
