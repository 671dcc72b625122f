import Foundation

/// One moment of a drag, as its source sees it.
@MainActor
public struct DragSession: Identifiable {
  /// Tells one drag from another. A ``DropSession`` has the same.
  public struct ID: Hashable, Sendable {
    private let uuid = UUID()
  }

  /// How far along a drag is.
  public enum Phase: Hashable, Sendable {
    /// It has begun.
    case initial
    /// It has moved over one of the app's windows.
    case active
    /// It has been let go, and this is what the destination proposed.
    case ending(DropOperation)
    /// It is over. After `.move` the destination has the items, and it is safe to remove those of a `draggable`.
    /// Rows that moved within the app have been dealt with by their list's own closures.
    case ended(DropOperation)
    /// The destination will ask for nothing more.
    case dataTransferCompleted
  }

  nonisolated public let id: ID
  /// How far along the drag is.
  public let phase: Phase
  /// Where the pointer is in the view that is being told, or where it was last seen.
  public let location: CGPoint
  /// Which of the items was taken hold of.
  public let draggedItemIndex: Int
  let items: [UIDragItem]

  /// Returns the identifiers of the dragged rows, or of `Identifiable` values, as far as they are of a type.
  public func draggedItemIDs<ItemID: Hashable>(for _: ItemID.Type) -> [ItemID] { items.identifiers() }
}

extension [UIDragItem] {
  @MainActor func identifiers<ItemID>() -> [ItemID] { compactMap { $0.identifier?.base as? ItemID } }
}
