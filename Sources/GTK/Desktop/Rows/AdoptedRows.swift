internal import DragKitCGTK
import DragKitGeometry
import DragKitRows
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// The rows of an adopted container.
final class AdoptedRows: SlidableRows {
  typealias ShownRow = (place: PlacedRow, widget: Widget)

  private static let cornerRadius: CGFloat = 6

  private weak var view: WidgetView?
  private let widgets: any ListWidget
  private lazy var slider = WidgetSlider(for: widgets) { [weak self] in self?.rowsInSight ?? [] }
  /// An invisible view over each row that the keyboard has asked about.
  private var standIns: [Int: UIView] = [:]
  private var pressed: (row: Widget, picture: WidgetPicture)?
  private var extraRoom: ExtraRoom?
  private var needsLayout = false
  /// The rows as this frame's layout left them. It is kept only while frames are watched, and so can be renewed.
  private var snapshot: (rows: [ShownRow], count: Int)?
  /// The row that is to have the keyboard when a drag gives that back.
  private var rowToFocus: Int?

  /// Returns `nil` unless the view's widget is a container of rows.
  init?(of view: WidgetView) {
    let container = { [weak view] in view?.liveWidget }
    guard let widgets: any ListWidget = BoxListWidget(of: container) ?? ModelListWidget(of: container) else {
      return nil
    }
    gtk_widget_add_css_class(container()?.pointer, DropReceiver.listClass)
    self.view = view
    self.widgets = widgets
  }

  var counts: RowCounts { [widgets.count] }
  var tree: (any RowTree)? { widgets.tree }
  var revision: Int? { widgets.parent?.toplevel == nil ? nil : widgets.revision }
  var flow: RowFlow { widgets.flow }
  var selection: [Int] { widgets.selection }
  var takesFocus: Bool { widgets.takesFocus }

  var onLayout: (() -> Void)? {
    didSet {
      guard (onLayout == nil) != (oldValue == nil) else { return }
      snapshot = nil
      slider.onLayout = onLayout == nil ? nil : { [weak self] in self?.frameDidLayOut() }
    }
  }

  var accentColor: UIColor { view?.liveWidget?.accentColor ?? .systemBlue }

  var visibleRows: [PlacedRow] { rowsInSight.map(\.place) }

  private var rowsInSight: [ShownRow] {
    let count = widgets.count
    // A model may shrink between frames, and the app must not be asked about a row that has gone.
    if let snapshot, snapshot.count == count { return snapshot.rows }
    let rows = measureRows()
    snapshot = onLayout == nil ? nil : (rows, count)
    return rows
  }

  private func frameDidLayOut() {
    snapshot = nil
    onLayout?()
  }

  private func measureRows() -> [ShownRow] {
    guard let container = view?.liveWidget, let parent = widgets.parent else { return [] }
    if exchange(&needsLayout, with: false) { container.layOutNow() }
    let corner = container.bounds(in: container).origin
    let area = parent.visibleArea(in: container)
    func frame(of row: Widget) -> CGRect {
      let offset = slider.offset(of: row)
      return row.bounds(in: container).offsetBy(dx: -offset.x, dy: -offset.y)
    }
    return widgets.rows(near: area, frame: frame).compactMap { index, row in
      let frame = frame(of: row)
      return frame.intersects(area)
        ? (PlacedRow(index, at: frame.offsetBy(dx: -corner.x, dy: -corner.y)), row) : nil
    }
  }

  func follow(_ rows: [Int]) -> () -> [Int]? {
    let follower = widgets.follow(rows)
    return { [widgets] in widgets.parent?.toplevel == nil ? nil : follower() }
  }

  var isHidden: (Int) -> Bool { widgets.isHidden }

  func view(ofRow row: Int) -> UIView? {
    let visible = visibleRows
    for index in standIns.keys where !visible.contains(where: { $0.index == index }) {
      standIns.removeValue(forKey: index)?.removeFromSuperview()
    }
    guard let frame = visible.first(where: { $0.index == row })?.frame else { return nil }
    let standIn = standIns[row] ?? UIView()
    let name = widgets.widget(ofRow: row)?.shownText
    if standIn.frame != frame { UIView.performWithoutAnimation { standIn.frame = frame } }
    if standIn.accessibilityLabel != name { standIn.accessibilityLabel = name }
    if standIns.updateValue(standIn, forKey: row) == nil { view?.addSubview(standIn) }
    return standIn
  }

  func framesOfHandles(ofRow row: Int) -> [CGRect] {
    guard let container = view?.liveWidget else { return [] }
    let corner = container.bounds(in: container).origin
    return (widgets.widget(ofRow: row)?.dragHandles ?? []).map {
      $0.isMapped ? $0.bounds(in: container).offsetBy(dx: -corner.x, dy: -corner.y) : .null
    }
  }

  func picture(ofRow row: Int) -> (view: UIView, setting: ForeignSetting)? {
    guard let widget = widgets.widget(ofRow: row) else { return nil }
    let picture = pressed?.row == widget ? pressed?.picture : nil
    let taken = picture ?? WidgetPicture(redrawing: widget)
    let view = NodeView(size: taken.size) { taken.node }
    view.layer.cornerRadius = Self.cornerRadius
    var setting = taken.setting
    setting.margin = .zero
    return (view, setting)
  }

  func show(_ poses: [Int: RowPose], animated: Bool, isHovered: Bool) {
    slider.isHovered = isHovered
    slider.show(poses, animatedOn: animated ? view?.window?.platform : nil)
  }

  func makeRoom(for distance: CGFloat) -> Bool {
    extraRoom.take()?.giveBack()
    // A list view cuts off the rows that slide out of it.
    guard distance > 0, widgets is BoxListWidget, let box = widgets.parent else { return true }
    defer { rowsDidChange() }
    extraRoom = ExtraRoom(
      distance, behind: widgets.rows.map(\.widget).filter(\.takesRoom), in: box, across: flow.isHorizontal)
    return extraRoom != nil
  }

  /// A list view keeps one of its items in place, and so scrolls when a splice of its store has moved that. A box
  /// scrolls to its first row, which gets the focus when the row that had it has gone.
  func holdScrollPosition() -> () -> Void {
    guard let container = view?.liveWidget,
      let scroller = container.ancestry.lazy.compactMap(ScrolledWindow.init).first
    else { return {} }
    let offset = scroller.contentOffset
    let formerFocus = focusedRow
    return { [self] in
      guard container.isMapped else { return }
      container.layOutNow()
      if let formerFocus, !container.containsFocus { focus(row: min(formerFocus, widgets.count - 1)) }
      scroller.scroll(by: offset.relative(to: scroller.contentOffset))
      container.layOutNow()
    }
  }

  func reveal(row: Int) {
    defer { snapshot = nil }
    widgets.bringIntoLayout(row: row)
    view?.liveWidget?.layOutNow()
    guard let widget = widgets.widget(ofRow: row), widget.takesRoom else { return }
    let offset = slider.offset(of: widget)
    widget.reveal(widget.bounds(in: widget).offsetBy(dx: -offset.x, dy: -offset.y))
  }

  func rowsDidChange() {
    needsLayout = true
    snapshot = nil
  }

  // MARK: The pointer

  /// Is told of a press at a point of the container, and returns whether that may lift a row.
  func willPress(at point: CGPoint) -> Bool {
    let ancestry = view?.liveWidget?.pick(at: point)?.ancestry ?? []
    guard let (index, row) = widgets.rows.first(where: { ancestry.contains($0.widget) }) else { return true }
    let isOnControl = ancestry.prefix { $0 != row.parent }.contains(where: \.usesDrags)
    let isOnHandle = row.dragHandles.contains(where: ancestry.contains)
    guard isOnHandle || !isOnControl && (!widgets.hasRubberBand || selection.contains(index)) else {
      return false
    }
    pressed = slider.isFaded(row) ? nil : (row, WidgetPicture(of: row))
    return true
  }

  func didRelease() { pressed = nil }
}

extension AdoptedRows {
  /// A button or an entry inside a row keeps its keys, so the row does not count as focused then.
  var focusedRow: Int? {
    guard widgets.takesFocus, let focus = widgets.parent?.windowsFocus else { return nil }
    let ancestry = focus.ancestry
    guard let (index, row) = widgets.rows.first(where: { ancestry.contains($0.widget) }) else { return nil }
    return focus.takesFocus(for: row) ? index : nil
  }

  func focus(row: Int) {
    rowToFocus = row
    if focusedRow != row { takeKeyboard() }
  }

  /// Gives the keyboard to the row that last had it, and returns whether that took it.
  @discardableResult
  func takeKeyboard() -> Bool {
    guard widgets.takesFocus, let row = rowToFocus.flatMap(widgets.widget) else { return false }
    return gtk_widget_grab_focus(row.pointer) != 0
  }
}
