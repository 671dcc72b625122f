import Foundation

/// A class that can be made from an item's data.
public protocol NSItemProviderReading: NSObjectProtocol, SendableMetatype {
  /// The types that the class can read, the one that it prefers first.
  static var readableTypeIdentifiersForItemProvider: [String] { get }

  /// Makes an instance, on a background thread. `typeIdentifier` is the readable type that matched.
  static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self
}
