import DragKitRows
import DragKitSystem

/// The sections and items of a list, by their identifiers.
///
/// An item that is added again moves, and a section that is added again stays as it is. The program stops if one call
/// names an identifier twice, or names a place that is not there.
///
///     var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
///     snapshot.appendSections([0])
///     snapshot.appendItems(["Figs", "Bread"])
///     dataSource.apply(snapshot)
public struct NSDiffableDataSourceSnapshot<
  SectionIdentifierType: Hashable & Sendable, ItemIdentifierType: Hashable & Sendable
>: Sendable {
  typealias Tree = ItemTree<ItemIdentifierType>

  /// The sections, in order.
  public private(set) var sectionIdentifiers: [SectionIdentifierType] = []
  /// A section's items are the rows of its tree. That is an outline's own, until the section is changed here.
  private var trees: [SectionIdentifierType: Tree] = [:]
  private var sections = ShardedDictionary<ItemIdentifierType, SectionIdentifierType>()
  private(set) var reloaded: Set<ItemIdentifierType> = []
  private(set) var reconfigured: Set<ItemIdentifierType> = []

  /// Creates a snapshot with no sections.
  public init() {}

  /// How many items there are in all.
  public var numberOfItems: Int { sections.count }
  /// How many sections there are.
  public var numberOfSections: Int { sectionIdentifiers.count }
  /// The items of all sections, in order.
  public var itemIdentifiers: [ItemIdentifierType] { sectionIdentifiers.flatMap(itemIdentifiers(inSection:)) }

  /// Returns how many items a section has.
  public func numberOfItems(inSection identifier: SectionIdentifierType) -> Int {
    tree(of: identifier).shape.rowCount
  }

  /// Returns a section's items, in order.
  public func itemIdentifiers(inSection identifier: SectionIdentifierType) -> [ItemIdentifierType] {
    tree(of: identifier).rows
  }

  /// Returns the section that an item is in.
  public func sectionIdentifier(containingItem identifier: ItemIdentifierType) -> SectionIdentifierType? {
    sections[identifier]
  }

  /// Returns an item's place, counted through all sections.
  public func indexOfItem(_ identifier: ItemIdentifierType) -> Int? {
    guard let section = sections[identifier], let index = trees[section]?.row(of: identifier) else {
      return nil
    }
    return sectionIdentifiers.prefix { $0 != section }.map(numberOfItems(inSection:)).reduce(index, +)
  }

  /// Returns a section's place.
  public func indexOfSection(_ identifier: SectionIdentifierType) -> Int? {
    sectionIdentifiers.firstIndex(of: identifier)
  }

  // MARK: Items

  /// Adds items at the end of a section, or of the last one.
  public mutating func appendItems(
    _ identifiers: [ItemIdentifierType], toSection sectionIdentifier: SectionIdentifierType? = nil
  ) {
    guard let section = sectionIdentifier ?? sectionIdentifiers.last else {
      preconditionFailure("The snapshot has no section to put items in: call appendSections first.")
    }
    insert(identifiers, in: section, at: numberOfItems(inSection: section))
  }

  /// Adds items ahead of another.
  public mutating func insertItems(
    _ identifiers: [ItemIdentifierType], beforeItem beforeIdentifier: ItemIdentifierType
  ) {
    let (section, index) = place(of: beforeIdentifier)
    insert(identifiers, in: section, at: index)
  }

  /// Adds items behind another.
  public mutating func insertItems(
    _ identifiers: [ItemIdentifierType], afterItem afterIdentifier: ItemIdentifierType
  ) {
    let (section, index) = place(of: afterIdentifier)
    insert(identifiers, in: section, at: index + 1)
  }

  /// Takes out those of some items that are here.
  public mutating func deleteItems(_ identifiers: [ItemIdentifierType]) {
    var leaving: [SectionIdentifierType: [ItemIdentifierType]] = [:]
    for item in identifiers {
      if let section = sections.removeValue(forKey: item) { leaving[section, default: []].append(item) }
    }
    for (section, items) in leaving {
      trees[section]?.flatten()
      trees[section]?.remove(items)
    }
  }

  /// Takes out every item and every section.
  public mutating func deleteAllItems() { self = Self() }

  /// Moves an item to just ahead of another.
  public mutating func moveItem(_ identifier: ItemIdentifierType, beforeItem toIdentifier: ItemIdentifierType)
  {
    guard takeOut(identifier, unlessItIs: toIdentifier) else { return }
    insertItems([identifier], beforeItem: toIdentifier)
  }

  /// Moves an item to just behind another.
  public mutating func moveItem(_ identifier: ItemIdentifierType, afterItem toIdentifier: ItemIdentifierType)
  {
    guard takeOut(identifier, unlessItIs: toIdentifier) else { return }
    insertItems([identifier], afterItem: toIdentifier)
  }

  /// Has items get new cells.
  public mutating func reloadItems(_ identifiers: [ItemIdentifierType]) { reloaded.formUnion(identifiers) }

  /// Has the cells that items have filled in again.
  public mutating func reconfigureItems(_ identifiers: [ItemIdentifierType]) {
    reconfigured.formUnion(identifiers)
  }

  // MARK: Sections

  /// Adds empty sections at the end.
  public mutating func appendSections(_ identifiers: [SectionIdentifierType]) {
    insertSections(identifiers, at: numberOfSections)
  }

  /// Adds empty sections ahead of another.
  public mutating func insertSections(
    _ identifiers: [SectionIdentifierType], beforeSection toIdentifier: SectionIdentifierType
  ) {
    insertSections(identifiers, at: place(ofSection: toIdentifier))
  }

  /// Adds empty sections behind another.
  public mutating func insertSections(
    _ identifiers: [SectionIdentifierType], afterSection toIdentifier: SectionIdentifierType
  ) {
    insertSections(identifiers, at: place(ofSection: toIdentifier) + 1)
  }

  /// Takes out sections, with their items.
  public mutating func deleteSections(_ identifiers: [SectionIdentifierType]) {
    for item in identifiers.flatMap({ trees.removeValue(forKey: $0)?.rows ?? [] }) {
      sections.removeValue(forKey: item)
    }
    sectionIdentifiers.removeAll(where: Set(identifiers).contains)
  }

  /// Moves a section to just ahead of another.
  public mutating func moveSection(
    _ identifier: SectionIdentifierType, beforeSection toIdentifier: SectionIdentifierType
  ) {
    sectionIdentifiers.move(
      fromOffsets: [place(ofSection: identifier)], toOffset: place(ofSection: toIdentifier))
  }

  /// Moves a section to just behind another.
  public mutating func moveSection(
    _ identifier: SectionIdentifierType, afterSection toIdentifier: SectionIdentifierType
  ) {
    sectionIdentifiers.move(
      fromOffsets: [place(ofSection: identifier)], toOffset: place(ofSection: toIdentifier) + 1)
  }

  /// Has all the items of some sections get new cells.
  public mutating func reloadSections(_ identifiers: [SectionIdentifierType]) {
    reloadItems(identifiers.flatMap(itemIdentifiers(inSection:)))
  }

  // MARK: For the data sources

  func tree(of section: SectionIdentifierType) -> Tree {
    guard let tree = trees[section] else { preconditionFailure("The snapshot has no section \(section).") }
    return tree
  }

  /// Has some sections' items be the rows of other trees, which have no item in common.
  mutating func replaceItems(with new: [(section: SectionIdentifierType, tree: Tree)]) {
    let changes = new.map { tree(of: $0.section).changedRows(to: $0.tree) }
    for ((section, tree), change) in zip(new, changes) {
      for item in change.old.items { sections.removeValue(forKey: item) }
      trees[section] = tree
    }
    for ((section, _), change) in zip(new, changes) {
      takeFromOtherPlaces(change.new.items)
      note(change.new.items, in: section)
    }
  }

  mutating func forgetReloads() {
    reloaded = []
    reconfigured = []
  }

  private mutating func insert(
    _ identifiers: [ItemIdentifierType], in section: SectionIdentifierType, at index: Int
  ) {
    guard !identifiers.isEmpty else { return }
    let ahead = takeFromOtherPlaces(identifiers) { $0.section == section && $0.index < index }
    trees[section]?.flatten()
    trees[section]?.insert(Tree.Run(roots: identifiers), at: index - ahead)
    note(identifiers, in: section)
  }

  /// Takes out those of some arriving items that are here already, and returns how many were in certain places.
  @discardableResult
  private mutating func takeFromOtherPlaces(
    _ arriving: [ItemIdentifierType],
    counting isCounted: ((section: SectionIdentifierType, index: Int)) -> Bool = { _ in false }
  ) -> Int {
    let present = numberOfItems == 0 ? [] : arriving.filter { sections[$0] != nil }
    guard !present.isEmpty else { return 0 }
    let count = Set(requiringUnique: present, called: "item").map(place(of:)).count(where: isCounted)
    warn("\(present.count) of the items added to a snapshot were in it already, and have been moved")
    deleteItems(present)
    return count
  }

  private mutating func note(_ items: [ItemIdentifierType], in section: SectionIdentifierType) {
    sections.reserveCapacity(sections.count + items.count)
    for item in items { sections.updateValue(section, forKey: item) }
  }

  private mutating func insertSections(_ identifiers: [SectionIdentifierType], at index: Int) {
    let present = Set(requiringUnique: identifiers, called: "section").filter { trees[$0] != nil }
    if !present.isEmpty {
      warn("\(present.count) of the sections added to a snapshot were in it already, and stay as they are")
    }
    let new = identifiers.filter { !present.contains($0) }
    for section in new { trees[section] = Tree() }
    sectionIdentifiers.insert(contentsOf: new, at: index)
  }

  private mutating func takeOut(_ item: ItemIdentifierType, unlessItIs other: ItemIdentifierType) -> Bool {
    _ = place(of: item)
    guard item != other else { return false }
    deleteItems([item])
    return true
  }

  private func place(of item: ItemIdentifierType) -> (section: SectionIdentifierType, index: Int) {
    guard let section = sections[item], let index = trees[section]?.row(of: item) else {
      preconditionFailure("The snapshot has no item \(item).")
    }
    return (section, index)
  }

  private func place(ofSection section: SectionIdentifierType) -> Int {
    guard let index = indexOfSection(section) else {
      preconditionFailure("The snapshot has no section \(section).")
    }
    return index
  }
}
