import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

/// One item of a pasteboard: a provider, and the values that the app gave for it, which need no loading.
struct PasteboardItem {
  let provider: NSItemProvider
  private(set) var values: [String: Any] = [:]

  init(_ provider: NSItemProvider) { self.provider = provider }

  /// Creates an item with a representation for each value. One that cannot be written is reported and left out.
  init(values: [String: Any]) {
    provider = NSItemProvider()
    // A dictionary has no order, so types are ranked as another program's are: plain text comes last.
    let rank = { (type: String) in (UTType(unchecked: type).conforms(to: .plainText) ? 1 : 0, type) }
    for (type, value) in values.sorted(by: { rank($0.key) < rank($1.key) }) {
      do { try add(value, as: type) } catch { warn("a pasteboard cannot hold \(type): \(error.explanation)") }
    }
  }

  var types: [String] { provider.registeredTypeIdentifiers }

  func has(anyOf types: [String]) -> Bool {
    types.contains(where: provider.hasItemConformingToTypeIdentifier)
  }

  /// Returns the class that data of a type is given to the app as, or `nil` if it stays data.
  static func valueClass(for type: String) -> (any NSItemProviderReading.Type)? {
    let classes: [(UTType, any NSItemProviderReading.Type)] = [
      (.plainText, NSString.self), (.url, NSURL.self), (.image, UIImage.self), (.uiKitImage, UIImage.self),
      (.uiKitColor, UIColor.self),
    ]
    return classes.first { UTType(unchecked: type).conforms(to: $0.0) }?.1
  }

  private mutating func add(_ value: Any, as identifier: String) throws {
    let writer =
      (value as? String).map { $0 as NSString } ?? (value as? URL).map { $0 as NSURL } ?? value
      as? any NSItemProviderWriting
    guard identifier != UIPasteboard.typeAutomatic else {
      guard let writer else { throw Failure("a \(Swift.type(of: value)) has no type of its own") }
      provider.registerObject(writer, visibility: .all)
      return values.merge(writer.writableTypeIdentifiersForItemProvider.map { ($0, value) }) { old, _ in old }
    }
    let type = UTType(unchecked: identifier)
    if let data = value as? Data {
      provider.register(Representation(type: type, payload: .data(data)))
    } else if let object = writer as? any NSSecureCoding {
      provider.register(Representation(type: type, payload: .item(Unchecked(object))))
    } else {
      let list = try PropertyListSerialization.data(fromPropertyList: value, format: .binary, options: 0)
      provider.register(Representation(type: type, payload: .data(list)))
    }
    values[identifier] = value
  }
}
