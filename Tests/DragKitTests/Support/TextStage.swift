/// A window with two text views and a field, in a monospaced font, and a source of other items.
@MainActor final class TextStage {
  let driver: DragDriver
  let note = UITextView(frame: CGRect(0, 0, 300, 200))
  let other = UITextView(frame: CGRect(320, 0, 300, 200))
  let field = UITextField(frame: CGRect(0, 220, 300, 40))
  let source = SourceView(CGRect(320, 220, 60, 40))

  init(_ text: String = "", other otherText: String = "") {
    let controller = UIViewController()
    [note, other, field, source].forEach(controller.view.addSubview)
    for view in [note, other] { view.font = .monospacedSystemFont(ofSize: 16, weight: .regular) }
    note.text = text
    other.text = otherText
    driver = DragDriver(controller)
  }

  /// Has the keys go to a control, with a range of it selected.
  func select(_ range: Range<Int>, in chosen: (any UIView & UITextInput)? = nil) {
    let control = chosen ?? note
    control.becomeFirstResponder()
    control.selectedTextRange = control.textRange(
      from: control.position(range.lowerBound), to: control.position(range.upperBound))
  }

  /// Selects a range, and lifts it by its first character.
  func lift(_ range: Range<Int>, in chosen: (any UIView & UITextInput)? = nil) throws -> DragDriver.Drag {
    let control = chosen ?? note
    select(range, in: control)
    return try driver.lift(at: control.point(on: range.lowerBound), in: control)
  }

  func lift(_ providers: NSItemProvider...) throws -> DragDriver.Drag {
    source.makeItems = { _ in providers.map(UIDragItem.init) }
    return try driver.lift(source)
  }

  /// Drops a drag at an offset, and sees the drop through.
  func drop(_ drag: DragDriver.Drag, at offset: Int, in chosen: (any UIView & UITextInput)? = nil)
    async throws
  {
    let control = chosen ?? note
    drag.move(to: control.point(at: offset), in: control)
    drag.drop()
    try await driver.settle()
  }

  func press(_ character: Character) { driver.press(character, modifiers: .control) }
}

extension UITextInput {
  func position(_ offset: Int) -> UITextPosition { position(from: beginningOfDocument, offset: offset)! }

  /// Returns a point at the caret of an offset.
  func point(at offset: Int) -> CGPoint { caretRect(for: position(offset)).center }

  /// Returns a point on the character after an offset.
  func point(on offset: Int) -> CGPoint { point(at: offset).offset(by: CGPoint(2, 0)) }

  func offsets(of range: UITextRange) -> Range<Int> {
    offset(from: beginningOfDocument, to: range.start)..<offset(from: beginningOfDocument, to: range.end)
  }

  var selection: Range<Int> { offsets(of: selectedTextRange!) }
}

extension NSAttributedString {
  convenience init(_ parts: [(String, [Key: Any])]) {
    let whole = NSMutableAttributedString(string: "")
    for (text, attributes) in parts { whole.append(NSAttributedString(string: text, attributes: attributes)) }
    self.init(attributedString: whole)
  }

  static func html(_ markup: String) throws -> NSAttributedString {
    try object(withItemProviderData: markup.bytes, typeIdentifier: UTType.html.identifier)
  }

  /// The HTML that other programs are given.
  @MainActor func writtenHTML() async throws -> String {
    try await NSItemProvider(object: self).loadDataRepresentation(for: .html).text
  }

  /// The text as another DragKit app gets it.
  @MainActor func passedToAnotherApp() async throws -> NSAttributedString {
    let archive = try await NSItemProvider(object: self).loadDataRepresentation(for: .dragKitRichText)
    return try await NSItemProvider(archive, as: .dragKitRichText).loadObject(
      ofClass: NSAttributedString.self)
  }

  func style(at offset: Int) -> TextStyle { TextStyle(attributes(at: offset, effectiveRange: nil)) }

  /// The characters that have a style.
  func words(where hasStyle: (TextStyle) -> Bool) -> String {
    let text = RichText(self)
    return text.runs.filter { hasStyle($0.style) }.map { text.string(in: $0.range) }.joined()
  }

  var boldWords: String { words { $0.font?.isBold == true } }
}
