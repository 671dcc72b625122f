import DragKitItems
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

// Calling one of these again replaces the earlier call, even in mid-drag.
extension UIView {
  /// Gives a list's rows identifiers, by which a ``reorderContainer(for:in:isEnabled:move:)`` moves them.
  ///
  ///     todo.reorderable(collectionID: Column.todo) { row in cards[.todo]![row].id }
  ///
  /// - Parameters:
  ///   - collectionID: What the app calls the list. Two lists that show the same rows have the same.
  ///   - id: Returns the identifier of a row, counted as the list shows them, or `nil` for one such as a heading.
  ///     No two rows of a container may have the same. It is called often.
  /// - Returns: The view.
  @discardableResult
  public func reorderable<ItemID: Hashable>(
    collectionID: some Hashable & Sendable, id: @escaping (_ row: Int) -> ItemID?
  ) -> Self {
    changeClosures { closures in
      closures.identifiers = RowIdentifiers(of: closures.list, in: collectionID, id)
      RowClosures.identified.insert(closures)
    }
  }

  /// Gives identifiers to the rows of a list that shows several collections, as sections or under headings.
  ///
  ///     table.reorderable { columns[$0.section].id } id: { columns[$0.section].cards[$0.row].id }
  ///
  /// A GTK container or a stack has all its rows in section 0.
  ///
  /// - Parameters:
  ///   - collectionID: Returns the collection that a row is in, or that a heading opens. For an empty section of a
  ///     table or a collection it is given row 0.
  ///   - id: Returns the identifier of a row, or `nil` for a heading.
  /// - Returns: The view.
  @discardableResult
  public func reorderable<ItemID: Hashable, CollectionID: Hashable & Sendable>(
    collectionID: @escaping (IndexPath) -> CollectionID, id: @escaping (IndexPath) -> ItemID?
  ) -> Self {
    changeClosures { closures in
      closures.identifiers = RowIdentifiers(of: closures.list, groupedBy: collectionID, id)
      RowClosures.identified.insert(closures)
    }
  }

  /// Gives identifiers to the rows of a list that trades them with no other.
  ///
  ///     list.reorderable { row in songs[row].id }.reorderContainer(for: Song.self) { difference in … }
  @discardableResult
  public func reorderable<ItemID: Hashable>(id: @escaping (_ row: Int) -> ItemID?) -> Self {
    reorderable(collectionID: ReorderableSingleCollectionIdentifier(), id: id)
  }

  /// Lets the user move rows within and between the `reorderable` lists in this view.
  ///
  /// - Parameters:
  ///   - item: The type of the rows' values. It need not be `Transferable`.
  ///   - collectionID: The type of the lists' identifiers.
  ///   - isEnabled: Whether rows can be moved for now.
  ///   - move: Is called once for each drop on one of the lists that changes anything, and changes your model.
  /// - Returns: The view.
  @discardableResult
  public func reorderContainer<Item: Identifiable, CollectionID: Hashable & Sendable>(
    for item: Item.Type, in collectionID: CollectionID.Type, isEnabled: Bool = true,
    move: @escaping (ReorderDifference<Item.ID, CollectionID>) -> Void
  ) -> Self {
    reorderContainer(for: item, itemID: \.id, in: collectionID, isEnabled: isEnabled, move: move)
  }

  /// Lets the user move rows whose values are not `Identifiable`, within and between the lists in this view.
  @discardableResult
  public func reorderContainer<Item, ItemID: Hashable, CollectionID: Hashable & Sendable>(
    for item: Item.Type, itemID _: KeyPath<Item, ItemID>, in _: CollectionID.Type, isEnabled: Bool = true,
    move: @escaping (ReorderDifference<ItemID, CollectionID>) -> Void
  ) -> Self {
    attachment(ReorderScope.self).replace(
      ReorderContainer(for: item, on: self, isEnabled: isEnabled, move: move))
    return self
  }

  /// Lets the user move rows within the one `reorderable` list that this view is or has.
  @discardableResult
  public func reorderContainer<Item: Identifiable>(
    for item: Item.Type, isEnabled: Bool = true,
    move: @escaping (ReorderDifference<Item.ID, ReorderableSingleCollectionIdentifier>) -> Void
  ) -> Self {
    reorderContainer(for: item, itemID: \.id, isEnabled: isEnabled, move: move)
  }

  /// Lets the user move rows whose values are not `Identifiable`, within one list.
  @discardableResult
  public func reorderContainer<Item, ItemID: Hashable>(
    for item: Item.Type, itemID: KeyPath<Item, ItemID>, isEnabled: Bool = true,
    move: @escaping (ReorderDifference<ItemID, ReorderableSingleCollectionIdentifier>) -> Void
  ) -> Self {
    reorderContainer(
      for: item, itemID: itemID, in: ReorderableSingleCollectionIdentifier.self, isEnabled: isEnabled,
      move: move)
  }

  /// Makes the view take drops and pastes of a type, also between the rows of the `reorderable` lists in it.
  ///
  ///     board.dropDestination(for: Card.self) { cards, session in
  ///       add(cards, at: session.reorderDestination(for: Card.self, in: Column.self))
  ///     }
  ///
  /// - Parameters:
  ///   - type: The type of the values.
  ///   - isEnabled: Whether drops are taken for now.
  ///   - action: Is given the values that loaded, and must keep them. Its session has their place in a list as
  ///     that is by then. Values that were dropped beside the lists have none, and are only ever copies.
  ///   - onError: Is told of each item that failed to load. By default that goes to standard error.
  /// - Returns: The view.
  @_disfavoredOverload @discardableResult
  public func dropDestination<T: Transferable>(
    for type: T.Type = T.self, isEnabled: Bool = true, action: @escaping ([T], DropSession) -> Void,
    onError: ((any Error) -> Void)? = nil
  ) -> Self {
    let receiver = ValueReceiver(knowsTree: true, onError: onError) { [weak self] (arrival, values: [T]) in
      guard var session = arrival.session.dropSnapshot(for: self) else { return false }
      session.place = arrival.place
      action(values, session)
      return true
    }
    takeDrops(
      beside: InnerLists(view: self, receiver: receiver), isEnabled: isEnabled, action: action,
      onError: onError)
    return self
  }

  /// Makes this view the handle of the row that it is in. A pointer then lifts that row by its handle alone.
  ///
  ///     UIView.adopting(gripIcon).dragHandle()
  @discardableResult
  public func dragHandle() -> Self {
    _ = attachment(DragHandle.self)
    return self
  }

  /// Chooses what follows the pointer when one of a list's rows is dragged.
  ///
  /// - Parameter preview: Returns a view, which need not be on screen, or `nil` for the row's own look.
  /// - Returns: The view.
  @discardableResult
  public func rowPreview(_ preview: @escaping (_ row: Int) -> UIView?) -> Self {
    changeClosures { $0.preview = preview }
  }

  /// Moves a list's row past its neighbours as a drag would, for a menu's Move Up and Move Down.
  ///
  /// - Parameters:
  ///   - row: The row, counted as the list shows them.
  ///   - steps: How many siblings it passes at most: upwards if this is negative.
  /// - Returns: Whether the app was asked to move it, which pinned rows and `dropConfiguration` can prevent.
  @discardableResult
  public func reorderRow(_ row: Int, by steps: Int) -> Bool {
    interaction(RowInteraction.self).flatMap { RowNudge(row, by: steps, in: $0) }?.perform() ?? false
  }

  /// Returns whether ``reorderRow(_:by:)`` would move a row, for a menu to enable its item.
  public func canReorderRow(_ row: Int, by steps: Int) -> Bool {
    interaction(RowInteraction.self).flatMap { RowNudge(row, by: steps, in: $0) } != nil
  }
}
