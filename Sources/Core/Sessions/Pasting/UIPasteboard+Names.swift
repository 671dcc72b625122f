import DragKitItems
import DragKitViews
import Foundation

extension UIPasteboard {
  /// Identifies a pasteboard.
  public struct Name: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    /// Creates a name.
    public init(_ rawValue: String) { self.rawValue = rawValue }

    /// The name of the desktop's clipboard.
    public static let general = Name("com.apple.UIKit.pboard.general")
  }

  /// Names an option of ``setItems(_:options:)``.
  public struct OptionsKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    /// The `Date` at which the items are removed.
    public static let expirationDate = OptionsKey(rawValue: "expirationDate")
    /// A `Bool`: whether to ask clipboard managers neither to keep the items nor to send them elsewhere.
    public static let localOnly = OptionsKey(rawValue: "localOnly")
  }

  /// Is posted, with the pasteboard as its object, in the turn of the main loop after one or more changes.
  public nonisolated static let changedNotification = NSNotification.Name("UIPasteboardChangedNotification")
  /// Is posted when a named pasteboard is removed.
  public nonisolated static let removedNotification = NSNotification.Name("UIPasteboardRemovedNotification")
  /// The key of the types that a change added. A change by another program has none.
  public nonisolated static let changedTypesAddedUserInfoKey = "UIPasteboardChangedTypesAddedKey"
  /// The key of the types that a change removed. A change by another program has none.
  public nonisolated static let changedTypesRemovedUserInfoKey = "UIPasteboardChangedTypesRemovedKey"

  /// Stands for all the types that a string, URL, image or colour can be written as.
  public nonisolated static let typeAutomatic = "com.apple.uikit.type-automatic"
  /// The types that are read as a string.
  public nonisolated static var typeListString: NSArray { typeList(of: NSString.self) }
  /// The types that are read as a URL.
  public nonisolated static var typeListURL: NSArray { typeList(of: NSURL.self) }
  /// The types that are read as an image.
  public nonisolated static var typeListImage: NSArray { typeList(of: UIImage.self) }
  /// The types that are read as a colour.
  public nonisolated static var typeListColor: NSArray { typeList(of: UIColor.self) }

  /// Returns a new pasteboard, private to this process, whose name no other has.
  public static func withUniqueName() -> UIPasteboard { make(Name(UUID().uuidString)) }

  /// Empties a named pasteboard and frees its name. The general one cannot be removed.
  public static func remove(withName pasteboardName: Name) {
    guard let pasteboard = named.removeValue(forKey: pasteboardName) else { return }
    pasteboard.replace(with: [])
    NotificationCenter.default.post(name: removedNotification, object: pasteboard)
  }

  fileprivate static func make(_ name: Name) -> UIPasteboard {
    let pasteboard = UIPasteboard(name: name)
    named[name] = pasteboard
    return pasteboard
  }

  private nonisolated static func typeList(of aClass: any NSItemProviderReading.Type) -> NSArray {
    NSArray(array: aClass.readableTypeIdentifiersForItemProvider)
  }
}

/// Gives ``UIPasteboard`` an initializer that returns an existing instance, which a class's own cannot.
public protocol _NamedPasteboard {}

extension UIPasteboard: _NamedPasteboard {}

extension _NamedPasteboard where Self == UIPasteboard {
  /// Returns the pasteboard of a name, or `nil` if there is none and `create` is false.
  ///
  /// All but the general one are private to this process, and end with it.
  @MainActor
  public init?(name pasteboardName: UIPasteboard.Name, create: Bool) {
    let known = pasteboardName == .general ? UIPasteboard.general : UIPasteboard.named[pasteboardName]
    guard let pasteboard = known ?? (create ? UIPasteboard.make(pasteboardName) : nil) else { return nil }
    self = pasteboard
  }
}
