import Foundation

extension IndexPath {
  /// Creates the path of a table's row.
  public init(row: Int, section: Int) { self.init(indexes: [section, row]) }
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
}
