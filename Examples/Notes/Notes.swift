import SampleKit

@main final class Notes: UIResponder, SampleApp {
  let windowSize = CGSize(width: 720, height: 460)

  func makeController() -> UIViewController { NotesController() }
}

/// A search field above two notes. None of their drags or drops needs a delegate.
final class NotesController: UIViewController, UITextViewDelegate {
  private static let margin: CGFloat = 16

  private let search = UITextField()
  private let result = UILabel("", size: 14, color: .secondaryLabel, alignment: .right)
  private let notes = [UITextView(note: .trip, named: "Trip"), UITextView(note: .packing, named: "Packing")]

  override func viewDidLoad() {
    title = "Notes"
    view.backgroundColor = .systemGroupedBackground
    search.placeholder = "Search, or drop some words here"
    search.borderStyle = .roundedRect
    search.addAction(UIAction { [unowned self] _ in searchDidChange() }, for: .editingChanged)
    for note in notes { note.delegate = self }
    ([search, result] + notes).forEach(view.addSubview)
  }

  override func viewDidLayoutSubviews() {
    let area = view.bounds.insetBy(dx: Self.margin, dy: Self.margin)
    let (bar, rest) = area.divided(atDistance: search.intrinsicContentSize.height, from: .minYEdge)
    let width = (area.width - Self.margin) / 2
    let page = rest.inset(by: UIEdgeInsets(top: Self.margin))
    search.frame = bar.divided(atDistance: width, from: .minXEdge).slice
    result.frame = bar.divided(atDistance: width, from: .maxXEdge).slice
    notes[0].frame = page.divided(atDistance: width, from: .minXEdge).slice
    notes[1].frame = page.divided(atDistance: width, from: .maxXEdge).slice
  }

  func textViewDidChange(_ textView: UITextView) {
    report("\(textView.accessibilityLabel ?? ""): \(textView.text.replacing("\n", with: "¶"))")
    countMatches()
  }

  private func searchDidChange() {
    report("Search: \(search.text ?? "")")
    countMatches()
  }

  private func countMatches() {
    let words = search.text?.lowercased() ?? ""
    let counts = notes.map {
      "\($0.text.lowercased().ranges(of: words).count) in \($0.accessibilityLabel ?? "")"
    }
    result.text = words.isEmpty ? nil : counts.joined(separator: ", ")
  }
}

extension UITextView {
  fileprivate convenience init(note: NSAttributedString, named name: String) {
    self.init(frame: .zero)
    accessibilityLabel = name
    allowsEditingTextAttributes = true
    textContainerInset = UIEdgeInsets(top: 12, left: 9, bottom: 12, right: 9)
    backgroundColor = .secondarySystemGroupedBackground
    layer.cornerRadius = 10
    attributedText = note
  }
}
