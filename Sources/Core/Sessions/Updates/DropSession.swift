import DragKitItems
import Foundation

/// One moment of a drag, as a destination sees it.
@MainActor
public struct DropSession: Identifiable {
  /// How far along a drag is at a destination.
  public enum Phase: Hashable, Sendable {
    /// It has come over the destination.
    case entering
    /// It has moved there, or a modifier key has changed.
    case active
    /// It has left.
    case exiting
    /// It has been dropped or cancelled there. The items may still be loading.
    case ended(DropOperation)
    /// The loads of the drop are over.
    case dataTransferCompleted
  }

  /// The source's side of a drag that began in this app.
  @MainActor
  public struct LocalSession: Identifiable {
    nonisolated public let id: DragSession.ID
    let items: [UIDragItem]

    /// Returns the identifiers of the dragged rows, or of `Identifiable` values, as far as they are of a type.
    public func draggedItemIDs<ItemID: Hashable>(for _: ItemID.Type) -> [ItemID] { items.identifiers() }
  }

  nonisolated public let id: DragSession.ID
  /// How far along the drag is.
  public let phase: Phase
  /// Is `nil` for a drag from another program, and for a paste.
  public let localSession: LocalSession?
  /// What the destination can do with the items, or the one of those that the modifier keys ask for.
  public let suggestedOperations: DropOperation.Set
  /// Where the pointer is in the view that is being told.
  public let location: CGPoint
  /// The size of that view.
  public let size: CGSize
  package var place: RowPlace?
  let providers: [NSItemProvider]

  /// How many items are being dragged.
  public var itemsCount: Int { providers.count }

  /// Returns whether any item can be loaded as a value of a type.
  public func canLoadTransferable<T: Transferable>(type: T.Type) -> Bool {
    let plan = T.transferPlan
    return providers.contains(where: plan.canLoad)
  }
}

/// A place in a list whose rows have identifiers.
package struct RowPlace {
  package let collectionID: AnyHashable
  /// Is `nil` at the top level.
  package let parentID: AnyHashable?
  /// The row that the drop goes before, or `nil` at the end.
  package let nextID: AnyHashable?

  package init(in collectionID: AnyHashable, under parentID: AnyHashable?, before nextID: AnyHashable?) {
    self.collectionID = collectionID
    self.parentID = parentID
    self.nextID = nextID
  }
}
