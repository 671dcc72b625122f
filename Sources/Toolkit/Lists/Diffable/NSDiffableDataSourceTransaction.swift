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
  init(from old: [ChangeElement], to new: [ChangeElement], moving moved: Set<ChangeElement>) {
    let removals = old.enumerated().filter { moved.contains($1) }.map {
      Change.remove(offset: $0, element: $1, associatedWith: nil)
    }
    let insertions = new.enumerated().filter { moved.contains($1) }.map {
      Change.insert(offset: $0, element: $1, associatedWith: nil)
    }
    self = Self(removals + insertions)?.inferringMoves() ?? new.difference(from: old)
  }
}
