internal import DragKitCGTK
import DragKitGeometry
import DragKitViews
import Foundation

/// The values of CSS that rich text has a use for. Each reader returns `nil` for what it does not know.
enum CSS {
  static let alignments: [String: NSTextAlignment] = [
    "left": .left, "center": .center, "right": .right, "justify": .justified,
  ]

  private static let desktopFamilies: Set = ["sans-serif", "system-ui", "ui-sans-serif", "-apple-system"]
  private static let pixelsPerUnit: [String: CGFloat] = [
    "": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "rem": 16,
  ]
  private static let sizeScales: [String: CGFloat] = [
    "xx-small": 0.6, "x-small": 0.75, "small": 0.89, "medium": 1, "large": 1.2, "x-large": 1.5, "xx-large": 2,
    "xxx-large": 3,
  ]

  static func alignment(_ value: String) -> NSTextAlignment? {
    value == "start" ? .natural : alignments[String(value.trimmingPrefix("-webkit-").trimmingPrefix("-moz-"))]
  }

  static func weight(_ value: String) -> UIFont.Weight? {
    switch value {
    case "bold", "bolder": .bold
    case "normal", "lighter": .regular
    default: Int(value).map(UIFont.Weight.init(hundreds:))
    }
  }

  static func isItalic(_ value: String) -> Bool? {
    value == "italic" || value.hasPrefix("oblique") ? true : value == "normal" ? false : nil
  }

  /// Returns the family that stands for a list, given the desktop's.
  static func family(_ list: String, desktop: String) -> String? {
    let names = list.split(separator: ",").map {
      $0.trimmingCharacters(in: CharacterSet(charactersIn: "\"' \n"))
    }
    // A page's first choice for code is seldom installed, and its stand-in would not be of one width.
    if names.contains(where: { $0.lowercased().hasPrefix("monospace") }) { return "Monospace" }
    guard let first = names.first, !first.isEmpty, !first.contains("(") else { return nil }
    return desktopFamilies.contains(first.lowercased()) ? desktop : first
  }

  static func fontSize(_ value: String, parent: CGFloat, medium: CGFloat) -> CGFloat? {
    switch value {
    case "smaller": parent / 1.2
    case "larger": parent * 1.2
    default: sizeScales[value].map { $0 * medium } ?? length(value, em: parent).flatMap { $0 < 0 ? nil : $0 }
    }
  }

  /// Returns a length in points of a view, which are CSS's pixels. A percentage is one of `em`.
  static func length(_ value: some StringProtocol, em: CGFloat = 16) -> CGFloat? {
    let digits = value.prefix { $0.isNumber || $0 == "." || $0 == "-" }
    let unit = String(value.dropFirst(digits.count))
    let scale = unit == "em" ? em : unit == "%" ? em / 100 : pixelsPerUnit[unit]
    guard let number = Double(digits), let scale else { return nil }
    return CGFloat(number) * scale
  }

  static func color(_ value: String) -> RGBA? {
    var color = GdkRGBA()
    guard gdk_rgba_parse(&color, value) != 0 else { return nil }
    return RGBA(CGFloat(color.red), CGFloat(color.green), CGFloat(color.blue), CGFloat(color.alpha))
  }

  /// Splits text at each separator that is in no brackets or quotes, and leaves out comments and outer spaces.
  static func split(_ text: String, at isSeparator: (UInt8) -> Bool) -> [String] {
    var parts: [[UInt8]] = [[]]
    var rest = Array(text.utf8)[...]
    var closers: [UInt8] = []
    while let byte = rest.popFirst() {
      let isQuoted = closers.last != nil && closers.last != UInt8(ascii: ")")
      switch Unicode.Scalar(byte) {
      case _ where byte == closers.last: closers.removeLast()
      case _ where isQuoted: break
      case "(": closers.append(UInt8(ascii: ")"))
      case "\"", "'": closers.append(byte)
      case _ where !closers.isEmpty: break
      case "/" where rest.first == UInt8(ascii: "*"):
        rest = rest[(rest.dropFirst().firstRange(of: "*/".utf8)?.upperBound ?? rest.endIndex)...]
        continue
      case _ where isSeparator(byte):
        parts.append([])
        continue
      default: break
      }
      parts[parts.count - 1].append(byte)
    }
    return parts.map(trimmed).filter { !$0.isEmpty }
  }

  static func words(of value: String) -> [String] { split(value, at: isSpace) }

  static func trimmed(_ bytes: some BidirectionalCollection<UInt8>) -> String {
    guard let last = bytes.lastIndex(where: { !isSpace($0) }) else { return "" }
    return String(decoding: bytes[...last].drop(while: isSpace), as: UTF8.self)
  }

  private static func isSpace(_ byte: UInt8) -> Bool { byte <= UInt8(ascii: " ") }
}
