internal import DragKitCGTK
import DragKitGeometry
import DragKitViews
import Foundation

/// The values of CSS that rich text has a use for. Each reader returns `nil` for what it does not know.
enum CSS {
  static let alignments: [String: NSTextAlignment] = [
    "left": .left, "center": .center, "right": .right, "justify": .justified,
  ]

  private static let desktopFamilies: Set = [
    "sans-serif", "system-ui", "ui-sans-serif", "-apple-system", "inherit",
  ]

  /// Returns the properties of a `style` attribute, in lower case, with their values.
  static func declarations(in style: String) -> [(property: String, value: String)] {
    style.split(separator: ";").compactMap { declaration in
      let parts = declaration.prefix { $0 != "!" }.split(separator: ":", maxSplits: 1)
      let trimmed = parts.map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }
      return trimmed.count == 2 ? (trimmed[0].lowercased(), trimmed[1]) : nil
    }
  }

  static func weight(_ value: String) -> UIFont.Weight? {
    switch value {
    case "bold", "bolder": .bold
    case "normal": .regular
    case "lighter": .light
    default: Int(value).map(UIFont.Weight.init(hundreds:))
    }
  }

  /// Returns the first family of a list, or `nil` if that asks for the desktop's.
  static func family(_ list: String) -> String? {
    let first = list.prefix { $0 != "," }.trimmingCharacters(in: CharacterSet(charactersIn: "\"' "))
    return first.isEmpty || desktopFamilies.contains(first.lowercased()) ? nil : first
  }

  /// Returns a length in points of a view, which are CSS's pixels.
  static func length(_ value: String, em: CGFloat) -> CGFloat? {
    let units: [String: CGFloat] = ["px": 1, "pt": 96 / 72, "em": em, "%": em / 100]
    let digits = value.prefix { $0.isNumber || $0 == "." }
    guard let number = Double(digits), let unit = units[String(value.dropFirst(digits.count))] else {
      return nil
    }
    return (CGFloat(number) * unit * 10).rounded() / 10
  }

  static func color(_ value: String) -> RGBA? {
    var color = GdkRGBA()
    guard gdk_rgba_parse(&color, value) != 0 else { return nil }
    return RGBA(CGFloat(color.red), CGFloat(color.green), CGFloat(color.blue), CGFloat(color.alpha))
  }
}
