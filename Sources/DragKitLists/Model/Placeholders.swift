/// The cells that stand among a list's rows for items that are still loading. The data source knows of none.
struct Placeholders {
  struct Entry {
    let id: Int
    /// The row that the placeholder stands before, which is where its own row will go.
    var insertionPath: IndexPath
    /// Its height in a table, or `nil` for the usual size.
    let height: CGFloat?
  }

  /// In the order shown.
  private(set) var entries: [Entry] = []
  private var lastID = 0

  var isEmpty: Bool { entries.isEmpty }

  subscript(id: Int) -> Entry? { entries.first { $0.id == id } }

  /// Adds a placeholder after any that stand at the same place, and returns its identifier.
  mutating func insert(at insertionPath: IndexPath, height: CGFloat?) -> Int {
    lastID += 1
    entries.insert(
      Entry(id: lastID, insertionPath: insertionPath, height: height),
      at: entries.indices.firstNumber { entries[$0].insertionPath > insertionPath })
    return lastID
  }

  mutating func remove(_ id: Int) { entries.removeAll { $0.id == id } }

  mutating func removeAll() { entries = [] }

  /// Turns a placeholder into a row, which the placeholders after it in its section then follow.
  mutating func commit(_ id: Int) {
    guard let index = entries.firstIndex(where: { $0.id == id }) else { return }
    let section = entries.remove(at: index).insertionPath.section
    for later in entries.indices[index...] where entries[later].insertionPath.section == section {
      entries[later].insertionPath.row += 1
    }
  }

  /// Keeps each placeholder between the same rows. Those of a deleted section go with it.
  mutating func follow(_ mapping: ListMapping, counts: [Int]) {
    entries = entries.compactMap { entry in
      mapping.insertionPath(before: entry.insertionPath).map { insertionPath in
        Entry(
          id: entry.id,
          insertionPath: IndexPath(
            row: min(insertionPath.row, counts[insertionPath.section]), section: insertionPath.section),
          height: entry.height)
      }
    }.sorted { $0.insertionPath < $1.insertionPath }
  }
}
