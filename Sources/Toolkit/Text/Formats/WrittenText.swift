import DragKitControls
import DragKitItems
import DragKitViews
import Foundation

/// Rich text as an item. It offers what an `NSAttributedString` does, without the cost of making one.
final class WrittenText: NSObject, NSItemProviderWriting {
  private let text: RichText

  init(_ text: RichText) { self.text = text }

  static var writableTypeIdentifiersForItemProvider: [String] {
    [UTType.dragKitRichText, .html, .utf8PlainText].map(\.identifier)
  }

  func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    do {
      completionHandler(try encoded(as: UTType(unchecked: typeIdentifier)), nil)
    } catch {
      completionHandler(nil, error)
    }
    return nil
  }

  private func encoded(as type: UTType) throws -> Data {
    switch type {
    case .dragKitRichText: return try RichTextArchive(text).data()
    case .html: return Data(HTMLWriter.markup(of: text).utf8)
    default:
      let words = text.units.filter { $0 != NSTextAttachment.character }
      return TextEncoding.encode(String(utf16: words[...]), as: type)
    }
  }
}
