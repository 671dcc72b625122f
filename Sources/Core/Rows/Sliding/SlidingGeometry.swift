import DragKitGeometry
import Foundation

/// The geometry of a list of one section, of which only the rows in sight are known.
///
/// It works in upright coordinates, in which lines go down and the rows of a line go right.
struct SlidingGeometry: RowGeometry {
  private let count: Int
  private let flow: RowFlow
  private let rows: [PlacedRow]
  /// Where the part of the list that can be seen ends, if there is room to open a gap for one more row.
  private let visibleEnd: CGFloat?
  /// The row that has left its place to be the gap. One that is new to the list comes as if from beyond its end.
  private var movingRow: (index: Int, size: CGSize)?

  /// Creates a geometry. `roomyArea` is what can be seen of the list, or `nil` if it has no room for another row.
  init(_ placed: [PlacedRow], of count: Int, flow: RowFlow, roomyArea: CGRect? = nil) {
    visibleEnd = roomyArea.map { flow.upright($0).maxY }
    self.count = count
    self.flow = flow
    rows = placed.map { PlacedRow($0.index, at: flow.upright($0.frame)) }
  }

  var counts: RowCounts { [count] }
  var isHorizontal: Bool { flow.isHorizontal }
  var isRightToLeft: Bool { flow.isRightToLeft }
  var rowNumbers: [Int] { rows.map(\.index) }
  var hasGap: Bool { movingRow != nil }

  /// Where no gap can be drawn, the row stays in its place.
  func vacating(_ row: GrabbedRow?) -> SlidingGeometry {
    guard let row, canSlide else { return self }
    var vacated = self
    if let path = row.path {
      vacated.movingRow = (path.row, row.size)
    } else if visibleEnd != nil {
      vacated.movingRow = size(ofNewRow: row).map { (count, $0) }
    }
    return vacated
  }

  /// Returns how far the last row has to slide, to open a gap for a row that is new to the list.
  func room(for row: GrabbedRow) -> CGFloat? {
    guard row.path == nil, canSlide, let size = size(ofNewRow: row) else { return nil }
    return flow.upright(CGRect(origin: .zero, size: size)).height + spacing
  }

  func frame(ofRowAt path: IndexPath) -> CGRect? {
    rows.first { $0.index == path.row }.map { flow.onScreen($0.frame) }
  }

  func hasRowsSideBySide(in _: Int) -> Bool { columnCount > 1 }

  func row(at location: CGPoint) -> (path: IndexPath, depth: CGFloat)? {
    let point = flow.upright(location)
    guard let row = rows.first(where: { $0.frame.contains(point) }) else { return nil }
    let frame = row.frame
    let depth = columnCount > 1 ? (point.x - frame.minX) / frame.width : (point.y - frame.minY) / frame.height
    return (IndexPath(flat: row.index), depth)
  }

  func row(_ step: Int, from start: IndexPath, byLine: Bool) -> IndexPath? {
    let stride = byLine ? columnCount : 1
    let next = start.row + step * stride
    // The last line may be too short to have a row straight below.
    let isInLastLine = next >= count && next / stride == (count - 1) / stride
    return (0..<count).contains(next) || isInLastLine ? IndexPath(flat: min(next, count - 1)) : nil
  }

  func insertionPath(at location: CGPoint) -> IndexPath? {
    let point = flow.upright(location.bounded)
    guard let last = rows.last else { return IndexPath(flat: count) }
    let next = columnCount > 1 ? indexInGrid(at: point) : rows.first { point.y < passingLine(of: $0) }?.index
    return IndexPath(flat: min(next ?? last.index + 1, count))
  }

  // MARK: Showing a drop

  /// Returns how far each row in sight slides, to open the moving row's gap before a row. That row has `nil`,
  /// as has one that slides to a place which is out of sight.
  func slides(forGapBefore insertion: Int) -> [Int: CGPoint?] {
    guard let movingRow else { return [:] }
    let overhang = overhang(ofGapBefore: insertion)
    guard overhang == 0 else {
      return Dictionary(
        uniqueKeysWithValues: rows.map { ($0.index, flow.onScreen(CGPoint(x: 0, y: -overhang))) })
    }
    var slides: [Int: CGPoint?] = [movingRow.index: nil]
    for (position, row) in rows.enumerated() where row.index != movingRow.index {
      let step = (insertion..<max(insertion, movingRow.index)).contains(row.index) ? 1 : -1
      guard step == 1 || (movingRow.index < row.index && row.index < insertion) else { continue }
      let slide: CGPoint? =
        if columnCount == 1 {
          CGPoint(x: 0, y: CGFloat(step) * (movingRowLength + spacing))
        } else if rows.indices.contains(position + step) {
          rows[position + step].frame.origin.relative(to: row.frame.origin)
        } else {
          nil
        }
      slides.updateValue(slide.map(flow.onScreen), forKey: row.index)
    }
    return slides
  }

  /// Returns where the moving row's gap is when it stands before a row, or `nil` if that is out of sight.
  func gap(before insertion: Int) -> CGRect? {
    guard let movingRow else { return nil }
    if let behind = gapBehindLastRow(before: insertion) {
      return flow.onScreen(behind.offsetBy(dx: 0, dy: -overhang(ofGapBefore: insertion)))
    }
    let isForward = insertion > movingRow.index
    guard
      var frame = (isForward ? rows.last { $0.index < insertion } : rows.first { $0.index >= insertion })?
        .frame
    else { return nil }
    if columnCount == 1 {
      frame.origin.y = isForward ? frame.maxY - movingRowLength : frame.minY
      frame.size.height = movingRowLength
    }
    return flow.onScreen(frame)
  }

  /// Returns the line, of no thickness, before a row or after the one before it. Returns `nil` if neither is in sight.
  ///
  /// The two differ where a line of rows ends, and `prefersPrevious` then chooses.
  func edge(before insertion: Int, prefersPrevious: Bool, indent: CGFloat = 0) -> CGRect? {
    let next = rows.first { $0.index >= insertion }?.frame
    let previous = rows.last { $0.index < insertion }?.frame
    let isAfter = next == nil || prefersPrevious && previous != nil
    guard let frame = isAfter ? previous : next else { return nil }
    guard columnCount > 1 else {
      let y = isAfter ? frame.maxY + spacing / 2 : frame.minY - spacing / 2
      return flow.onScreen(
        CGRect(x: frame.minX + indent, y: y, width: max(frame.width - indent, 0), height: 0))
    }
    return flow.onScreen(
      CGRect(x: isAfter ? frame.maxX : frame.minX, y: frame.minY, width: 0, height: frame.height))
  }

  // MARK: Measuring

  private var columnCount: Int {
    guard flow.wraps, let first = rows.first else { return 1 }
    return rows.prefix { $0.frame.minY < first.frame.maxY - 1 }.count
  }

  private var gaps: [CGFloat] { zip(rows, rows.dropFirst()).map { $1.frame.minY - $0.frame.maxY } }

  private var spacing: CGFloat { max(gaps.min() ?? 0, 0) }

  private var movingRowLength: CGFloat {
    flow.upright(CGRect(origin: .zero, size: movingRow?.size ?? .zero)).height
  }

  /// A row from a list of the same width keeps its size. Any other will look like those here. A grid has no gap for it.
  private func size(ofNewRow row: GrabbedRow) -> CGSize? {
    guard !flow.wraps, let last = rows.last?.frame else { return nil }
    let width = flow.upright(CGRect(origin: .zero, size: row.size)).width
    return abs(width - last.width) < last.width / 4 ? row.size : flow.onScreen(last).size
  }

  /// Returns the gap of a new row that goes after all those in sight.
  func gapBehindLastRow(before insertion: Int) -> CGRect? {
    guard movingRow?.index == count, let last = rows.last, insertion > last.index else { return nil }
    return CGRect(
      x: last.frame.minX, y: last.frame.maxY + spacing, width: last.frame.width, height: movingRowLength)
  }

  /// Returns how far all the rows slide back, to bring such a gap into sight.
  private func overhang(ofGapBefore insertion: Int) -> CGFloat {
    guard let visibleEnd, let gap = gapBehindLastRow(before: insertion) else { return 0 }
    return min(max(gap.maxY - visibleEnd, 0), gap.height + spacing)
  }

  /// Rows cannot slide past a header between them, nor into a place of another size.
  private var canSlide: Bool {
    func isEven(_ lengths: [CGFloat]) -> Bool { (lengths.max() ?? 0) - (lengths.min() ?? 0) <= 2 }
    guard columnCount > 1 else { return isEven(gaps) }
    return isEven(rows.map(\.frame.width)) && isEven(rows.map(\.frame.height))
  }

  /// Returns how far down the pointer must be for a drop to go after a row. A gap then lies under the pointer.
  private func passingLine(of row: PlacedRow) -> CGFloat {
    guard let movingRow, movingRow.index != row.index else { return row.frame.midY }
    // The list may end with its last row, and the pointer has to get past that.
    guard movingRow.index < count || row.index < count - 1 else { return row.frame.midY }
    return row.frame.midY + (row.index > movingRow.index ? -1 : 1) * movingRowLength / 2
  }

  /// Returns `nil` below the last line.
  private func indexInGrid(at point: CGPoint) -> Int? {
    guard let start = rows.first(where: { point.y < $0.frame.maxY }) else { return nil }
    let line = rows.drop { $0 != start }.prefix { $0.frame.minY < start.frame.maxY - 1 }
    guard let row = line.first(where: { point.x < $0.frame.maxX }) ?? line.last else { return nil }
    let isAfter = movingRow.map { row.index > $0.index } ?? (point.x > row.frame.midX)
    return isAfter ? row.index + 1 : row.index
  }
}

extension RowFlow {
  fileprivate func upright(_ rect: CGRect) -> CGRect { turned(mirrored(rect)) }

  fileprivate func upright(_ point: CGPoint) -> CGPoint { upright(CGRect(origin: point, size: .zero)).origin }

  fileprivate func onScreen(_ rect: CGRect) -> CGRect { mirrored(turned(rect)) }

  fileprivate func onScreen(_ point: CGPoint) -> CGPoint {
    onScreen(CGRect(origin: point, size: .zero)).origin
  }

  private func mirrored(_ rect: CGRect) -> CGRect {
    isRightToLeft ? CGRect(x: -rect.maxX, y: rect.minY, width: rect.width, height: rect.height) : rect
  }

  private func turned(_ rect: CGRect) -> CGRect {
    isHorizontal ? CGRect(x: rect.minY, y: rect.minX, width: rect.height, height: rect.width) : rect
  }
}
