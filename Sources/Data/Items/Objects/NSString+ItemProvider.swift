import Foundation

extension NSString: NSItemProviderReading, NSItemProviderWriting {
  public static var readableTypeIdentifiersForItemProvider: [String] {
    [UTType.utf8PlainText, .utf16ExternalPlainText, .utf16PlainText, .plainText].map(\.identifier)
  }

  public static var writableTypeIdentifiersForItemProvider: [String] { [UTType.utf8PlainText.identifier] }

  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
    let text =
      switch UTType(unchecked: typeIdentifier) {
      case .utf8PlainText: try TextEncoding.decode(data, charset: "utf-8")
      case .utf16PlainText, .utf16ExternalPlainText: try TextEncoding.decode(data, charset: "utf-16")
      default: try TextEncoding.decode(data)
      }
    guard let object = NSString(string: text) as? Self ?? NSMutableString(string: text) as? Self else {
      throw LoadError(code: .unexpectedValueClassError, reason: "a subclass of NSString cannot be loaded")
    }
    return object
  }

  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    completionHandler(TextEncoding.encode(self as String, as: UTType(unchecked: typeIdentifier)), nil)
    return nil
  }
}
