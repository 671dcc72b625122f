import DragKitControls
import DragKitGeometry
import DragKitRows
import DragKitSessions
import DragKitViews
import Foundation

extension UICollectionView: ListOwner {
  /// The layout if it is a flow layout, and otherwise one with the usual sizes.
  var flow: UICollectionViewFlowLayout {
    collectionViewLayout as? UICollectionViewFlowLayout ?? UICollectionViewFlowLayout()
  }

  private var collectionDelegate: (any UICollectionViewDelegate)? {
    delegate as? any UICollectionViewDelegate
  }

  var dataSourceObject: AnyObject? { dataSource }

  var customPlacer: ((ListLayout) -> CustomPlacement)? {
    let layout = collectionViewLayout
    guard layout.placesByAttributes else { return nil }
    return { layout.placement(of: $0) }
  }

  var layoutStyle: ListLayout.Style {
    let layout = collectionViewLayout
    let room = bounds.inset(by: adjustedContentInset).size
    let upright = layout.isHorizontal ? room.transposed : room
    let isMirrored = isRightToLeft && (layout.isBuiltIn || layout.flipsHorizontallyInOppositeLayoutDirection)
    let needsLength = !(layout is UICollectionViewFlowLayout) || isMirrored && layout.isHorizontal
    var style = ListLayout.Style(
      flows: true, isHorizontal: layout.isHorizontal, breadth: upright.width,
      length: needsLength ? upright.height : 0,
      isMirrored: isMirrored, scale: traitCollection.displayScale)
    layout.complete(&style, in: room)
    return style
  }

  func usualRowSize(inSection section: Int) -> CGSize { collectionViewLayout.usualSize(inSection: section) }

  func askRowCounts() -> [Int] {
    guard let dataSource else { return [0] }
    return (0..<max(0, dataSource.numberOfSections(in: self))).map {
      max(0, dataSource.collectionView(self, numberOfItemsInSection: $0))
    }
  }

  func askMetrics(ofSection section: Int) -> SectionMetrics {
    if section == 0, !collectionViewLayout.placesByAttributes { collectionViewLayout.prepare() }
    return collectionViewLayout.metrics(ofSection: section, in: self)
  }

  func askSize(ofRowAt path: IndexPath) -> CGSize { collectionViewLayout.size(ofItemAt: path, in: self) }

  func askFittedSize(of view: UIView, for element: ListElement) -> CGSize? {
    let layout = collectionViewLayout
    let sides = layout.estimatedSides(of: element)
    guard sides.breadth || sides.length, let view = view as? UICollectionReusableView,
      let attributes = layout.attributes(of: element, in: engine.shownLayout)
    else { return nil }
    func upright(_ size: CGSize) -> CGSize { layout.isHorizontal ? size.transposed : size }

    // The view starts from the estimate, and not from what it or another last needed.
    var estimate = upright(attributes.size)
    if let guess = element.row.map(askSize) {
      estimate = CGSize(
        width: sides.breadth ? guess.width : estimate.width,
        height: sides.length ? guess.height : estimate.height)
    }
    attributes.frame.size = upright(estimate)
    attributes.fittedSides =
      layout.isHorizontal ? (sides.length, sides.breadth) : (sides.breadth, sides.length)
    let needed = upright(view.preferredLayoutAttributesFitting(attributes).size)
    if case .supplementary(let kind, _) = element {
      (layout as? UICollectionViewCompositionalLayout)?.setLength(
        ofBoundaryView: kind, to: max(0, needed.height.bounded))
    }
    let size = CGSize(
      width: sides.breadth ? needed.width : estimate.width,
      height: sides.length ? needed.height : estimate.height)
    return size == estimate && element.row != nil ? nil : size
  }

  func holder(of element: ListElement) -> UIView {
    guard !sectionScrollers.isEmpty else { return self }
    return engine.shownLayout.slot(of: element).flatMap { sectionScrollers[$0.section] } ?? self
  }

  func refresh(_ cell: any ListCell, at path: IndexPath) {
    let place = outlineSource?.outlinePlace(at: path)
    cell.state.isEditing = isEditing
    cell.state.isExpanded = place?.isExpanded == true
    guard let cell = cell as? UICollectionViewListCell else { return }
    let list = collectionViewLayout.listConfiguration(ofSection: path.section)
    cell.list = list
    cell.separators = list.flatMap {
      $0.showsSeparators
        ? $0.itemSeparatorHandler?(path, $0.separatorConfiguration) ?? $0.separatorConfiguration : nil
    }
    if let place, cell.indentationLevel != place.level { cell.indentationLevel = place.level }
    cell.onToggle = { [weak self, weak cell] in
      cell.flatMap { self?.indexPath(for: $0) }.map { self?.toggle(at: $0) }
    }
    cell.onDelete = { [weak self, weak cell] in
      guard let self, let path = cell.flatMap(indexPath) else { return }
      if engine.swipe.begin(at: path, towardsRight: isRightToLeft) { engine.swipe.reveal() }
    }
  }

  var frontView: UIView? { nil }

  func willPlaceViews() { placeSectionScrollers() }

  func didPlaceViews() {
    for (element, view) in engine.views {
      guard let cell = view as? UICollectionViewListCell, element.row != nil else { continue }
      let isCard = cell.list?.appearance == .insetGrouped
      cell.roundedEnds = isCard ? engine.shownLayout.sectionEnds(at: element) : (false, false)
    }
    callVisibleItemsHandlers()
  }

  func didUpdate() {
    let target = collectionViewLayout.targetContentOffset(forProposedContentOffset: contentOffset)
    guard target != contentOffset else { return }
    engine.placeViews()
    contentOffset = target.bounded.clamped(to: offsetRange)
  }

  func askView(for element: ListElement) -> UIView? {
    guard let path = element.viewPath else { return nil }
    guard let kind = collectionViewLayout.kind(of: element) else {
      let cell = dataSource?.collectionView(self, cellForItemAt: path)
      cell?.setNeedsUpdateConfiguration()
      return cell
    }
    if element.isDecoration { return collectionViewLayout.makeDecoration(ofKind: kind) }
    let view = dataSource?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: path)
    (view as? UICollectionViewCell)?.setNeedsUpdateConfiguration()
    return view
  }

  func tellDisplay(of view: UIView, for element: ListElement, hasBegun: Bool) {
    guard let view = view as? UICollectionReusableView, let path = element.viewPath else { return }
    if hasBegun, engine.shownLayout.custom == nil {
      collectionViewLayout.attributes(of: element, in: engine.shownLayout).map(view.take)
    }
    switch (collectionViewLayout.kind(of: element), view, hasBegun) {
    case (nil, let cell as UICollectionViewCell, true):
      collectionDelegate?.collectionView(self, willDisplay: cell, forItemAt: path)
    case (nil, let cell as UICollectionViewCell, false):
      collectionDelegate?.collectionView(self, didEndDisplaying: cell, forItemAt: path)
    case (let kind?, _, true) where !element.isDecoration:
      collectionDelegate?.collectionView(
        self, willDisplaySupplementaryView: view, forElementKind: kind, at: path)
    case (let kind?, _, false) where !element.isDecoration:
      collectionDelegate?.collectionView(
        self, didEndDisplayingSupplementaryView: view, forElementOfKind: kind, at: path)
    default: break
    }
  }

  var prefetches: Bool { isPrefetchingEnabled && prefetchDataSource != nil }

  func tellPrefetch(of rows: [IndexPath], isWanted: Bool) {
    if isWanted {
      prefetchDataSource?.collectionView(self, prefetchItemsAt: rows)
    } else {
      prefetchDataSource?.collectionView(self, cancelPrefetchingForItemsAt: rows)
    }
  }

  func askSwipeActions(at path: IndexPath, on side: RowSwipe.Side, isGuessing _: Bool)
    -> UISwipeActionsConfiguration?
  {
    let list = collectionViewLayout.listConfiguration(ofSection: path.section)
    return
      (side == .leading
      ? list?.leadingSwipeActionsConfigurationProvider : list?.trailingSwipeActionsConfigurationProvider)?(
        path)
  }

  func tellSwipeBegins(at _: IndexPath) {}
  func tellSwipeEnded(at _: IndexPath?) {}

  func askDeleteAction(at path: IndexPath) -> UIContextualAction? {
    askSwipeActions(at: path, on: .trailing, isGuessing: false)?.firstDestructive
  }

  /// A menu on a selected item is for all that are selected.
  func askContextMenu(at path: IndexPath, point: CGPoint) -> UIContextMenuConfiguration? {
    let others =
      engine.selection.rows.contains(path) ? engine.selection.rows.paths.filter { $0 != path } : []
    return collectionDelegate?.collectionView(
      self, contextMenuConfigurationForItemsAt: [path] + others, point: point)
  }

  var selectionMode: ListSelection.Mode {
    if isEditing, allowsMultipleSelectionDuringEditing { return .ticks }
    return .init(
      allowsSelection: allowsSelection && (!isEditing || allowsSelectionDuringEditing),
      several: allowsMultipleSelection)
  }

  func askToHighlight(_ path: IndexPath) -> Bool {
    collectionDelegate?.collectionView(self, shouldHighlightItemAt: path) ?? true
  }

  func tellHighlight(of path: IndexPath, isHighlighted: Bool) {
    if isHighlighted {
      collectionDelegate?.collectionView(self, didHighlightItemAt: path)
    } else {
      collectionDelegate?.collectionView(self, didUnhighlightItemAt: path)
    }
  }

  func askToDeselect(_ path: IndexPath) -> Bool {
    collectionDelegate?.collectionView(self, shouldDeselectItemAt: path) ?? true
  }

  func performPrimaryAction(at path: IndexPath) {
    collectionDelegate?.collectionView(self, performPrimaryActionForItemAt: path)
  }

  func askToSelect(_ path: IndexPath) -> IndexPath? {
    isOutlineHeader(path) || collectionDelegate?.collectionView(self, shouldSelectItemAt: path) == false
      ? nil : path
  }

  func tellSelection(of path: IndexPath, isSelected: Bool) {
    if isSelected {
      collectionDelegate?.collectionView(self, didSelectItemAt: path)
    } else {
      collectionDelegate?.collectionView(self, didDeselectItemAt: path)
    }
  }

  func askToSpringLoad(_ path: IndexPath, with context: any UISpringLoadedInteractionContext) -> Bool {
    collectionDelegate?.collectionView(self, shouldSpringLoadItemAt: path, with: context) ?? true
  }

  var hasDragDelegate: Bool { dragDelegate != nil }
  var isDragEnabled: Bool { dragInteractionEnabled }
  var forgetsSourcesOnUpdate: Bool { false }

  func askItems(at path: IndexPath, for session: any UIDragSession, addingAt point: CGPoint?) -> [UIDragItem]
  {
    guard let point else {
      return dragDelegate?.collectionView(self, itemsForBeginning: session, at: path) ?? []
    }
    return dragDelegate?.collectionView(self, itemsForAddingTo: session, at: path, point: point) ?? []
  }

  func askPreviewParameters(at path: IndexPath, isDropping: Bool) -> UIDragPreviewParameters? {
    isDropping
      ? dropDelegate?.collectionView(self, dropPreviewParametersForItemAt: path)
      : dragDelegate?.collectionView(self, dragPreviewParametersForItemAt: path)
  }

  func askAllowsMove(_ session: any UIDragSession) -> Bool {
    dragDelegate?.collectionView(self, dragSessionAllowsMoveOperation: session) ?? true
  }

  func askIsRestricted(_ session: any UIDragSession) -> Bool {
    dragDelegate?.collectionView(self, dragSessionIsRestrictedToDraggingApplication: session) ?? false
  }

  func tellDrag(_ session: any UIDragSession, hasBegun: Bool) {
    if hasBegun {
      dragDelegate?.collectionView(self, dragSessionWillBegin: session)
    } else {
      dragDelegate?.collectionView(self, dragSessionDidEnd: session)
    }
  }

  var hasDropDelegate: Bool { dropDelegate != nil }
  var gapDelay: TimeInterval { [0, 0.15, 0.5][reorderingCadence.rawValue] }

  func askCanHandle(_ session: any UIDropSession) -> Bool {
    dropDelegate?.collectionView(self, canHandle: session) ?? false
  }

  func askProposal(for session: any UIDropSession, at path: IndexPath?) -> (UIDropProposal, DropIntent)? {
    dropDelegate.map {
      $0.collectionView(self, dropSessionDidUpdate: session, withDestinationIndexPath: path)
    }
    .map { ($0, DropIntent(rawValue: $0.intent.rawValue) ?? .unspecified) }
  }

  func tellDrop(_ session: any UIDropSession, _ event: DestinationEvent) {
    switch event {
    case .entered: dropDelegate?.collectionView(self, dropSessionDidEnter: session)
    case .exited: dropDelegate?.collectionView(self, dropSessionDidExit: session)
    case .ended: dropDelegate?.collectionView(self, dropSessionDidEnd: session)
    }
  }

  func performDrop(_ drop: DropCoordinator) {
    dropDelegate?.collectionView(self, performDropWith: CollectionDropCoordinator(drop, collection: self))
  }

  func askCanMove(_ path: IndexPath) -> Bool {
    dataSource?.collectionView(self, canMoveItemAt: path) ?? false
  }

  func askTarget(forMoveFrom source: IndexPath, to proposed: IndexPath) -> IndexPath {
    askTarget(
      forMoveFrom: source, at: engine.rowInteraction.dropping.plan?.reorder?.destination ?? source,
      to: proposed)
  }

  func askTarget(forMoveFrom source: IndexPath, at current: IndexPath, to proposed: IndexPath) -> IndexPath {
    collectionDelegate?.collectionView(
      self, targetIndexPathForMoveOfItemFromOriginalIndexPath: source, atCurrentIndexPath: current,
      toProposedIndexPath: proposed) ?? proposed
  }

  func liftsForReordering(_ path: IndexPath) -> Bool {
    let controller = superview?.next as? UICollectionViewController
    let hasGesture =
      controller?.installsStandardGestureForInteractiveMovement ?? (outlineSource?.reordersItself == true)
    let hasHandle = (engine.views[.row(path)] as? UICollectionViewListCell)?.showsHandle == true
    return (hasHandle || hasGesture && dragDelegate == nil) && engine.mayMoveRows && askCanMove(path)
  }

  func tellMove(from source: IndexPath, to destination: IndexPath) {
    dataSource?.collectionView(self, moveItemAt: source, to: destination)
  }
}
