internal import DragKitCGTK
import DragKitRows
import DragKitSystem
import Foundation

/// The rows of a container that has a widget for each: a `GtkListBox`, a `GtkFlowBox` or a `GtkBox`.
final class BoxListWidget: ListWidget {
  private enum Kind {
    case listBox, flowBox, box
  }

  private let kind: Kind
  private let container: () -> Widget?
  private var lastCount = 0

  init?(of container: @escaping () -> Widget?) {
    let kinds: [(GType, Kind)] = [
      (gtk_list_box_get_type(), .listBox), (gtk_flow_box_get_type(), .flowBox), (gtk_box_get_type(), .box),
    ]
    guard let (_, kind) = kinds.first(where: { container()?.object.isInstance(of: $0.0) == true }) else {
      return nil
    }
    self.kind = kind
    self.container = container
  }

  var parent: Widget? { container() }

  /// It is asked for many times in each frame, so the rows are not visited where GTK can find one by its index.
  var count: Int {
    guard let row = rowFinder else { return widgets.count }
    let isSame = row(lastCount) == nil && (lastCount == 0 || row(lastCount - 1) != nil)
    if !isSame { lastCount = (0..<Int(Int32.max)).firstNumber { row($0) == nil } }
    return lastCount
  }

  var revision: Int? { nil }
  var tree: (any RowTree)? { nil }
  var rows: [(index: Int, widget: Widget)] { widgets.enumerated().map { ($0, $1) } }
  var takesFocus: Bool { kind != .box }

  var flow: RowFlow {
    // A flow box's orientation is that of its lines, not the way in which they follow one another.
    let isHorizontal = kind == .flowBox ? parent?.isHorizontal == false : parent?.isHorizontal == true
    return RowFlow(
      isHorizontal: isHorizontal, wraps: kind == .flowBox, isRightToLeft: parent?.isRightToLeft == true)
  }

  var selection: [Int] {
    let isSelected: (Widget) -> Bool =
      switch kind {
      case .listBox: { gtk_list_box_row_is_selected($0.object.as(GtkListBoxRow.self)?.pointer) != 0 }
      case .flowBox: { gtk_flow_box_child_is_selected($0.object.as(GtkFlowBoxChild.self)?.pointer) != 0 }
      case .box: { _ in false }
      }
    return rows.filter { isSelected($0.widget) && $0.widget.takesRoom }.map(\.index)
  }

  var hasRubberBand: Bool {
    guard let box = parent?.object.as(GtkFlowBox.self) else { return false }
    return gtk_flow_box_get_selection_mode(box.gtkFlowBox) == GTK_SELECTION_MULTIPLE
  }

  var isHidden: (Int) -> Bool { { [rowAt] in rowAt($0)?.takesRoom != true } }

  func widget(ofRow index: Int) -> Widget? { index < 0 ? nil : rowAt(index) }

  /// The rows follow one another, so only a few of those out of sight are looked at.
  func rows(near area: CGRect, frame: (Widget) -> CGRect) -> [(index: Int, widget: Widget)] {
    guard !area.isNull else { return [] }
    let (flow, rowAt, count) = (flow, rowAt, count)
    func span(of rect: CGRect) -> (start: CGFloat, end: CGFloat) {
      guard flow.isHorizontal else { return (rect.minY, rect.maxY) }
      return flow.isRightToLeft ? (-rect.maxX, -rect.minX) : (rect.minX, rect.maxX)
    }
    func firstRow(where isPast: ((start: CGFloat, end: CGFloat)) -> Bool) -> Int {
      (0..<count).firstNumber { index in
        let next = (index..<count).first { rowAt($0)?.hasPlace == true }
        return next.flatMap(rowAt).map { isPast(span(of: frame($0))) } ?? true
      }
    }
    let wanted = span(of: area)
    // The children of one line may be aligned differently, and then are not quite in order.
    let slack = flow.wraps ? wanted.end - wanted.start : 0
    let first = firstRow { $0.end > wanted.start - slack }
    let end = max(first, firstRow { $0.start >= wanted.end + slack })
    return (first..<end).compactMap { index in rowAt(index).flatMap { $0.takesRoom ? (index, $0) : nil } }
  }

  func bringIntoLayout(row _: Int) {}

  func follow(_ rows: [Int]) -> () -> [Int]? {
    let followed = rows.compactMap(rowAt).map { (row: $0, content: content(of: $0)) }
    return { [self] in
      let index = indexFinder
      // Some toolkits put the same contents in new rows at every update.
      let current = followed.compactMap { index($0.row) == nil ? $0.content?.parent : $0.row }
      let found = current.filter(\.takesRoom).compactMap(index)
      return found.count == rows.count ? found : nil
    }
  }

  private func content(of row: Widget) -> Widget? { kind == .box ? nil : row.children.first }

  /// A sorted box has its rows in an order other than that of its children, among which are also its headers.
  private var widgets: [Widget] {
    guard let parent else { return [] }
    guard let row = rowFinder else {
      return parent.children.filter { !$0.object.isInstance(of: GtkNative.type) }
    }
    var widgets: [Widget] = []
    while let widget = row(widgets.count) { widgets.append(widget) }
    return widgets
  }

  /// Returns the row at an index. Get it once to ask about many.
  private var rowAt: (Int) -> Widget? {
    rowFinder ?? { [widgets] in widgets.indices.contains($0) ? widgets[$0] : nil }
  }

  /// Returns a widget's index, if it is one of the rows. Get it once to ask about many.
  private var indexFinder: (Widget) -> Int? {
    guard kind != .box else {
      let indices = Dictionary(uniqueKeysWithValues: zip(widgets, 0...))
      return { indices[$0] }
    }
    return { [parent] widget in
      guard parent != nil, widget.parent == parent else { return nil }
      let index =
        widget.object.as(GtkListBoxRow.self).map { gtk_list_box_row_get_index($0.pointer) }
        ?? widget.object.as(GtkFlowBoxChild.self).map { gtk_flow_box_child_get_index($0.pointer) }
      return index.flatMap { $0 < 0 ? nil : Int($0) }
    }
  }

  /// Returns the row at an index. A plain box has no call for that.
  private var rowFinder: ((Int) -> Widget?)? {
    if let box = parent?.object.as(GtkListBox.self) { return box.row }
    return parent?.object.as(GtkFlowBox.self)?.child
  }
}

extension Widget {
  /// Whether the widget takes room, and has been given some. One that has just been added has not.
  fileprivate var hasPlace: Bool {
    takesRoom && (gtk_widget_get_width(pointer) > 0 || gtk_widget_get_height(pointer) > 0)
  }
}

private enum GtkListBox: OpaqueClass { static let type = gtk_list_box_get_type() }

extension Object<GtkListBox> {
  @MainActor fileprivate func row(at index: Int) -> Widget? {
    let row = gtk_list_box_get_row_at_index(OpaquePointer(raw), Int32(index))
    return Object<GtkListBoxRow>(retaining: row).map { Widget($0.base) }
  }
}

private enum GtkFlowBox: OpaqueClass { static let type = gtk_flow_box_get_type() }

extension Object<GtkFlowBox> {
  fileprivate var gtkFlowBox: OpaquePointer { OpaquePointer(raw) }

  @MainActor fileprivate func child(at index: Int) -> Widget? {
    let child = gtk_flow_box_get_child_at_index(gtkFlowBox, Int32(index))
    return Object<GtkFlowBoxChild>(retaining: child).map { Widget($0.base) }
  }
}

extension GtkListBoxRow: ObjectClass, DerivedClass {
  typealias Base = GtkWidget
  static let type = gtk_list_box_row_get_type()
}

extension GtkFlowBoxChild: ObjectClass, DerivedClass {
  typealias Base = GtkWidget
  static let type = gtk_flow_box_child_get_type()
}
