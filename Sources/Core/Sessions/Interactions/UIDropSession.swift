import DragKitItems
import Foundation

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
    if Value.self == URL.self, let session = self as? DestinationSession {
      return session.loadAll(with: NSItemProvider.loaderOfURLs) { completion($0 as? [Value] ?? []) }
    }
    return loadObjects(ofClass: Value._ObjectiveCType.self) { objects in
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
