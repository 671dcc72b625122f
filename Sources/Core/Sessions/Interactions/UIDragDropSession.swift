import DragKitItems
import DragKitViews
import Foundation

/// What the source and the destination can both see of a drag.
@preconcurrency @MainActor
public protocol UIDragDropSession: NSObjectProtocol {
  /// The items, in order.
  var items: [UIDragItem] { get }
  /// Whether a destination may propose `.move`: the source agrees, and is in this process.
  var allowsMoveOperation: Bool { get }
  /// Whether the drag is hidden from other programs.
  var isRestrictedToDraggingApplication: Bool { get }

  /// Returns where the pointer is, or where it was last seen in the view's window.
  func location(in view: UIView) -> CGPoint
  /// Returns whether any item has a type that conforms to any of these.
  func hasItemsConforming(toTypeIdentifiers typeIdentifiers: [String]) -> Bool
  /// Returns whether any item can be loaded as an object of the class.
  func canLoadObjects(ofClass aClass: any NSItemProviderReading.Type) -> Bool
}

extension UIDragDropSession {
  public func hasItemsConforming(toTypeIdentifiers typeIdentifiers: [String]) -> Bool {
    items.contains { typeIdentifiers.contains(where: $0.itemProvider.hasItemConformingToTypeIdentifier) }
  }

  public func canLoadObjects(ofClass aClass: any NSItemProviderReading.Type) -> Bool {
    items.contains { $0.itemProvider.canLoadObject(ofClass: aClass) }
  }

  /// Returns whether any item can be loaded as a value such as a `String` or a `URL`.
  public func canLoadObjects<Value: _ObjectiveCBridgeable>(ofClass: Value.Type) -> Bool
  where Value._ObjectiveCType: NSItemProviderReading {
    canLoadObjects(ofClass: Value._ObjectiveCType.self)
  }
}

/// A drag, as its source sees it.
@preconcurrency @MainActor
public protocol UIDragSession: UIDragDropSession {
  /// Anything that a destination in this process should know. It never leaves the process.
  var localContext: Any? { get set }
}

extension UIDragSession {
  /// Why a drop on another program did not arrive, or arrived without some item, for the source to show.
  ///
  ///     func dragInteraction(_: UIDragInteraction, session: UIDragSession, didEndWith operation: UIDropOperation) {
  ///       if let error = session.dropError { status.text = error.localizedDescription }
  ///     }
  ///
  /// It is `nil` if the user gave the drag up, or the other program simply did not want it. Wayland does not say where
  /// a drag was let go, so there it is also set if a program that the drag only passed is still waiting for the items.
  public var dropError: (any Error)? { (self as? SourceSession)?.failure }
}
