import DragKitControls
import DragKitRows
import DragKitViews
import Foundation

/// What a collection needs of a diffable data source, whatever its identifiers are.
@MainActor
protocol OutlineSource: DiffableSource {
  /// Whether the reordering handlers have been set.
  var reordersItself: Bool { get }
  var hasOutlines: Bool { get }

  func reorder(_ reorder: Reorder)
  /// Returns a row's place in its tree, or `nil` if its section has none.
  func outlinePlace(at path: IndexPath) -> (level: Int, isExpanded: Bool, childCount: Int)?
  /// Returns a row's place among its siblings, after that of each ancestor in its section.
  func lineage(ofRowAt path: IndexPath) -> IndexPath?
  func parent(ofRowAt path: IndexPath) -> IndexPath?
  func rootCount(inSection section: Int) -> Int
  /// Returns how many of the rows that follow one are below it in its tree.
  func shownDescendantCount(at path: IndexPath) -> Int
  /// Expands or collapses a row for the user, if the handlers agree.
  func setExpanded(_ isExpanded: Bool, at path: IndexPath)
}

extension UICollectionViewDiffableDataSource: OutlineSource {
  var reordersItself: Bool {
    reorderingHandlers.canReorderItem != nil && reorderingHandlers.didReorder != nil
  }

  var hasOutlines: Bool {
    model.contents.hasOutlines
  }

  func reorder(_ reorder: Reorder) {
    guard let (contents, transaction) = model.contents.reordered(reorder) else { return }
    reorderingHandlers.willReorder?(transaction)
    model.show(contents, isAnimated: true)
    reorderingHandlers.didReorder?(transaction)
  }

  func outlinePlace(at path: IndexPath) -> (level: Int, isExpanded: Bool, childCount: Int)? {
    guard let (shape, index) = node(at: path) else { return nil }
    return (Int(shape[index].level), shape[index].isExpanded, shape.childCount(of: index))
  }

  func lineage(ofRowAt path: IndexPath) -> IndexPath? {
    guard let (shape, index) = node(at: path) else {
      return itemIdentifier(for: path) == nil ? nil : [path.row]
    }
    return IndexPath(indexes: shape.lineage(of: index))
  }

  func parent(ofRowAt path: IndexPath) -> IndexPath? {
    guard let (shape, index) = node(at: path), let parent = shape.parent(of: index) else { return nil }
    return IndexPath(row: shape.row(at: parent), section: path.section)
  }

  func rootCount(inSection section: Int) -> Int {
    model.contents.knownOutline(at: section)?.tree.shape.childCount(of: nil)
      ?? model.contents.count(inSection: section)
  }

  func shownDescendantCount(at path: IndexPath) -> Int {
    guard let (shape, index) = node(at: path), shape[index].isExpanded else { return 0 }
    return shape.row(at: shape.branch(at: index).upperBound) - path.row - 1
  }

  /// Returns a row's place in its section's tree, if that was given one.
  private func node(at path: IndexPath) -> (shape: TreeShape, index: Int)? {
    guard let shape = model.contents.knownOutline(at: path.section)?.tree.shape,
      (0..<shape.rowCount).contains(path.row)
    else { return nil }
    return (shape, shape.index(ofRow: path.row))
  }

  func setExpanded(_ isExpanded: Bool, at path: IndexPath) {
    let handlers = sectionSnapshotHandlers
    guard let item = itemIdentifier(for: path), let section = sectionIdentifier(for: path.section),
      snapshot(for: section).isExpanded(item) != isExpanded,
      (isExpanded ? handlers.shouldExpandItem : handlers.shouldCollapseItem)?(item) != false
    else { return }
    (isExpanded ? handlers.willExpandItem : handlers.willCollapseItem)?(item)

    // The handlers may have applied a snapshot.
    var outline = snapshot(for: section)
    guard outline.contains(item) else { return }
    if isExpanded, let children = handlers.snapshotForExpandingParent?(item, outline.snapshot(of: item)) {
      outline.replace(childrenOf: item, using: children)
    }
    if isExpanded { outline.expand([item]) } else { outline.collapse([item]) }
    model.show(model.contents.showing([(section, outline)]), isAnimated: true)
  }
}

extension UICollectionView {
  var outlineSource: (any OutlineSource)? { dataSource as? any OutlineSource }

  func rowsMoving(with rows: [IndexPath]) -> [IndexPath] {
    guard let outlineSource, outlineSource.hasOutlines else { return rows }
    var moving: [IndexPath] = []
    for row in rows where moving.last.map({ $0 < row }) ?? true {
      moving += (0...outlineSource.shownDescendantCount(at: row)).map(row.offset)
    }
    return moving
  }

  func reorderAtOnce(_ reorder: Reorder) -> Bool {
    guard let outlineSource, outlineSource.reordersItself else { return false }
    outlineSource.reorder(reorder)
    return true
  }

  /// Returns whether a row has children, or has a disclosure that says that it may.
  func isBranch(rowAt path: IndexPath) -> Bool {
    guard let place = outlineSource?.outlinePlace(at: path) else { return false }
    return place.childCount > 0 || listCell(at: path)?.disclosureStyle != nil
  }

  func expand(rowAt path: IndexPath) -> Bool {
    guard isBranch(rowAt: path), outlineSource?.outlinePlace(at: path)?.isExpanded == false else {
      return false
    }
    outlineSource?.setExpanded(true, at: path)
    return true
  }

  func toggleIfHeader(at path: IndexPath) -> Bool {
    guard isOutlineHeader(path) else { return false }
    toggle(at: path)
    return true
  }

  /// Returns whether the whole of a row opens and closes it, so that it cannot be selected.
  func isOutlineHeader(_ path: IndexPath) -> Bool {
    switch listCell(at: path)?.disclosureStyle {
    case .header: true
    case .automatic:
      path.row == 0
        && collectionViewLayout.listConfiguration(ofSection: path.section)?.headerMode == .firstItemInSection
    case .cell, nil: false
    }
  }

  func toggle(at path: IndexPath) {
    outlineSource?.setExpanded(outlineSource?.outlinePlace(at: path)?.isExpanded != true, at: path)
  }

  /// Has Right open the focused row and Left close it, and returns whether the key was one of those.
  func handleOutlineKey(_ key: UIKey) -> Bool {
    guard let direction = Direction(key.keyCode), !direction.isVertical, window?.textInput == nil,
      let path = engine.selection.cursor, outlineSource?.outlinePlace(at: path) != nil,
      collectionViewLayout.listConfiguration(ofSection: path.section) != nil
    else { return false }
    if listCell(at: path)?.disclosureStyle != nil {
      outlineSource?.setExpanded((direction.step > 0) != isRightToLeft, at: path)
    }
    return true
  }

  private func listCell(at path: IndexPath) -> UICollectionViewListCell? {
    engine.views[.row(path)] as? UICollectionViewListCell
  }
}
