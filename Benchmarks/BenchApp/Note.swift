import DragKit
import DragKitBenchKit

/// A file's text, with the caret in its middle.
final class Note: UIViewController, UITextViewDelegate {
  private let textView = UITextView()
  private let length: Int

  init(path: String) {
    let text = (try? String(contentsOfFile: path, encoding: .utf8)) ?? ""
    length = text.utf16.count
    textView.text = text
    super.init(nibName: nil, bundle: nil)
  }

  required init?(coder: NSCoder) { nil }

  override func loadView() { view = textView }

  override func viewDidAppear(_: Bool) {
    textView.delegate = self
    textView.becomeFirstResponder()
    textView.selectedRange = NSRange(location: length / 2, length: 0)
  }

  func textViewDidChange(_: UITextView) {
    let length = textView.offset(from: textView.beginningOfDocument, to: textView.endOfDocument)
    bench_emit("typed", "length", Double(length))
  }
}
