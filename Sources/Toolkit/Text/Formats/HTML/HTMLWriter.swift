import DragKitControls
import DragKitGeometry
import DragKitItems
import DragKitViews
import Foundation

/// Writes rich text as a fragment of HTML. It is all ASCII, since a drag has no sure way to name a charset.
enum HTMLWriter {
  static func markup(of text: RichText) -> String {
    let paragraphs = text.paragraphs.map { text[$0] }
    guard paragraphs.contains(where: { alignment(of: $0) != nil || $0.runs.first?.style.listItem != nil })
    else {
      return paragraphs.map(inlineMarkup).joined(separator: "<br>")
    }
    var lists = OpenLists()
    let blocks = paragraphs.indices.filter { !paragraphs[$0].isEmpty }.map { index in
      let isBeforeEmptyEnd = index + 1 < paragraphs.count && paragraphs[index + 1].isEmpty
      return block(of: paragraphs[index], keepingLineEnding: isBeforeEmptyEnd, in: &lists)
    }
    return blocks.joined() + lists.close()
  }

  /// A paragraph is a list's item for as long as it begins as that should. Otherwise its words go out as they are.
  private static func block(of paragraph: RichText, keepingLineEnding: Bool, in lists: inout OpenLists)
    -> String
  {
    func contents(after opening: String) -> String {
      let rest = paragraph[opening.utf16.count..<paragraph.length]
      let needsBreak = keepingLineEnding || !rest.isEmpty && rest.withoutLineEnding.isEmpty
      return inlineMarkup(of: rest) + (needsBreak ? "<br>" : "")
    }
    func begins(with opening: String) -> Bool { paragraph.units.starts(with: opening.utf16) }

    let align = alignment(of: paragraph).map { "text-align:\($0)" }
    let item = paragraph.runs.first?.style.listItem
    if let item, begins(with: item.indent + item.label) {
      let tag = align.map { "<li style=\"\($0)\">" } ?? "<li>"
      return lists.start(item) + tag + contents(after: item.indent + item.label)
    }
    let tag = "<p style=\"margin:0\(align.map { ";\($0)" } ?? "")\">"
    guard let item, let closing = lists.resume(item) else {
      return lists.close() + tag + contents(after: "") + "</p>"
    }
    return closing + tag + contents(after: begins(with: item.indent) ? item.indent : "") + "</p>"
  }

  private static func alignment(of paragraph: RichText) -> String? {
    CSS.alignments.first { $0.value == paragraph.runs.first?.style.alignment }?.key
  }

  private static func inlineMarkup(of paragraph: RichText) -> String {
    let line = paragraph.withoutLineEnding
    return line.runs.map { run in
      var markup = characters(in: run.range, of: line, picture: run.style.attachment.map(image) ?? "")
      let declarations = declarations(for: run.style).joined(separator: ";")
      if !declarations.isEmpty { markup = "<span style=\"\(escaped(declarations))\">\(markup)</span>" }
      if !run.style.underline.isEmpty { markup = "<u>\(markup)</u>" }
      if !run.style.strikethrough.isEmpty { markup = "<s>\(markup)</s>" }
      if run.style.baselineOffset > 0 { markup = "<sup>\(markup)</sup>" }
      if run.style.baselineOffset < 0 { markup = "<sub>\(markup)</sub>" }
      if run.style.font?.isItalic == true { markup = "<i>\(markup)</i>" }
      if run.style.font?.isBold == true { markup = "<b>\(markup)</b>" }
      guard let link = run.style.link, !link.runsCode else { return markup }
      return "<a href=\"\(escaped(link.absoluteString))\">\(markup)</a>"
    }.joined()
  }

  private static func characters(in range: Range<Int>, of line: RichText, picture: String) -> String {
    var markup = ""
    var offset = range.lowerBound
    for scalar in line.string(in: range).unicodeScalars {
      let isLoose = offset == 0 || offset == line.length - 1 || line.units[offset - 1] == UInt8(ascii: " ")
      switch scalar {
      // This is how editors in browsers keep a space from collapsing, and how they know it again.
      case " " where isLoose: markup += "<span>&#160;</span>"
      case "\t": markup += "<span style=\"white-space:pre\">\t</span>"
      case "\u{FFFC}": markup += picture
      default: markup.appendEscaped(scalar)
      }
      offset += scalar.utf16.count
    }
    return markup
  }

  /// The desktop's font and the theme's ink are left to the destination.
  private static func declarations(for style: TextStyle) -> [String] {
    var declarations: [String] = []
    if let font = style.font {
      let family = font.familyName.filter { $0.isLetter || $0.isNumber || " -_.".contains($0) }
      if font.familyName != DesktopFont.current.family { declarations.append("font-family:'\(family)'") }
      declarations.append("font-size:\((font.pointSize.bounded * 75).rounded() / 100)pt")
    }
    if let color = style.color, color != .label {
      let shade = color.cgColor.resolved(for: .light)
      let levels = [shade.red, shade.green, shade.blue].map { Int(($0.bounded(to: 0...1) * 255).rounded()) }
      declarations.append("color:#" + levels.map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined())
    }
    return declarations
  }

  private static func image(_ attachment: NSTextAttachment) -> String {
    let types: [UTType] = [.jpeg, .png]
    let original = attachment.image?.writableTypeIdentifiersForItemProvider.map(UTType.init(unchecked:))
    guard let type = original?.first(where: types.contains), let mimeType = type.preferredMIMEType,
      let data = try? attachment.image?.encoded(as: type)
    else { return "" }
    let size = attachment.size
    return "<img src=\"data:\(mimeType);base64,\(data.base64EncodedString())\" "
      + "width=\"\(Int(size.width.rounded()))\" height=\"\(Int(size.height.rounded()))\">"
  }

  static func escaped(_ text: String) -> String {
    text.unicodeScalars.reduce(into: "") { $0.appendEscaped($1) }
  }
}

extension String {
  fileprivate mutating func appendEscaped(_ scalar: Unicode.Scalar) {
    switch scalar {
    case "&", "<", ">", "\"", "\n": self += String(scalar).escapedAsHTML
    case " "..."~": unicodeScalars.append(scalar)
    default: if scalar.properties.generalCategory != .control { self += "&#\(scalar.value);" }
    }
  }
}

extension URL {
  /// Whether following the link would run what it holds.
  var runsCode: Bool { ["javascript", "vbscript", "data"].contains(scheme?.lowercased()) }
}
