extension String {
  /// The HTML that shows this text as it is. It can also stand between an attribute's quotes.
  package var escapedAsHTML: String {
    let escapes: [Unicode.Scalar: String] = [
      "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "\n": "<br>",
    ]
    return unicodeScalars.map { escapes[$0] ?? String($0) }.joined()
  }
}
