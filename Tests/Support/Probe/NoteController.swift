import DragKit

/// A rich text view, 300 points high, over a field and a secure field of 50 each. It reports every change.
final class NoteController: UIViewController, UITextViewDelegate {
  private let note = UITextView(frame: CGRect(x: 0, y: 0, width: 400, height: 300))
  private let script: Script

  init(_ script: Script) {
    self.script = script
    super.init(nibName: nil, bundle: nil)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    let markup = Data((script.note ?? "").utf8)
    note.attributedText = try! NSAttributedString.object(
      withItemProviderData: markup, typeIdentifier: "public.html")
    if script.isMonospaced == true { note.font = .monospacedSystemFont(ofSize: 20, weight: .regular) }
    note.allowsEditingTextAttributes = true
    note.isEditable = script.isReadOnly != true
    note.accessibilityLabel = "Note"
    note.delegate = self
    view.addSubview(note)
    addField("Name", at: 300)
    addField("PIN", at: 350).isSecureTextEntry = true
  }

  func textViewDidChange(_ textView: UITextView) {
    var bold = ""
    var links: [String: String] = [:]
    var pictures: [Int] = []
    let text: NSAttributedString = note.attributedText
    text.enumerateAttributes(in: NSRange(0..<text.length)) { attributes, range, _ in
      let words = text.attributedSubstring(from: range).string
      if (attributes[.font] as? UIFont)?.fontDescriptor.symbolicTraits.contains(.traitBold) == true {
        bold += words
      }
      if let link = attributes[.link] as? URL { links[link.absoluteString, default: ""] += words }
      if let image = (attributes[.attachment] as? NSTextAttachment)?.image {
        pictures.append(Int(image.size.width))
      }
    }
    emit("note", ["text": text.string, "bold": bold, "links": links, "pictures": pictures])
  }

  func scrollViewDidScroll(_ scrollView: UIScrollView) {
    if scrollView.bounds.maxY >= scrollView.contentSize.height { emit("scrolledToEnd") }
  }

  @discardableResult
  private func addField(_ name: String, at y: CGFloat) -> UITextField {
    let field = UITextField(frame: CGRect(x: 0, y: y, width: 400, height: 50))
    field.placeholder = name
    field.borderStyle = .roundedRect
    field.addAction(
      UIAction { [unowned field] _ in emit("return", ["text": field.text ?? ""]) }, for: .editingDidEndOnExit)
    view.addSubview(field)
    return field
  }
}
