/// A table's or a collection's geometry.
struct EngineGeometry: RowGeometry {
  let counts: [Int]
  /// Where the rows are when no room has been made for a drop.
  let plain: ListLayout
  let shown: ListLayout

  var isHorizontal: Bool { plain.style.isHorizontal }

  func insertionPath(at point: CGPoint) -> IndexPath? { shown.insertionPath(at: point) }

  func row(at point: CGPoint) -> (path: IndexPath, depth: CGFloat)? {
    guard let path = plain.row(at: point), let frame = plain.frame(of: .row(path)) else { return nil }
    return (path, (point.y - frame.minY) / frame.height)
  }

  func row(_ step: Int, from start: IndexPath, byLine: Bool) -> IndexPath? {
    plain.row(step, from: start, byLine: byLine)
  }

  func hasRowsSideBySide(in section: Int) -> Bool { plain.hasRowsSideBySide(in: section) }
}

extension ListEngine {
  var geometry: EngineGeometry { EngineGeometry(counts: counts, plain: layout, shown: shownLayout) }
}
