import DragKitItems
import Foundation

/// The types that a responder accepts from a paste, or from a drop that no drop interaction takes.
///
///     view.pasteConfiguration = UIPasteConfiguration(forAccepting: UIImage.self)
@preconcurrency @MainActor
open class UIPasteConfiguration: NSObject, @preconcurrency NSCopying {
  /// The accepted types, the preferred one first.
  public var acceptableTypeIdentifiers: [String] = []

  public override init() {}

  /// Creates a configuration that accepts these types.
  public convenience init(acceptableTypeIdentifiers: [String]) {
    self.init()
    addAcceptableTypeIdentifiers(acceptableTypeIdentifiers)
  }

  /// Creates a configuration that accepts whatever a class can read.
  public convenience init(forAccepting aClass: any NSItemProviderReading.Type) {
    self.init(acceptableTypeIdentifiers: aClass.readableTypeIdentifiersForItemProvider)
  }

  /// Creates a configuration that accepts a value such as a `String` or a `URL`.
  public convenience init<Value: _ObjectiveCBridgeable>(forAccepting _: Value.Type)
  where Value._ObjectiveCType: NSItemProviderReading {
    self.init(forAccepting: Value._ObjectiveCType.self)
  }

  /// Accepts these types too.
  public func addAcceptableTypeIdentifiers(_ acceptableTypeIdentifiers: [String]) {
    self.acceptableTypeIdentifiers = (self.acceptableTypeIdentifiers + acceptableTypeIdentifiers).uniqued()
  }

  /// Accepts whatever a class can read too.
  public func addTypeIdentifiers(forAccepting aClass: any NSItemProviderReading.Type) {
    addAcceptableTypeIdentifiers(aClass.readableTypeIdentifiersForItemProvider)
  }

  /// Accepts a value such as a `String` or a `URL` too.
  public func addTypeIdentifiers<Value: _ObjectiveCBridgeable>(forAccepting aClass: Value.Type)
  where Value._ObjectiveCType: NSItemProviderReading {
    addTypeIdentifiers(forAccepting: Value._ObjectiveCType.self)
  }

  public func copy(with zone: NSZone? = nil) -> Any {
    UIPasteConfiguration(acceptableTypeIdentifiers: acceptableTypeIdentifiers)
  }

  package func accepts(_ provider: NSItemProvider) -> Bool {
    acceptableTypeIdentifiers.contains(where: provider.hasItemConformingToTypeIdentifier)
  }
}

extension UIResponder {
  /// Returns the items that the paste configuration accepts, or none if the responder will not paste them.
  package func pasteableItems(among providers: [NSItemProvider]) -> [NSItemProvider] {
    let accepted = providers.filter { pasteConfiguration?.accepts($0) == true }
    return !accepted.isEmpty && canPaste(accepted) ? accepted : []
  }
}

/// An object that can take pasted and dropped items.
@preconcurrency @MainActor
public protocol UIPasteConfigurationSupporting: NSObjectProtocol {
  /// The types that the object accepts.
  var pasteConfiguration: UIPasteConfiguration? { get set }

  /// Returns whether these items can be pasted. By default, whether the configuration accepts any.
  func canPaste(_ itemProviders: [NSItemProvider]) -> Bool

  /// Receives the items. By default it does nothing.
  func paste(itemProviders: [NSItemProvider])
}

extension UIPasteConfigurationSupporting {
  public func canPaste(_ itemProviders: [NSItemProvider]) -> Bool {
    configurationAccepts(anyOf: itemProviders)
  }

  public func paste(itemProviders: [NSItemProvider]) {}

  func configurationAccepts(anyOf itemProviders: [NSItemProvider]) -> Bool {
    pasteConfiguration.map { itemProviders.contains(where: $0.accepts) } ?? false
  }
}
