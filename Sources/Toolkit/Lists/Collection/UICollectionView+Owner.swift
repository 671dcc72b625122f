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
  private var sizer: (any UICollectionViewDelegateFlowLayout)? {
    delegate as? any UICollectionViewDelegateFlowLayout
  }
  private var isHorizontal: Bool {
    (collectionViewLayout as? UICollectionViewFlowLayout)?.scrollDirection == .horizontal
  }
  private var compositional: UICollectionViewCompositionalLayout? {
    collectionViewLayout as? UICollectionViewCompositionalLayout
  }

  var dataSourceObject: AnyObject? { dataSource }

  var customPlacer: ((ListLayout) -> CustomPlacement)? {
    let layout = collectionViewLayout
    guard layout.placesByAttributes else { return nil }
    return { layout.placement(of: $0) }

  }

  var layoutStyle: ListLayout.Style {
    let room = bounds.inset(by: contentInset)
    return ListLayout.Style(
      flows: true, isHorizontal: isHorizontal, breadth: isHorizontal ? room.height : room.width,
      length: collectionViewLayout is UICollectionViewFlowLayout ? 0 : room.height)
  }

  func usualRowSize(inSection section: Int) -> CGSize {
    compositional?.estimatedSize(inSection: section) ?? upright(flow.itemSize)
  }

  /// Turns a size on its side if the collection scrolls across, and makes it one that can be laid out.
  private func upright(_ size: CGSize) -> CGSize {
    let sides = [size.width, size.height].map { $0.isFinite ? max(0, $0) : 0 }
    return CGSize(width: sides[isHorizontal ? 1 : 0], height: sides[isHorizontal ? 0 : 1])
  }

  func askRowCounts() -> [Int] {
    guard let dataSource else { return [0] }
    return (0..<max(0, dataSource.numberOfSections(in: self))).map {
      max(0, dataSource.collectionView(self, numberOfItemsInSection: $0))
    }
  }

  func askMetrics(ofSection section: Int) -> SectionMetrics {
    if section == 0, !collectionViewLayout.placesByAttributes { collectionViewLayout.prepare() }
    guard let flow = collectionViewLayout as? UICollectionViewFlowLayout else {
      return compositional?.metrics(ofSection: section, in: self) ?? SectionMetrics()
    }
    let insets = sizer?.collectionView(self, layout: flow, insetForSectionAt: section) ?? flow.sectionInset
    return SectionMetrics(
      headerHeight: upright(
        sizer?.collectionView(self, layout: flow, referenceSizeForHeaderInSection: section)
          ?? flow.headerReferenceSize
      ).height,
      footerHeight: upright(
        sizer?.collectionView(self, layout: flow, referenceSizeForFooterInSection: section)
          ?? flow.footerReferenceSize
      ).height,
      insets: isHorizontal
        ? UIEdgeInsets(top: insets.left, left: insets.top, bottom: insets.right, right: insets.bottom)
        : insets,
      lineSpacing: sizer?.collectionView(self, layout: flow, minimumLineSpacingForSectionAt: section)
        ?? flow.minimumLineSpacing,
      itemSpacing: sizer?.collectionView(self, layout: flow, minimumInteritemSpacingForSectionAt: section)
        ?? flow.minimumInteritemSpacing, shape: .flow, pinsHeader: flow.sectionHeadersPinToVisibleBounds)
  }

  func askSize(ofRowAt path: IndexPath) -> CGSize {
    guard let flow = collectionViewLayout as? UICollectionViewFlowLayout else {
      return compositional?.estimatedSize(inSection: path.section) ?? .zero
    }
    return upright(sizer?.collectionView(self, layout: flow, sizeForItemAt: path) ?? flow.itemSize)
  }

  func askFittedHeight(of view: UIView, for element: ListElement) -> CGFloat? {
    guard compositional?.fits(element) == true else { return nil }
    return (view as? UICollectionViewCell).map(\.fittedHeight)
      ?? view.fittedHeight(atWidth: view.bounds.width)
  }

  func refresh(_ cell: any ListCell, at path: IndexPath) {
    let place = outlineSource?.outlinePlace(at: path)
    (cell as? UICollectionViewCell)?.state.isEditing = isEditing
    (cell as? UICollectionViewCell)?.state.isExpanded = place?.isExpanded == true
    guard let cell = cell as? UICollectionViewListCell else { return }
    cell.list = collectionViewLayout.listConfiguration(ofSection: path.section)
    if let place, cell.indentationLevel != place.level { cell.indentationLevel = place.level }
    cell.onToggle = { [weak self, weak cell] in
      cell.flatMap { self?.indexPath(for: $0) }.map { self?.toggle(at: $0) }
    }
  }

  func didPlaceViews() {}

  func askView(for element: ListElement) -> UIView? {
    switch element {
    case .row(let path):
      guard let cell = dataSource?.collectionView(self, cellForItemAt: path) else { return nil }
      cell.setNeedsUpdateConfiguration()
      collectionDelegate?.collectionView(self, willDisplay: cell, forItemAt: path)
      return cell
    case .header(let section), .footer(let section):
      return collectionViewLayout.kind(of: element).flatMap {
        dataSource?.collectionView(
          self, viewForSupplementaryElementOfKind: $0, at: IndexPath(item: 0, section: section))
      }
    case .supplementary(let kind, let path):
      return dataSource?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: path)
    case .gap, .placeholder:
      return nil
    }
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
