import DragKitSessions

/// One move of rows, in terms of their identifiers.
public struct ReorderDifference<ItemID, CollectionID> {
  /// Where rows go.
  public struct Destination {
    /// A place among the rows that stay where they are.
    public enum Position {
      /// Just ahead of a row, which is never one of those that move.
      case before(ItemID)
      case end
    }

    /// The place in the collection, or among the children of ``parentID``.
    public var position: Position
    /// The collection that the rows go to.
    public var collectionID: CollectionID
    /// The row of a tree that they become children of. It is `nil` at the top level, and in a plain list.
    public var parentID: ItemID?

    /// Creates a destination at the top level of a collection.
    public init(position: Position, collectionID: CollectionID) {
      self.position = position
      self.collectionID = collectionID
    }

    /// Creates a destination at the top level of the only collection.
    public init(position: Position) where CollectionID == ReorderableSingleCollectionIdentifier {
      self.init(position: position, collectionID: ReorderableSingleCollectionIdentifier())
    }
  }

  /// The rows that move, in the order in which they were shown. None comes with one of its ancestors.
  public var sources: [ItemID]
  /// Where they go.
  public var destination: Destination

  /// Creates a move, such as the one that undoes another.
  public init(sources: [ItemID], destination: Destination) {
    self.sources = sources
    self.destination = destination
  }
}

/// The identifier of a collection that trades rows with no other.
public struct ReorderableSingleCollectionIdentifier: Hashable, Sendable {
  /// Creates the identifier.
  public init() {}
}

extension ReorderDifference: Equatable where ItemID: Equatable, CollectionID: Equatable {}
extension ReorderDifference: Sendable where ItemID: Sendable, CollectionID: Sendable {}
extension ReorderDifference.Destination: Equatable where ItemID: Equatable, CollectionID: Equatable {}
extension ReorderDifference.Destination: Sendable where ItemID: Sendable, CollectionID: Sendable {}
extension ReorderDifference.Destination.Position: Equatable where ItemID: Equatable {}
extension ReorderDifference.Destination.Position: Sendable where ItemID: Sendable {}

extension ReorderDifference.Destination {
  /// Returns `nil` if the place's identifiers are of other types.
  init?(_ place: RowPlace) {
    let next = place.nextID?.base as? ItemID
    let parent = place.parentID?.base as? ItemID
    guard let collectionID = place.collectionID.base as? CollectionID, (next == nil) == (place.nextID == nil),
      (parent == nil) == (place.parentID == nil)
    else { return nil }
    self.init(position: next.map(Position.before) ?? .end, collectionID: collectionID)
    parentID = parent
  }
}

extension DropSession {
  /// Returns where in a `reorderable` list the drag would go, or `nil` if it is between the rows of none.
  public func reorderDestination<Item: Identifiable, CollectionID>(
    for item: Item.Type, in collectionID: CollectionID.Type = ReorderableSingleCollectionIdentifier.self
  ) -> ReorderDifference<Item.ID, CollectionID>.Destination? {
    reorderDestination(for: item, itemID: \.id, in: collectionID)
  }

  /// Returns where in a `reorderable` list the drag would go, for items that are not `Identifiable`.
  public func reorderDestination<Item, ItemID, CollectionID>(
    for _: Item.Type, itemID _: KeyPath<Item, ItemID>,
    in _: CollectionID.Type = ReorderableSingleCollectionIdentifier.self
  ) -> ReorderDifference<ItemID, CollectionID>.Destination? {
    place.flatMap(ReorderDifference.Destination.init)
  }
}
