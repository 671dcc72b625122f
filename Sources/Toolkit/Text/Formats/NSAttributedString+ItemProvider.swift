import DragKitControls
import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

extension NSAttributedString: NSItemProviderReading, NSItemProviderWriting, PlainTextFallback {
  public static var readableTypeIdentifiersForItemProvider: [String] {
    [UTType.dragKitRichText, .html].map(\.identifier) + NSString.readableTypeIdentifiersForItemProvider
  }

  public static var writableTypeIdentifiersForItemProvider: [String] {
    WrittenText.writableTypeIdentifiersForItemProvider
  }

  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
    let text =
      switch UTType(unchecked: typeIdentifier) {
      case .dragKitRichText: try RichTextArchive(data: data).text()
      case .html: try HTMLReader.text(of: data, baseFont: .scalingSystemFont(ofSize: 17))
      default:
        RichText(try NSString.object(withItemProviderData: data, typeIdentifier: typeIdentifier) as String)
      }
    guard let object = text.attributedString() as? Self else {
      throw Failure("a subclass of NSAttributedString cannot be loaded")
    }
    return object
  }

  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    WrittenText(RichText(self)).loadData(
      withTypeIdentifier: typeIdentifier, forItemProviderCompletionHandler: completionHandler)
  }
}
