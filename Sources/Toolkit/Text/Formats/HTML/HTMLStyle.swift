import DragKitControls
import DragKitGeometry
import DragKitViews
import Foundation

/// How an HTML element is shown, from its tag, its `style` attribute and those around it. Style sheets are not read.
struct HTMLStyle {
  private static let pointSizes: ClosedRange<CGFloat> = 4...200

  var text = TextStyle()
  private(set) var display = Display(role: .block)
  /// Whether it floats, or is put at a place of its own.
  private(set) var isOutOfFlow = false
  private(set) var floats = false
  private(set) var spacing = CollapsingText.Spacing.collapsed
  private(set) var marker = ListMarker.bullet(atDepth: 0)
  /// How many lists it is or is in.
  private(set) var listCount = 0
  private(set) var isVisible = true
  private var isInBulletedList = false
  /// The size that is asked for, which the font has only within limits.
  private var size: CGFloat
  /// The role that each child is forced to have.
  private var roleOfItems: Display.Role?
  private let baseFont: UIFont

  init(baseFont: UIFont) {
    self.baseFont = baseFont
    size = baseFont.pointSize
  }

  /// Whether its own words can be seen. Those of its children may differ.
  var showsWords: Bool { isVisible && size > 1 }

  func inside(_ element: HTMLNode, named name: String, declaring own: Declarations) -> HTMLStyle {
    let cascade = Cascade(
      own: own, defaults: Declarations(defaultsOf: element, named: name, listCount: listCount))
    var style = self
    style.applyLayout(of: cascade)
    style.applyFont(of: cascade)
    if ListCounter.isList(name) {
      style.listCount += 1
      style.isInBulletedList = ListCounter.isBulleted(name)
    }
    style.applyText(of: cascade)
    style.applyLines(of: cascade)
    // Many pages raise these in a way of their own, and say that they are on the baseline.
    let script = ["sup": "super", "sub": "sub"][name] ?? own[.verticalAlign]
    if style.display.role == .inline { style.applyScript(script) }
    if name == "a", let address = element["href"] { style.text.link = Self.link(address) }
    return style
  }

  // Each of these starts from the parent's style.

  private mutating func applyLayout(of cascade: Cascade) {
    display = cascade.uninherited(.display, from: display, initially: .inline, read: Display.init)
    floats = cascade.uninherited(.float, from: floats, initially: false) { $0 == "left" || $0 == "right" }
    isOutOfFlow =
      floats
      || cascade.uninherited(.position, from: false, initially: false) { $0 == "absolute" || $0 == "fixed" }
    guard display.role != .contents, display.role != .none else { return }

    if roleOfItems == .inlineBox {
      (display.role, isOutOfFlow) = (.inlineBox, true)
    } else if roleOfItems == .block, display.role != .listItem {
      display.role = .block
    } else if isOutOfFlow, display.role == .inline {
      display.role = .inlineBox
    }
    // Items that lie side by side within a line, as in a badge, must not break it.
    let isColumn = cascade.own[.flexDirection]?.contains("column") == true
    roleOfItems =
      display.layout != .items ? nil : display.role == .inlineBox && !isColumn ? .inlineBox : .block
  }

  private mutating func applyFont(of cascade: Cascade) {
    let parent = text.font ?? baseFont
    let medium = baseFont.pointSize
    let given = cascade.inherited(.fontSize, from: size, initially: medium) {
      CSS.fontSize($0, parent: size, medium: medium)
    }
    // Under a size of zero, one that has to be worked out is there to be seen.
    size = given == 0 && cascade.own[.fontSize]?.contains("(") == true ? medium : given
    let font = parent.with(
      family: cascade.inherited(.fontFamily, from: parent.familyName, initially: baseFont.familyName) {
        CSS.family($0, desktop: baseFont.familyName)
      },
      size: size == medium ? size : (size.bounded(to: Self.pointSizes) * 10).rounded() / 10,
      weight: cascade.inherited(.fontWeight, from: parent.weight, initially: .regular, read: CSS.weight),
      isItalic: cascade.inherited(.fontStyle, from: parent.isItalic, initially: false, read: CSS.isItalic))
    text.font = font == baseFont ? nil : font
  }

  private mutating func applyText(of cascade: Cascade) {
    spacing = cascade.inherited(
      .whiteSpace, from: spacing, initially: .collapsed, read: CollapsingText.Spacing.init)
    marker = cascade.inherited(.listStyleType, from: marker, initially: .bullet(atDepth: 0)) { name in
      // A page's own kind of marker is defined in a style sheet.
      ListMarker(name: name).flatMap { $0.isKnown || !isInBulletedList ? $0 : nil }
    }
    isVisible = cascade.inherited(.visibility, from: isVisible, initially: true) {
      $0 != "hidden" && $0 != "collapse"
    }
    text.color = cascade.inherited(.color, from: text.color, initially: nil) { value in
      CSS.color(value).map { $0.isInk ? nil : UIColor($0) }
    }
    guard display.isBlock else { return }
    let alignment = cascade.inherited(
      .textAlign, from: text.alignment ?? .natural, initially: .natural, read: CSS.alignment)
    text.alignment = alignment == .natural ? nil : alignment
  }

  /// Nothing inside an element can take its lines away.
  private mutating func applyLines(of cascade: Cascade) {
    let lines = cascade.uninherited(.textDecoration, from: "", initially: "") { $0 }
    if lines.contains("underline") { text.underline = .single }
    if lines.contains("line-through") { text.strikethrough = .single }
  }

  private mutating func applyScript(_ alignment: String?) {
    guard alignment == "super" || alignment == "sub" else { return }
    text.baselineOffset = (size.bounded(to: Self.pointSizes) * (alignment == "super" ? 0.45 : -0.25))
      .rounded()
  }

  /// A relative link has lost the page that gave it a meaning.
  private static func link(_ address: String) -> URL? {
    let url = URL(string: address.trimmingCharacters(in: .whitespacesAndNewlines))
    return url.flatMap { $0.scheme?.isEmpty == false && !$0.runsCode ? $0 : nil }
  }
}

extension CollapsingText.Spacing {
  /// Reads a value of `white-space`, or of `white-space-collapse`.
  fileprivate init?(_ value: String) {
    let words = Set(value.split(separator: " "))
    if !words.isDisjoint(with: ["pre", "pre-wrap", "break-spaces", "preserve", "preserve-spaces"]) {
      self = .kept
    } else if !words.isDisjoint(with: ["pre-line", "preserve-breaks"]) {
      self = .keptLines
    } else if !words.isDisjoint(with: ["normal", "nowrap", "wrap", "collapse"]) {
      self = .collapsed
    } else {
      return nil
    }
  }
}

extension RGBA {
  /// Whether the colour is so dark or so pale that it needs its page's background, and would be lost on a theme's.
  fileprivate var isInk: Bool {
    let brightness = 0.299 * red + 0.587 * green + 0.114 * blue
    return max(red, green, blue) < 0.25 || brightness > 0.69 || alpha < 0.25
  }
}
