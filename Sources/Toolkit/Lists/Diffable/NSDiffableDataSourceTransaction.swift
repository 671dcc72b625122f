/// A reorder of a diffable collection.
public struct NSDiffableDataSourceTransaction<
  SectionIdentifierType: Hashable & Sendable, ItemIdentifierType: Hashable & Sendable
>: Sendable {
  /// The collection before it.
  public let initialSnapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  /// The collection after it.
  public let finalSnapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  /// What turns the first one's `itemIdentifiers` into the second's.
  public let difference: CollectionDifference<ItemIdentifierType>
  /// The same for each section that items left or entered.
  public let sectionTransactions:
    [NSDiffableDataSourceSectionTransaction<SectionIdentifierType, ItemIdentifierType>]
}

/// What a reorder does to one section.
public struct NSDiffableDataSourceSectionTransaction<
  SectionIdentifierType: Hashable & Sendable, ItemIdentifierType: Hashable & Sendable
>: Sendable {
  /// The section.
  public let sectionIdentifier: SectionIdentifierType
  /// Its tree before.
  public let initialSnapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>
  /// Its tree after.
  public let finalSnapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>
  /// What turns the first one's `items` into the second's.
  public let difference: CollectionDifference<ItemIdentifierType>
}

extension CollectionDifference where ChangeElement: Hashable {
  /// Creates the difference between two orders in which only some known items have moved, come or gone.
  ///
  /// Each closure returns an item's offset in one order, if it is in that.
  init(moving items: [ChangeElement], from old: (ChangeElement) -> Int?, to new: (ChangeElement) -> Int?) {
    let changes = items.flatMap { item -> [Change] in
      let (before, after) = (old(item), new(item))
      let removal = before.map { Change.remove(offset: $0, element: item, associatedWith: after) }
      let insertion = after.map { Change.insert(offset: $0, element: item, associatedWith: before) }
      return [removal, insertion].compactMap(\.self)
    }
    guard let difference = Self(changes) else {
      preconditionFailure("Two items have one place in a snapshot.")
    }
    self = difference
  }
}
