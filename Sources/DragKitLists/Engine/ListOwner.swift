/// A cell of either kind of list.
@MainActor
protocol ListCell: UIView {
  var isSelected: Bool { get set }
  var isHighlighted: Bool { get set }
  var dragPhase: DragPhase { get set }
}

/// How far along a drag a row is. The raw values are those of both kinds of cell's `DragState`.
enum DragPhase: Int {
  case none, lifting, dragging

  /// How opaque a cell is in this phase.
  var alpha: CGFloat { self == .dragging ? 0.4 : 1 }
}

/// What differs between a table and a collection: above all, how their delegates are called.
@MainActor
protocol ListOwner: UIScrollView, ListDragHandler {
  var engine: ListEngine { get }
  var layoutStyle: ListLayout.Style { get }
  /// The size of a row in a section that has none to ask about.
  var usualRowSize: CGSize { get }

  func askRowCounts() -> [Int]
  /// Returns all but the rows' count and sizes.
  func askMetrics(ofSection section: Int) -> SectionMetrics
  func askSize(ofRowAt path: IndexPath) -> CGSize
  func askView(for element: ListElement) -> UIView?

  var allowsSelection: Bool { get }
  var allowsMultipleSelection: Bool { get }
  /// Returns the row to select in place of the one that the user chose, or `nil` for none.
  func askToSelect(_ path: IndexPath) -> IndexPath?
  func tellSelection(of path: IndexPath, isSelected: Bool)

  func askToSpringLoad(_ path: IndexPath, with context: any UISpringLoadedInteractionContext) -> Bool

  var isDragEnabled: Bool { get }
  func askPreviewParameters(at path: IndexPath, isDropping: Bool) -> UIDragPreviewParameters?
  func askIsRestricted(_ session: any UIDragSession) -> Bool
  func tellDrag(_ session: any UIDragSession, hasBegun: Bool)

  /// How long the pointer rests before rows make way.
  var gapDelay: TimeInterval { get }
  func tellDrop(_ session: any UIDropSession, _ event: ListDropEvent)
  func askTarget(forMoveFrom source: IndexPath, to proposed: IndexPath) -> IndexPath
  func tellMove(from source: IndexPath, to destination: IndexPath)
}

enum ListDropEvent {
  case entered, exited, ended
}

extension ListOwner {
  func setUpList(background: UIColor) {
    backgroundColor = background
    rows = ListNavigator(engine: engine)
    addInteraction(engine.dragging.interaction)
    addInteraction(engine.dropping.interaction)
  }

  /// Swaps one of the list's own extra views, such as its background.
  func replace(_ old: UIView?, with new: UIView?) {
    old?.removeFromSuperview()
    if let new { insertSubview(new, at: 0) }
    setNeedsLayout()
  }
}
