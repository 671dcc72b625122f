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

  /// The path in words, for error messages.
  var phrase: String { "row \(row) of section \(section)" }

  func offset(by rows: Int) -> IndexPath { IndexPath(row: row + rows, section: section) }
}

extension [Int] {
  /// Returns how many of these sorted numbers are below `limit`.
  func count(below limit: Int) -> Int { indices.firstNumber { self[$0] >= limit } }

  /// Returns the number, counting from zero, that has `rank` others below it which are not among these sorted ones.
  func skipping(toRank rank: Int) -> Int { rank + indices.firstNumber { self[$0] - $0 > rank } }
}
