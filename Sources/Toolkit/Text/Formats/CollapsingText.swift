import DragKitControls

/// Text that is being built by HTML's rules: spaces collapse, and blocks take lines of their own.
struct CollapsingText {
  private static let spaces: Set<Unicode.Scalar> = [" ", "\t", "\n", "\r", "\u{C}"]

  private(set) var text = RichText()
  /// The style of a space that is written only if more words follow on the line.
  private var pendingSpace: TextStyle?
  private var isBreakPending = false
  /// Whether nothing has been written yet on the line, in the list's item or in the table's cell.
  private var isAtStart = true
  private var cellStart = 0

  mutating func add(_ words: String, style: TextStyle, keepingSpaces: Bool) {
    guard !keepingSpaces else { return write(words.replacing("\r\n", with: "\n"), style: style) }
    let parts = words.unicodeScalars.split(
      omittingEmptySubsequences: false, whereSeparator: Self.spaces.contains)
    for (index, part) in parts.enumerated() {
      if index > 0, !isAtStart { pendingSpace = pendingSpace ?? style }
      write(String(part), style: style)
    }
  }

  /// Writes a list item's bullet or number. A paragraph that opens the item stays on its line.
  mutating func addMarker(_ marker: String, style: TextStyle) {
    write(marker, style: style)
    isAtStart = true
  }

  /// Cells are parted by tabs. A paragraph that is alone in a cell does not end the row.
  mutating func startCell(isFirst: Bool, style: TextStyle) {
    defer { cellStart = text.length }
    guard !isFirst else { return }
    if text.length > cellStart { isBreakPending = false }
    pendingSpace = nil
    addMarker("\t", style: style)
  }

  /// Ends the line for good, unless it is empty.
  mutating func endLine(style: TextStyle) {
    isBreakPending = false
    if !isAtStart { write("\n", style: style) }
  }

  mutating func endBlock() {
    pendingSpace = nil
    if !isAtStart { isBreakPending = true }
  }

  private mutating func write(_ words: String, style: TextStyle) {
    guard !words.isEmpty else { return }
    if isBreakPending {
      text.append([RichText.newline], style: TextStyle(alignment: text.runs.last?.style.alignment))
    } else if let pendingSpace, words.first != "\n" {
      text.append(" ".utf16, style: pendingSpace)
    }
    text.append(words.utf16, style: style)
    pendingSpace = nil
    isBreakPending = false
    isAtStart = words.last == "\n"
  }
}
