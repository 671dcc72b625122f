/// Finds the column of each cell of a table, some of which span several columns or rows.
struct TableGrid {
  /// Spans are not followed further, since each column costs every row a tab.
  private static let columnLimit = 100

  /// For each column, how many more rows a cell takes there, counting this one.
  private var rowsTaken: [Int] = []
  private var lastColumn: Int?

  var isAtRowStart: Bool { lastColumn == nil }

  mutating func startRow() {
    rowsTaken = rowsTaken.map { max(0, $0 - 1) }
    lastColumn = nil
  }

  /// Puts a cell in the next free column, and returns how far that is from the row's last cell, or from its start.
  mutating func place(_ cell: HTMLNode) -> Int {
    var column = lastColumn.map { $0 + 1 } ?? 0
    while column < rowsTaken.count, rowsTaken[column] > 0 { column += 1 }
    let end = min(column + max(cell.number("colspan") ?? 1, 1), Self.columnLimit)
    if column < end {
      let rows = cell.number("rowspan") ?? 1
      rowsTaken += repeatElement(0, count: max(0, end - rowsTaken.count))
      for spanned in column..<end { rowsTaken[spanned] = rows == 0 ? .max : max(rows, 1) }
    }
    defer { lastColumn = column }
    return column - (lastColumn ?? 0)
  }
}
