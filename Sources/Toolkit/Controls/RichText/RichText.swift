import DragKitViews
import Foundation

/// Text and its styles, as a value. Offsets count UTF-16 code units.
package struct RichText: Equatable, Sendable {
  /// A stretch in one style. It is never empty, and never has the style of its neighbour.
  package struct Run: Equatable, Sendable {
    package var range: Range<Int>
    package let style: TextStyle
  }

  package static let attachmentCharacter = "\u{FFFC}"
  package static let newline = UInt16(UInt8(ascii: "\n"))

  package private(set) var units: [UInt16] = []
  package private(set) var runs: [Run] = []

  package init() {}

  package init(_ string: String, style: TextStyle = TextStyle()) { append(string.utf16, style: style) }

  package init(joining parts: some Sequence<RichText>) {
    for part in parts { append(part) }
  }

  package var length: Int { units.count }
  package var isEmpty: Bool { units.isEmpty }
  package var string: String { String(utf16: units[...]) }

  package func string(in range: Range<Int>) -> String { String(utf16: units[range]) }

  /// Returns the run that holds a character, or `nil` if there is none at that offset.
  package func run(at offset: Int) -> Run? {
    units.indices.contains(offset) ? runs[runs.partitionPoint { $0.range.upperBound > offset }] : nil
  }

  package subscript(range: Range<Int>) -> RichText {
    guard range != units.indices else { return self }
    var part = RichText()
    let first = runs.partitionPoint { $0.range.upperBound > range.lowerBound }
    for run in runs[first...].prefix(while: { $0.range.lowerBound < range.upperBound }) {
      part.append(units[run.range.clamped(to: range)], style: run.style)
    }
    return part
  }

  /// The range of each paragraph, with the newline that ends it. The last has none, and may be empty.
  package var paragraphs: [Range<Int>] {
    var ranges: [Range<Int>] = []
    var start = 0
    while let end = units[start...].firstIndex(of: Self.newline) {
      ranges.append(start..<end + 1)
      start = end + 1
    }
    return ranges + [start..<length]
  }

  /// The text less the LF or CRLF at its end.
  package var withoutLineEnding: RichText {
    guard units.last == Self.newline else { return self }
    let hasReturn = units.dropLast().last == UInt16(UInt8(ascii: "\r"))
    return self[0..<length - (hasReturn ? 2 : 1)]
  }

  package mutating func append(_ other: RichText) {
    guard !isEmpty else {
      self = other
      return
    }
    for run in other.runs { append(other.units[run.range], style: run.style) }
  }

  package mutating func append(_ more: some Sequence<UInt16>, style: TextStyle) {
    let start = length
    units.append(contentsOf: more)
    guard length > start else { return }
    if let last = runs.last, last.style == style {
      runs[runs.count - 1].range = last.range.lowerBound..<length
    } else {
      runs.append(Run(range: start..<length, style: style))
    }
  }

  /// Returns the same characters, with each style changed.
  package func restyled(_ change: (inout TextStyle) -> Void) -> RichText {
    var text = RichText()
    text.units.reserveCapacity(length)
    text.runs.reserveCapacity(runs.count)
    for run in runs {
      var style = run.style
      change(&style)
      text.append(units[run.range], style: style)
    }
    return text
  }

  /// Returns the same styles, with the characters of each run changed.
  package func rewritten(_ change: (String) -> String) -> RichText {
    RichText(joining: runs.map { RichText(change(string(in: $0.range)), style: $0.style) })
  }

  /// The text with a space for each line break.
  package var onOneLine: RichText {
    guard units.contains(where: { Unicode.Scalar($0)?.isNewline == true }) else { return self }
    return rewritten(\.onOneLine)
  }
}

extension RichText {
  package init(_ source: NSAttributedString) {
    let units = Array(source.string.utf16)
    var text = RichText()
    source.enumerateAttributes(in: NSRange(units.indices), options: .longestEffectiveRangeNotRequired) {
      attributes, range, _ in
      text.append(units[range.lowerBound..<range.upperBound], style: TextStyle(attributes))
    }
    self = text
  }

  /// Returns the text for an app, with the attributes that it inherits from its view.
  package func attributedString(inheriting base: TextStyle = TextStyle()) -> NSAttributedString {
    // Foundation's `append` takes time in proportion to all that is there already.
    let result = NSMutableAttributedString(string: string)
    var previous: (style: TextStyle, count: Int)?
    var lastLink: (url: URL, object: NSURL)?
    for run in runs {
      var attributes = run.style.inheriting(from: base).attributes
      if let url = run.style.link {
        // Foundation would parse the address again for each of a link's runs.
        if lastLink?.url != url { lastLink = (url, url as NSURL) }
        attributes[.link] = lastLink?.object
      }
      if let previous, previous.count == attributes.count, run.style.hasOthers, previous.style.hasOthers {
        attributes[CFEqualWorkaround.padding] = 0
      }
      result.setAttributes(attributes, range: NSRange(run.range))
      previous = (run.style, attributes.count)
    }
    return result
  }
}

extension RandomAccessCollection where Index == Int {
  /// Returns the first index whose element passes a test that every later element passes too, or else the end.
  ///
  /// - Complexity: O(log *n*).
  package func partitionPoint(where passes: (Element) -> Bool) -> Int {
    var candidates = startIndex..<endIndex
    while !candidates.isEmpty {
      let middle = candidates.lowerBound + candidates.count / 2
      candidates = passes(self[middle]) ? candidates.lowerBound..<middle : middle + 1..<candidates.upperBound
    }
    return candidates.lowerBound
  }
}
