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

/// A drag, as a destination sees it. Its `progress` covers every load of the drop.
@preconcurrency @MainActor
public protocol UIDropSession: ProgressReporting, UIDragDropSession {
  /// The source's side, or `nil` if the drag comes from another program.
  var localDragSession: (any UIDragSession)? { get }
  /// Whether a slow drop shows a progress sheet. It can be set in `performDrop`.
  var progressIndicatorStyle: UIDropSessionProgressIndicatorStyle { get set }

  /// Loads every item that can supply the class. Call it from `performDrop`.
  ///
  /// `completion` runs once, on the main queue, with the objects in item order. Items that fail are
  /// left out, and their errors go to standard error; load from each provider to handle them yourself.
  @discardableResult
  func loadObjects(
    ofClass aClass: any NSItemProviderReading.Type,
    completion: @escaping ([any NSItemProviderReading]) -> Void
  ) -> Progress
}

extension UIDropSession {
  /// Loads every item that can supply a value such as a `String` or a `URL`. Call it from `performDrop`.
  @discardableResult
  public func loadObjects<Value: _ObjectiveCBridgeable>(
    ofClass: Value.Type, completion: @escaping ([Value]) -> Void
  ) -> Progress where Value._ObjectiveCType: NSItemProviderReading {
    loadObjects(ofClass: Value._ObjectiveCType.self) { objects in
      completion(objects.compactMap { Value(loaded: $0) })
    }
  }
}

/// Who shows the progress of a slow drop.
public enum UIDropSessionProgressIndicatorStyle: UInt, Sendable {
  /// The app does.
  case none
  /// A sheet with a Cancel button does.
  case `default`
}

/// Lets a delegate animate its own views along with a lift, a drop or a cancellation.
@preconcurrency @MainActor
public protocol UIDragAnimating: NSObjectProtocol {
  /// Adds changes to the animation.
  func addAnimations(_ animations: @escaping () -> Void)
  /// Adds a closure for when the animation ends: at `.start` if a lift was put back, or else at `.end`.
  func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void)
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
  public var dropError: (any Error)? { (self as? DragSession)?.failure }
}
