import DragKitRows
import Foundation

/// Some of a list's rows, kept as stretches, so that they are always in order.
struct RowSet: Equatable {
  /// No section's is empty.
  private var sections: [Int: RangeSet<Int>] = [:]

  init(_ paths: [IndexPath] = []) { insert(contentsOf: paths) }

  var sectionNumbers: [Int] { Array(sections.keys) }
  var isEmpty: Bool { sections.isEmpty }

  var first: IndexPath? {
    sections.min { $0.key < $1.key }.map { IndexPath(row: $1.ranges[0].lowerBound, section: $0) }
  }

  var paths: [IndexPath] {
    var paths: [IndexPath] = []
    for (section, rows) in sections.sorted(by: { $0.key < $1.key }) {
      for row in rows.ranges.joined() { paths.append(IndexPath(row: row, section: section)) }
    }
    return paths
  }

  func stretches(inSection section: Int) -> [Range<Int>] { sections[section].map { Array($0.ranges) } ?? [] }

  func contains(_ path: IndexPath) -> Bool { sections[path.section]?.contains(path.row) == true }

  mutating func insert(_ path: IndexPath) {
    sections[path.section, default: RangeSet()].insert(contentsOf: path.row..<path.row + 1)
  }

  /// Neighbours that follow one another go in together.
  mutating func insert(contentsOf paths: [IndexPath]) {
    var rest = paths[...]
    while let first = rest.popFirst() {
      let (section, start) = (first.section, first.row)
      var end = start + 1
      while let next = rest.first, next.row == end, next.section == section {
        rest.removeFirst()
        end += 1
      }
      sections[section, default: RangeSet()].insert(contentsOf: start..<end)
    }
  }

  mutating func remove(_ path: IndexPath) {
    guard contains(path) else { return }
    sections[path.section]?.remove(contentsOf: path.row..<path.row + 1)
    if sections[path.section]?.isEmpty == true { sections[path.section] = nil }
  }
}
