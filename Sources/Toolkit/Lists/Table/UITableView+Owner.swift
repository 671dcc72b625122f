import DragKitControls
import DragKitGeometry
import DragKitRows
import DragKitSessions
import DragKitViews
import Foundation

extension UITableView: ListOwner {
  private static var titleHeight: CGFloat { DesktopFont.scaled(32) }
  private static let groupSpacing: CGFloat = 18
  private static let cardMargin: CGFloat = 16

  var tableDelegate: (any UITableViewDelegate)? { delegate as? any UITableViewDelegate }

  var layoutStyle: ListLayout.Style {
    ListLayout.Style(
      breadth: bounds.width, leadingSpace: tableHeaderView?.frame.height ?? 0,
      trailingSpace: tableFooterView?.frame.height ?? 0)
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
      return title(of: element) != nil || hasCustomView(for: element) ? given ?? Self.titleHeight : 0
    }
    var metrics = SectionMetrics(
      headerHeight: height(of: .header(section)), footerHeight: height(of: .footer(section)),
      insets: UIEdgeInsets(bottom: style == .plain ? 0 : Self.groupSpacing), pinsHeader: style == .plain)
    if style == .insetGrouped {
      metrics.insets.left = Self.cardMargin
      metrics.insets.right = Self.cardMargin
      metrics.bandMargin = Self.cardMargin
      if section == 0, metrics.headerHeight == 0 { metrics.insets.top = Self.groupSpacing }
    }
    return metrics
  }

  func askSize(ofRowAt path: IndexPath) -> CGSize {
    CGSize(width: 0, height: resolved(givenHeight(ofRowAt: path) ?? rowHeight))
  }

  func askFittedHeight(of view: UIView, for element: ListElement) -> CGFloat? {
    guard fixedHeight(of: element) == nil else { return nil }
    return switch view {
    case let cell as UITableViewCell: cell.fittedHeight
    case let header as UITableViewHeaderFooterView: header.fittedHeight
    default: view.sizesByConstraints || view is UILabel ? view.fittedHeight(atWidth: view.bounds.width) : nil
    }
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
      case .gap, .placeholder, .supplementary: 0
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

  func refresh(_: any ListCell, at _: IndexPath) {}

  func askView(for element: ListElement) -> UIView? {
    guard let path = element.row else {
      return customView(for: element) ?? title(of: element).map(makeTitle)
    }
    guard let cell = dataSource?.tableView(self, cellForRowAt: path) else { return nil }
    decorate(cell, at: path)
    cell.setNeedsUpdateConfiguration()
    tableDelegate?.tableView(self, willDisplay: cell, forRowAt: path)
    return cell
  }

  private func makeTitle(_ title: String) -> UIView {
    let view = UITableViewHeaderFooterView(reuseIdentifier: nil)
    view.textLabel?.text = title
    if style == .insetGrouped { view.backgroundColor = nil }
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

  func askToSelect(_ path: IndexPath) -> IndexPath? {
    tableDelegate.map { $0.tableView(self, willSelectRowAt: path) } ?? path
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
