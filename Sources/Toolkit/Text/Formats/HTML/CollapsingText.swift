import DragKitControls

/// Text that is being built by HTML's rules: spaces collapse, and blocks take lines of their own.
struct CollapsingText {
  /// What becomes of the spaces and line breaks in some words.
  enum Spacing {
    case collapsed, keptLines, kept
  }

  /// How things stood where a box began.
  struct BoxStart {
    fileprivate let length: Int
    fileprivate let gap: Gap
    fileprivate let line: Int
    fileprivate let holdsLine: Bool
  }

  /// What is written ahead of the next words, if any come.
  fileprivate enum Gap: Equatable {
    case none, line
    case space(TextStyle)
    /// A space, unless there is one already or punctuation has no use for it.
    case parting
  }

  private enum Position {
    case lineStart, afterMarker, cellStart, afterWords
  }

  private static let spaces: Set<Unicode.Scalar> = [" ", "\t", "\n", "\r", "\u{C}"]
  private static let unpartedAfter = Set(" \t\u{A0}([{“‘".utf16)
  private static let unpartedBefore = Set(" \t\u{A0}.,;:!?)]}”’".utf16)

  private(set) var text = RichText()
  private var gap = Gap.none
  private var position = Position.lineStart
  private var line = 0
  /// Whether an inline box has begun and has no words yet, so that a block in it stays on the line.
  private var holdsLine = false

  var isWithinLine: Bool { position == .afterWords && gap != .line }

  // MARK: Words

  mutating func add(_ words: String, style: TextStyle, spacing: Spacing) {
    let lines = words.unicodeScalars.split(omittingEmptySubsequences: false) {
      $0 == "\n" && spacing != .collapsed
    }
    for (index, line) in lines.enumerated() {
      if index > 0 { breakLine(style: style) }
      if spacing == .kept { write(String(line), style: style) } else { addCollapsing(line, style: style) }
    }
  }

  /// Keeps the next words from running into the last.
  mutating func partWords() {
    if position == .afterWords, gap == .none { gap = .parting }
  }

  private mutating func addCollapsing(_ line: Substring.UnicodeScalarView, style: TextStyle) {
    if line.first.map(Self.spaces.contains) == true { addSpace(style: style) }
    write(
      line.split(whereSeparator: Self.spaces.contains).map(String.init).joined(separator: " "), style: style)
    if line.last.map(Self.spaces.contains) == true { addSpace(style: style) }
  }

  private mutating func addSpace(style: TextStyle) {
    if position == .afterWords, gap == .none || gap == .parting { gap = .space(style) }
  }

  // MARK: Lines

  mutating func breakLine(style: TextStyle) {
    startOwedLine()
    gap = .none
    holdsLine = false
    startLine(after: style)
  }

  /// Ends the line for good, unless it is empty.
  mutating func endLine(style: TextStyle) {
    gap = .none
    if position != .lineStart { breakLine(style: style) }
  }

  /// Notes where a block begins or ends. One that opens a list's item or a cell stays on that line.
  mutating func partBlocks() {
    guard position == .afterWords else { return }
    if holdsLine { partWords() } else { gap = .line }
  }

  /// Ends a list's item or a table's row, which has a line even if it has no words.
  mutating func endEntry() {
    if position != .lineStart { position = text.isEmpty ? .lineStart : .afterWords }
    partBlocks()
  }

  mutating func addMarker(_ marker: String, style: TextStyle) {
    guard !marker.isEmpty else { return }
    if position == .afterMarker { endEntry() }
    write(marker, style: style.bare)
    position = .afterMarker
  }

  /// Cells are parted by tabs. A paragraph that ends a cell does not end the row.
  mutating func startCell(isFirst: Bool, tabs: Int, style: TextStyle) {
    if isFirst {
      partBlocks()
      startOwedLine()
    } else {
      gap = .none
    }
    write(String(repeating: "\t", count: tabs), style: style.bare)
    if tabs > 0 || position == .lineStart { position = .cellStart }
  }

  // MARK: Boxes

  /// Begins a box that lies within the line, or one that lies elsewhere and so breaks it only if it has words.
  mutating func startBox(isInline: Bool) -> BoxStart {
    defer { holdsLine = holdsLine || isInline }
    return BoxStart(length: text.length, gap: gap, line: gap == .line ? line + 1 : line, holdsLine: holdsLine)
  }

  mutating func endBox(_ start: BoxStart, isInline: Bool) {
    if text.length == start.length {
      if gap == .line || gap == .parting { gap = start.gap }
      holdsLine = start.holdsLine
    } else if isInline, gap == .line, line == start.line {
      gap = .parting
    }
  }

  // MARK: Writing

  private mutating func write(_ words: String, style: TextStyle) {
    guard let first = words.utf16.first else { return }
    startOwedLine()
    if position == .lineStart, let item = style.listItem { text.append(item.indent.utf16, style: style.bare) }
    if case .space(let spaceStyle) = gap {
      text.append(" ".utf16, style: spaceStyle)
    } else if gap == .parting, !Self.unpartedBefore.contains(first),
      text.units.last.map(Self.unpartedAfter.contains) == false
    {
      text.append(" ".utf16, style: style.bare)
    }
    text.append(words.utf16, style: style)
    gap = .none
    position = .afterWords
    holdsLine = false
  }

  private mutating func startOwedLine() {
    guard gap == .line else { return }
    gap = .none
    startLine(after: TextStyle(alignment: text.runs.last?.style.alignment))
  }

  private mutating func startLine(after style: TextStyle) {
    text.append([RichText.newline], style: style)
    position = .lineStart
    line += 1
  }
}

extension TextStyle {
  /// The style of what only lays words out, and is no part of a link or a picture.
  fileprivate var bare: TextStyle {
    var style = self
    (style.link, style.attachment) = (nil, nil)
    (style.underline, style.strikethrough) = ([], [])
    return style
  }
}
