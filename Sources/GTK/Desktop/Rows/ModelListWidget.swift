internal import DragKitCGTK
import DragKitRows
import DragKitSystem
import Foundation

/// The rows of a container that shows a model, and has widgets for only a few: a `GtkListView`, a `GtkGridView` or a
/// `GtkColumnView`.
final class ModelListWidget: ListWidget {
  private let container: () -> Widget?
  private var hasRefused = false
  private var changeCount = 0
  private var isCounting = false
  private var itemChanges: SignalHandler?

  init?(of container: @escaping () -> Widget?) {
    let types = [GtkListView.type, GtkGridView.type, gtk_column_view_get_type()]
    guard let object = container()?.object, types.contains(where: object.isInstance) else { return nil }
    self.container = container
  }

  /// A column view keeps its rows in a list view of its own.
  var parent: Widget? {
    guard let container = container() else { return nil }
    guard container.object.isInstance(of: gtk_column_view_get_type()) else { return container }
    return container.children.first { $0.object.isInstance(of: gtk_list_base_get_type()) }
  }

  var count: Int { model?.count ?? 0 }
  var tree: (any RowTree)? { model.flatMap(ModelTree.init) }
  var takesFocus: Bool { true }

  var rows: [(index: Int, widget: Widget)] { placed(parent?.children ?? []) }

  /// The changes are counted from the first time that this is read.
  var revision: Int? {
    if let parent, !exchange(&isCounting, with: true) {
      // A handler that was kept would keep the list.
      SignalHandler.connect("notify::model", of: parent.object.raw) { [weak self] _ in
        self?.changeCount += 1
        self?.itemChanges = nil
      }
    }
    itemChanges =
      itemChanges
      ?? model?.observe("items-changed", isAfterDefault: true) { [weak self] _ in self?.changeCount += 1 }
    return changeCount
  }

  var flow: RowFlow {
    RowFlow(
      isHorizontal: parent?.isHorizontal == true, wraps: isGrid, isRightToLeft: parent?.isRightToLeft == true)
  }

  var selection: [Int] {
    guard let selectionModel,
      let selected = gtk_selection_model_get_selection(selectionModel.gtkSelectionModel)
    else { return [] }
    defer { gtk_bitset_unref(selected) }
    var iterator = GtkBitsetIter()
    var row: guint = 0
    var rows: [Int] = []
    var hasRow = gtk_bitset_iter_init_first(&iterator, selected, &row)
    while hasRow != 0 {
      rows.append(Int(row))
      hasRow = gtk_bitset_iter_next(&iterator, &row)
    }
    return rows
  }

  var hasRubberBand: Bool {
    if let grid = parent?.object.as(GtkGridView.self) {
      return gtk_grid_view_get_enable_rubberband(grid.gtkGridView) != 0
    }
    guard let list = parent?.object.as(GtkListView.self) else { return false }
    return gtk_list_view_get_enable_rubberband(list.gtkListView) != 0
  }

  var isHidden: (Int) -> Bool { { _ in false } }

  func widget(ofRow index: Int) -> Widget? { rows.first { $0.index == index }?.widget }

  /// GTK keeps some two hundred rows, and lays out only those in sight.
  func rows(near _: CGRect, frame _: (Widget) -> CGRect) -> [(index: Int, widget: Widget)] {
    placed(parent?.childrenTakingRoom ?? [])
  }

  func bringIntoLayout(row: Int) {
    guard let parent else { return }
    gtk_widget_activate_action_variant(
      parent.pointer, "list.scroll-to-item", g_variant_new_uint32(guint(row)))
  }

  func follow(_ rows: [Int]) -> () -> [Int]? {
    guard let model else { return { nil } }
    let follower = ItemFollower(rows, in: model)
    return { [self] in self.model == model ? follower.rows : nil }
  }

  /// Returns the rows among some widgets, or none unless the model bears out all that was read from GTK's private fields.
  private func placed(_ widgets: [Widget]) -> [(index: Int, widget: Widget)] {
    guard let model, model.count > 0, !widgets.isEmpty else { return [] }
    let rows = Self.read(widgets)
    // All that is in sight may be a header, but GTK always keeps some row.
    let knowsRows = !rows.isEmpty || !Self.read(parent?.children ?? []).isEmpty
    let areDistinct = Set(rows.map(\.fields.position)).count == rows.count
    guard knowsRows, areDistinct, rows.allSatisfy({ model.has($0.fields) }) else {
      refuse()
      return []
    }
    return rows.map { (index: Int($0.fields.position), widget: $0.widget) }.sorted { $0.index < $1.index }
  }

  private static func read(_ widgets: [Widget]) -> [(fields: DragKitListRow, widget: Widget)] {
    widgets.map { (fields: dragkit_list_row_read($0.pointer), widget: $0) }.filter { $0.fields.item != nil }
  }

  private func refuse() {
    guard !exchange(&hasRefused, with: true) else { return }
    let version = "\(gtk_get_major_version()).\(gtk_get_minor_version())"
    warn(
      """
      a list's rows cannot be dragged or dropped on, since they do not match its model: either the model changed \
      without items-changed, or GTK \(version) keeps its rows in a way that this DragKit does not know
      """)
  }

  private var isGrid: Bool { parent?.object.isInstance(of: GtkGridView.type) == true }

  private var model: Object<GListModel>? { selectionModel?.base }

  private var selectionModel: Object<GtkSelectionModel>? {
    guard let object = parent?.object else { return nil }
    if let grid = object.as(GtkGridView.self) {
      return Object(retaining: gtk_grid_view_get_model(grid.gtkGridView))
    }
    return object.as(GtkListView.self).flatMap { Object(retaining: gtk_list_view_get_model($0.gtkListView)) }
  }
}

private enum GtkListView: OpaqueClass { static let type = gtk_list_view_get_type() }
extension Object<GtkListView> { fileprivate var gtkListView: OpaquePointer { OpaquePointer(raw) } }

private enum GtkGridView: OpaqueClass { static let type = gtk_grid_view_get_type() }
extension Object<GtkGridView> { fileprivate var gtkGridView: OpaquePointer { OpaquePointer(raw) } }

private enum GtkSelectionModel: OpaqueClass, DerivedClass {
  typealias Base = GListModel
  static let type = gtk_selection_model_get_type()
}
extension Object<GtkSelectionModel> {
  fileprivate var gtkSelectionModel: OpaquePointer { OpaquePointer(raw) }
}

extension Object<GListModel> {
  /// Returns whether the model has a row's item at the row's position.
  fileprivate func has(_ row: DragKitListRow) -> Bool {
    guard let found = item(at: Int(row.position)) else { return false }
    // A model that makes a new object at each request breaks GLib's rule, but GTK shows it all the same.
    return found.raw == row.item || item(at: Int(row.position)) != found
  }
}
