import DragKitSystem
import Foundation

extension IndexPath {
  /// Creates the path of a table's row.
  public init(row: Int, section: Int) {
    // Unlike an array of the two, this allocates nothing.
    self.init(index: section)
    append(row)
  }
  /// Creates the path of a collection's item.
  public init(item: Int, section: Int) { self.init(row: item, section: section) }

  /// The section of a table or collection.
  public var section: Int {
    get { self[0] }
    set { self[0] = newValue }
  }

  /// The row within a table's section.
  public var row: Int {
    get { self[1] }
    set { self[1] = newValue }
  }

  /// The item within a collection's section.
  public var item: Int {
    get { row }
    set { row = newValue }
  }

  /// Creates the path of a row in a list of one section.
  init(flat row: Int) { self.init(row: row, section: 0) }

  package func offset(by rows: Int) -> IndexPath { IndexPath(row: row + rows, section: section) }

  /// Is `<` for the paths of rows, at a fraction of its cost.
  package func precedes(_ other: IndexPath) -> Bool {
    section == other.section ? row < other.row : section < other.section
  }
}

extension [IndexPath] {
  /// Returns where a row's path first is among these, which are in order.
  package func sortedIndex(of path: IndexPath) -> Int? {
    let index = indices.firstNumber { !self[$0].precedes(path) }
    return index < count && self[index] == path ? index : nil
  }
}
