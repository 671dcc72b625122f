import DragKitControls
import DragKitGeometry
import DragKitRows
import DragKitSessions
import DragKitViews
import Foundation

extension UITableView: ListOwner {
  private static let groupSpacing: CGFloat = 18
  private static let cardMargin: CGFloat = 16

  var tableDelegate: (any UITableViewDelegate)? { delegate as? any UITableViewDelegate }

  var layoutStyle: ListLayout.Style {
    ListLayout.Style(
      breadth: bounds.width, leadingSpace: tableHeaderView?.frame.height ?? 0,
      trailingSpace: tableFooterView?.frame.height ?? 0, isMirrored: isRightToLeft)
  }

  var dataSourceObject: AnyObject? { dataSource }
  var customPlacer: ((ListLayout) -> CustomPlacement)? { nil }

  func usualRowSize(inSection _: Int) -> CGSize { CGSize(width: 0, height: resolved(rowHeight)) }

  /// Turns ``automaticDimension`` into a height.
  func resolved(_ height: CGFloat) -> CGFloat {
    height >= 0
      ? height
      : estimatedRowHeight > 0 ? max(estimatedRowHeight, SectionMetrics.leastEstimate) : Self.defaultRowHeight
  }

  func askRowCounts() -> [Int] {
    guard let dataSource else { return [0] }
    return (0..<max(0, dataSource.numberOfSections(in: self))).map {
      max(0, dataSource.tableView(self, numberOfRowsInSection: $0))
    }
  }

  func askMetrics(ofSection section: Int) -> SectionMetrics {
    func height(of element: ListElement) -> CGFloat {
      let given = fixedHeight(of: element)
      let usual = element == .header(section) ? sectionHeaderHeight : sectionFooterHeight
      // A plain table's own heights are only for the headers and footers that have something to show.
      if let given, style != .plain || given != usual { return given }
      return title(of: element) != nil || hasCustomView(for: element)
        ? given ?? estimatedHeight(of: element) : 0
    }
    var metrics = SectionMetrics(
      headerHeight: height(of: .header(section)), footerHeight: height(of: .footer(section)),
      insets: UIEdgeInsets(bottom: style == .plain ? 0 : Self.groupSpacing), pinsHeader: style == .plain,
      pinsFooter: style == .plain)
    if style == .plain, metrics.headerHeight > 0 { metrics.topMargin = max(0, sectionHeaderTopPadding) }
    if style == .insetGrouped {
      metrics.insets.left = Self.cardMargin
      metrics.insets.right = Self.cardMargin
      metrics.bandMargins = UIEdgeInsets(left: Self.cardMargin, right: Self.cardMargin)
      if section == 0, metrics.headerHeight == 0 { metrics.insets.top = Self.groupSpacing }
    }
    return metrics
  }

  func askSize(ofRowAt path: IndexPath) -> CGSize {
    CGSize(width: 0, height: fixedHeight(of: .row(path)) ?? estimatedHeight(of: .row(path)))
  }

  func askFittedSize(of view: UIView, for element: ListElement) -> CGSize? {
    guard fixedHeight(of: element) == nil else { return nil }
    let needed =
      switch view {
      case let cell as UITableViewCell: cell.fittedHeight
      case let header as UITableViewHeaderFooterView: header.fittedHeight
      default:
        view.sizesByConstraints || view is UILabel ? view.fittedHeight(atWidth: view.bounds.width) : nil
      }
    // A view with no height of its own has the usual one, whatever was estimated.
    let usual = usualHeight(of: element)
    return (needed ?? (usual == estimatedHeight(of: element) ? nil : usual)).map {
      CGSize(width: 0, height: $0)
    }
  }

  private func usualHeight(of element: ListElement) -> CGFloat {
    element.row == nil ? Self.titleHeight : resolved(chosenRowHeight ?? Self.automaticDimension)
  }

  private func estimatedHeight(of element: ListElement) -> CGFloat {
    let estimate: CGFloat? =
      switch element {
      case .row(let path): tableDelegate?.tableView(self, estimatedHeightForRowAt: path)
      case .header(let section):
        tableDelegate?.tableView(self, estimatedHeightForHeaderInSection: section)
          ?? estimatedSectionHeaderHeight
      case .footer(let section):
        tableDelegate?.tableView(self, estimatedHeightForFooterInSection: section)
          ?? estimatedSectionFooterHeight
      case .gap, .placeholder, .supplementary, .decoration: nil
      }
    guard let estimate, estimate > 0 else { return usualHeight(of: element) }
    return max(estimate, SectionMetrics.leastEstimate)
  }

  /// Returns the height that the app gives an element, or `nil` if it leaves that to the table.
  private func fixedHeight(of element: ListElement) -> CGFloat? {
    let given: CGFloat? =
      switch element {
      case .row(let path): givenHeight(ofRowAt: path)
      case .header(let section):
        tableDelegate?.tableView(self, heightForHeaderInSection: section) ?? sectionHeaderHeight
      case .footer(let section):
        tableDelegate?.tableView(self, heightForFooterInSection: section) ?? sectionFooterHeight
      case .gap, .placeholder, .supplementary, .decoration: 0
      }
    guard let given, given >= 0 else { return nil }
    return given
  }

  /// Returns the height that the delegate or the table's `rowHeight` gives a row, if the app has set either.
  private func givenHeight(ofRowAt path: IndexPath) -> CGFloat? {
    tableDelegate.flatMap { delegate in
      engine.ifImplemented { delegate.tableView(self, heightForRowAt: path) }
    } ?? chosenRowHeight
  }

  var frontView: UIView? { index.superview == nil ? nil : index }

  func holder(of _: ListElement) -> UIView { self }
  func refresh(_: any ListCell, at _: IndexPath) {}
  func willPlaceViews() {}
  func didUpdate() { index.setNeedsTitles() }

  func askView(for element: ListElement) -> UIView? {
    guard let path = element.row else {
      let view = customView(for: element) ?? title(of: element).map { makeTitle($0, for: element) }
      if let band = view as? UITableViewHeaderFooterView {
        band.isFooter = element.section.map(ListElement.footer) == element
        band.match(tableColor: colorForHeaders)
        band.setNeedsUpdateConfiguration()
      }
      return view
    }
    guard let cell = dataSource?.tableView(self, cellForRowAt: path) else { return nil }
    decorate(cell, at: path)
    cell.setNeedsUpdateConfiguration()
    return cell
  }

  func tellDisplay(of view: UIView, for element: ListElement, hasBegun: Bool) {
    switch (element, view, hasBegun) {
    case (.row(let path), let cell as UITableViewCell, true):
      tableDelegate?.tableView(self, willDisplay: cell, forRowAt: path)
    case (.row(let path), let cell as UITableViewCell, false):
      tableDelegate?.tableView(self, didEndDisplaying: cell, forRowAt: path)
    case (.header(let section), _, true):
      tableDelegate?.tableView(self, willDisplayHeaderView: view, forSection: section)
    case (.footer(let section), _, true):
      tableDelegate?.tableView(self, willDisplayFooterView: view, forSection: section)
    case (.header(let section), _, false):
      tableDelegate?.tableView(self, didEndDisplayingHeaderView: view, forSection: section)
    case (.footer(let section), _, false):
      tableDelegate?.tableView(self, didEndDisplayingFooterView: view, forSection: section)
    default: break
    }
  }

  var prefetches: Bool { isPrefetchingEnabled && prefetchDataSource != nil }

  func tellPrefetch(of rows: [IndexPath], isWanted: Bool) {
    if isWanted {
      prefetchDataSource?.tableView(self, prefetchRowsAt: rows)
    } else {
      prefetchDataSource?.tableView(self, cancelPrefetchingForRowsAt: rows)
    }
  }

  private func makeTitle(_ title: String, for element: ListElement) -> UIView {
    let view = UITableViewHeaderFooterView(reuseIdentifier: nil)
    view.textLabel?.text = title
    if style == .insetGrouped { view.backgroundColor = nil }
    if style != .plain, case .footer = element {
      view.textLabel?.font = UIListContentConfiguration.footer().textProperties.font
      view.textLabel?.numberOfLines = 0
    }
    return view
  }

  private func title(of element: ListElement) -> String? {
    switch element {
    case .header(let section): dataSource?.tableView(self, titleForHeaderInSection: section)
    case .footer(let section): dataSource?.tableView(self, titleForFooterInSection: section)
    default: nil
    }
  }

  private func hasCustomView(for element: ListElement) -> Bool {
    guard let view = customView(for: element) else { return false }
    // The delegate may have dequeued it.
    if !engine.views.values.contains(view) { engine.pool.recycle(view) }
    return true
  }

  private func customView(for element: ListElement) -> UIView? {
    switch element {
    case .header(let section): tableDelegate?.tableView(self, viewForHeaderInSection: section)
    case .footer(let section): tableDelegate?.tableView(self, viewForFooterInSection: section)
    default: nil
    }
  }

  var selectionMode: ListSelection.Mode {
    guard isEditing else { return .init(allowsSelection: allowsSelection, several: allowsMultipleSelection) }
    return allowsMultipleSelectionDuringEditing ? .ticks : allowsSelectionDuringEditing ? .one : .none
  }

  func askToHighlight(_ path: IndexPath) -> Bool {
    tableDelegate?.tableView(self, shouldHighlightRowAt: path) ?? true
  }

  func tellHighlight(of path: IndexPath, isHighlighted: Bool) {
    if isHighlighted {
      tableDelegate?.tableView(self, didHighlightRowAt: path)
    } else {
      tableDelegate?.tableView(self, didUnhighlightRowAt: path)
    }
  }

  func askToSelect(_ path: IndexPath) -> IndexPath? {
    tableDelegate.map { $0.tableView(self, willSelectRowAt: path) } ?? path
  }

  func askToDeselect(_ path: IndexPath) -> Bool {
    tableDelegate.map { $0.tableView(self, willDeselectRowAt: path) != nil } ?? true
  }

  func performPrimaryAction(at path: IndexPath) {
    tableDelegate?.tableView(self, performPrimaryActionForRowAt: path)
  }

  func askContextMenu(at path: IndexPath, point: CGPoint) -> UIContextMenuConfiguration? {
    tableDelegate?.tableView(self, contextMenuConfigurationForRowAt: path, point: point)
  }

  func tellSelection(of path: IndexPath, isSelected: Bool) {
    if isSelected {
      tableDelegate?.tableView(self, didSelectRowAt: path)
    } else {
      tableDelegate?.tableView(self, didDeselectRowAt: path)
    }
  }

  func askToSpringLoad(_ path: IndexPath, with context: any UISpringLoadedInteractionContext) -> Bool {
    tableDelegate?.tableView(self, shouldSpringLoadRowAt: path, with: context)
      ?? allowsSpringLoading(at: path)
  }

  var hasDragDelegate: Bool { dragDelegate != nil }
  var isDragEnabled: Bool { dragInteractionEnabled }
  var forgetsSourcesOnUpdate: Bool { !isDiffable }

  func askItems(at path: IndexPath, for session: any UIDragSession, addingAt point: CGPoint?) -> [UIDragItem]
  {
    guard let point else { return dragDelegate?.tableView(self, itemsForBeginning: session, at: path) ?? [] }
    return dragDelegate?.tableView(self, itemsForAddingTo: session, at: path, point: point) ?? []
  }

  func askPreviewParameters(at path: IndexPath, isDropping: Bool) -> UIDragPreviewParameters? {
    isDropping
      ? dropDelegate?.tableView(self, dropPreviewParametersForRowAt: path)
      : dragDelegate?.tableView(self, dragPreviewParametersForRowAt: path)
  }

  func askAllowsMove(_ session: any UIDragSession) -> Bool {
    dragDelegate?.tableView(self, dragSessionAllowsMoveOperation: session) ?? true
  }

  func askIsRestricted(_ session: any UIDragSession) -> Bool {
    dragDelegate?.tableView(self, dragSessionIsRestrictedToDraggingApplication: session) ?? false
  }

  func tellDrag(_ session: any UIDragSession, hasBegun: Bool) {
    if hasBegun {
      dragDelegate?.tableView(self, dragSessionWillBegin: session)
    } else {
      dragDelegate?.tableView(self, dragSessionDidEnd: session)
    }
  }

  var hasDropDelegate: Bool { dropDelegate != nil }
  var gapDelay: TimeInterval { 0 }

  func askCanHandle(_ session: any UIDropSession) -> Bool {
    dropDelegate?.tableView(self, canHandle: session) ?? false
  }

  func askProposal(for session: any UIDropSession, at path: IndexPath?) -> (UIDropProposal, DropIntent)? {
    dropDelegate.map { $0.tableView(self, dropSessionDidUpdate: session, withDestinationIndexPath: path) }
      .map { ($0, DropIntent(rawValue: $0.intent.rawValue) ?? .unspecified) }
  }

  func tellDrop(_ session: any UIDropSession, _ event: DestinationEvent) {
    switch event {
    case .entered: dropDelegate?.tableView(self, dropSessionDidEnter: session)
    case .exited: dropDelegate?.tableView(self, dropSessionDidExit: session)
    case .ended: dropDelegate?.tableView(self, dropSessionDidEnd: session)
    }
  }

  func performDrop(_ drop: DropCoordinator) {
    dropDelegate?.tableView(self, performDropWith: TableDropCoordinator(drop, table: self))
  }

  func askCanMove(_ path: IndexPath) -> Bool { dataSource?.tableView(self, canMoveRowAt: path) ?? false }

  func askTarget(forMoveFrom source: IndexPath, to proposed: IndexPath) -> IndexPath {
    tableDelegate?.tableView(self, targetIndexPathForMoveFromRowAt: source, toProposedIndexPath: proposed)
      ?? proposed
  }

  func tellMove(from source: IndexPath, to destination: IndexPath) {
    dataSource?.tableView(self, moveRowAt: source, to: destination)
  }

  func liftsForReordering(_ path: IndexPath) -> Bool { isEditing && engine.mayMoveRows && askCanMove(path) }

  // A table has no outlines.
  func rowsMoving(with rows: [IndexPath]) -> [IndexPath] { rows }
  func reorderAtOnce(_: Reorder) -> Bool { false }
  func expand(rowAt _: IndexPath) -> Bool { false }
  func toggleIfHeader(at _: IndexPath) -> Bool { false }
}
