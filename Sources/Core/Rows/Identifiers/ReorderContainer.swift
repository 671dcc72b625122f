import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// What an app has given `reorderContainer`.
@MainActor
struct ReorderContainer {
  let types: RowIdentifiers.Types
  let isEnabled: Bool
  let move: (_ sources: [AnyHashable], RowPlace) -> Void
  private let item: ObjectIdentifier
  private let view: ObjectIdentifier

  init<ItemID, CollectionID>(
    for item: Any.Type, on view: UIView, isEnabled: Bool,
    move: @escaping (ReorderDifference<ItemID, CollectionID>) -> Void
  ) {
    types = RowIdentifiers.Types(item: ItemID.self, collection: CollectionID.self)
    self.item = ObjectIdentifier(item)
    self.view = ObjectIdentifier(view)
    self.isEnabled = isEnabled
    self.move = { sources, place in
      guard let destination = ReorderDifference<ItemID, CollectionID>.Destination(place) else { return }
      move(ReorderDifference(sources: sources.compactMap { $0.base as? ItemID }, destination: destination))
    }
  }

  /// Returns whether the lists of two containers, which may be the same, show parts of one model.
  ///
  /// Each window of an app has a container of its own. Without names for their collections, two could not tell
  /// whether they show the same one.
  func trades(with other: ReorderContainer) -> Bool {
    types == other.types && item == other.item && (view == other.view || !types.isSingleCollection)
  }

  func takesRows(from other: ReorderContainer) -> Bool { isEnabled && other.isEnabled && trades(with: other) }
}

/// The containers that a view is for the `reorderable` lists inside it.
final class ReorderScope: NSObject, ViewAttachment {
  private static var all = WeakList<ReorderScope>()

  weak var view: UIView?
  private var containers: [ReorderContainer] = []

  /// Adds a container, in the place of any other for the same types.
  func replace(_ container: ReorderContainer) {
    containers.removeAll { $0.types == container.types }
    containers.append(container)
    Self.all.insert(self)
  }

  static func hasContainer(around list: UIView) -> Bool {
    !list.enclosingAttachments(ReorderScope.self).isEmpty
  }

  /// Returns the nearest container around a list, or else the only one in the app that fits it.
  static func container(for types: RowIdentifiers.Types, around list: UIView) -> ReorderContainer? {
    func fitting(in scopes: [ReorderScope]) -> [ReorderContainer] {
      scopes.flatMap(\.containers).filter { $0.types == types }
    }
    if let nearest = fitting(in: list.enclosingAttachments(ReorderScope.self)).first { return nearest }
    guard !types.isSingleCollection else { return nil }
    let elsewhere = fitting(in: all.objects.filter { $0.view?.isInSameApp(as: list) == true })
    return elsewhere.count == 1 ? elsewhere[0] : nil
  }
}

extension UIView {
  /// Test drivers that run side by side are each an app of their own.
  func isInSameApp(as other: UIView) -> Bool {
    isInOpenWindow && window?.platform === other.window?.platform
  }
}
