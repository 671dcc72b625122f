import Foundation

/// A class that can supply an item's data.
public protocol NSItemProviderWriting: NSObjectProtocol, SendableMetatype {
  /// The types that the class can write, best first.
  static var writableTypeIdentifiersForItemProvider: [String] { get }

  /// The types that this instance can write. The default is the class's list.
  var writableTypeIdentifiersForItemProvider: [String] { get }

  /// Returns who may see a type. The default is everyone.
  static func itemProviderVisibilityForRepresentation(withTypeIdentifier typeIdentifier: String)
    -> NSItemProviderRepresentationVisibility

  /// Returns who may see a type of this instance. The default is the class's answer.
  func itemProviderVisibilityForRepresentation(withTypeIdentifier typeIdentifier: String)
    -> NSItemProviderRepresentationVisibility

  /// Produces the data of one type. It is called on a background thread.
  @preconcurrency
  func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress?
}

extension NSItemProviderWriting {
  public var writableTypeIdentifiersForItemProvider: [String] { Self.writableTypeIdentifiersForItemProvider }

  public static func itemProviderVisibilityForRepresentation(withTypeIdentifier typeIdentifier: String)
    -> NSItemProviderRepresentationVisibility
  { .all }

  public func itemProviderVisibilityForRepresentation(withTypeIdentifier typeIdentifier: String)
    -> NSItemProviderRepresentationVisibility
  { Self.itemProviderVisibilityForRepresentation(withTypeIdentifier: typeIdentifier) }
}

/// An object that tells a provider the size at which it is best shown.
///
/// Unlike UIKit's protocol it is not bound to the main actor, since any thread may make a provider.
public protocol UIItemProviderPresentationSizeProviding: NSObjectProtocol {
  /// The size, in points.
  var preferredPresentationSizeForItemProvider: CGSize { get }
}
