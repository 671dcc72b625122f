import DragKitRows
import Foundation

/// The tree of a collection that shows section snapshots. Its top level is counted through all sections.
struct OutlineTree: RowTree {
  private let collection: UICollectionView
  private let source: any OutlineSource

  /// Returns `nil` unless some section is an outline.
  init?(of collection: UICollectionView) {
    guard let source = collection.outlineSource, source.hasOutlines else { return nil }
    self.collection = collection
    self.source = source
  }

  var rootCount: Int { rootCount(before: counts.count) }

  func path(ofRow row: Int) -> IndexPath? {
    let shown = counts.path(ofRow: row)
    guard var lineage = source.lineage(ofRowAt: shown) else { return nil }
    lineage[0] += rootCount(before: shown.section)
    return lineage
  }

  func parent(ofRow row: Int) -> Int? { source.parent(ofRowAt: counts.path(ofRow: row)).map(counts.number) }

  func depth(ofRow row: Int) -> Int { source.outlinePlace(at: counts.path(ofRow: row))?.level ?? 0 }

  func canHaveChildren(_ row: Int) -> Bool { collection.isBranch(rowAt: counts.path(ofRow: row)) }

  func isExpanded(_ row: Int) -> Bool {
    source.outlinePlace(at: counts.path(ofRow: row))?.isExpanded ?? false
  }

  func expand(_ row: Int) -> Int {
    let path = counts.path(ofRow: row)
    source.setExpanded(true, at: path)
    return source.outlinePlace(at: path)?.childCount ?? 0
  }

  private var counts: RowCounts { collection.engine.counts }

  private func rootCount(before section: Int) -> Int { (0..<section).map(source.rootCount).reduce(0, +) }
}
