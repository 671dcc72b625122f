import DragKitRows
import DragKitSystem
import Foundation

/// Something that has a place in a list.
enum ListElement: Hashable {
  case row(IndexPath)
  case placeholder(Int)
  /// The room that has been made for a drop.
  case gap
  case header(Int)
  case footer(Int)
  /// Any other view that the data source gives, by its kind.
  case supplementary(String, IndexPath)
  /// A view that the layout makes, by its kind.
  case decoration(String, IndexPath)

  var row: IndexPath? {
    if case .row(let path) = self { path } else { nil }
  }

  /// The section of a row, a header or a footer.
  var section: Int? {
    switch self {
    case .row(let path): path.section
    case .header(let section), .footer(let section): section
    case .gap, .placeholder, .supplementary, .decoration: nil
    }
  }

  var isDecoration: Bool { if case .decoration = self { true } else { false } }

  /// The path by which a delegate knows the element's view.
  var viewPath: IndexPath? { row ?? ornamentName?.path ?? section.map { IndexPath(item: 0, section: $0) } }

  /// The kind and the path of a supplementary or decoration view.
  var ornamentName: (kind: String, path: IndexPath)? {
    switch self {
    case .supplementary(let kind, let path), .decoration(let kind, let path): (kind, path)
    case .row, .header, .footer, .gap, .placeholder: nil
    }
  }
}

/// The order of what one section shows: its rows, less those being moved, and placeholders and the gap.
///
/// It holds stretches of rows, so its size is that of the differences and not of the section.
struct Slots {
  /// What stands among the rows.
  struct Extra {
    let element: ListElement
    let beforeRow: Int
    let height: CGFloat?
  }

  enum Stretch {
    case rows(Range<Int>)
    case extra(Extra)
  }

  let section: Int
  private(set) var stretches: [(firstSlot: Int, content: Stretch)] = []
  private(set) var count = 0

  /// Both lists must be in order.
  init(section: Int, rowCount: Int, hiding hidden: [Range<Int>], extras: [Extra]) {
    self.section = section
    var row = 0
    var hidden = hidden[...]
    var extras = extras[...]
    while row < rowCount || !extras.isEmpty {
      if let extra = extras.first, extra.beforeRow <= row || row >= rowCount {
        append(.extra(extras.removeFirst()), count: 1)
      } else if let next = hidden.first, next.lowerBound <= row {
        row = hidden.removeFirst().upperBound
      } else {
        let end = min(rowCount, hidden.first?.lowerBound ?? .max, extras.first?.beforeRow ?? .max)
        append(.rows(row..<end), count: end - row)
        row = end
      }
    }
  }

  private mutating func append(_ content: Stretch, count length: Int) {
    stretches.append((count, content))
    count += length
  }

  func indexOfStretch(holding slot: Int) -> Int {
    stretches.indices.firstNumber { stretches[$0].firstSlot > slot } - 1
  }

  /// Returns what is in a slot, and the row that it is or stands before.
  func content(of slot: Int) -> (element: ListElement, insertionPath: IndexPath) {
    let (extra, row) = occupant(of: slot)
    let path = IndexPath(row: row, section: section)
    return (extra ?? .row(path), path)
  }

  /// Returns the row that is in a slot, or that what is there stands before.
  func row(at slot: Int) -> Int { occupant(of: slot).row }

  private func occupant(of slot: Int) -> (extra: ListElement?, row: Int) {
    let (firstSlot, content) = stretches[indexOfStretch(holding: slot)]
    switch content {
    case .extra(let extra): return (extra.element, extra.beforeRow)
    case .rows(let rows): return (nil, rows.lowerBound + slot - firstSlot)
    }
  }

  /// Returns the slots of a row and of what stands before it, which takes the row's size.
  func slots(sizedByRow wanted: Int) -> Range<Int> {
    if stretches.count == 1, case .rows(let rows) = stretches[0].content, rows.contains(wanted) {
      return wanted - rows.lowerBound..<wanted - rows.lowerBound + 1
    }
    let all = 0..<count
    return all.firstNumber { row(at: $0) >= wanted }..<all.firstNumber { row(at: $0) > wanted }
  }

  /// - Complexity: O(log *k*) in the number of stretches for a row, and otherwise O(*k*).
  func slot(of element: ListElement) -> Int? {
    guard let row = element.row?.row else {
      return stretches.first {
        if case .extra(let extra) = $0.content { extra.element == element } else { false }
      }?.firstSlot
    }
    let index = stretches.indices.firstNumber { index in
      switch stretches[index].content {
      case .rows(let rows): rows.upperBound > row
      case .extra(let extra): extra.beforeRow > row
      }
    }
    guard index < stretches.count, case .rows(let rows) = stretches[index].content, rows.contains(row) else {
      return nil
    }
    return stretches[index].firstSlot + row - rows.lowerBound
  }
}
