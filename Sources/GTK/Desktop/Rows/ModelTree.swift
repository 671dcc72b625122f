internal import DragKitCGTK
import DragKitRows
import DragKitSystem
import Foundation

/// A `GtkTreeListModel`, seen through the model that a list shows, which may sort or filter it.
struct ModelTree: RowTree {
  private let shown: Object<GListModel>
  private let tree: Object<GtkTreeListModel>

  /// Returns `nil` unless the list's items are the rows of a tree.
  init?(behind shown: Object<GListModel>) {
    let models = sequence(first: shown) { Object(owning: dragkit_list_model_get_model($0.gListModel)) }
    guard let tree = models.compactMap({ $0.as(GtkTreeListModel.self) }).first, !tree.isPassthrough else {
      return nil
    }
    self.shown = shown
    self.tree = tree
  }

  var rootCount: Int { tree.roots?.count ?? 0 }

  func path(ofRow row: Int) -> IndexPath? {
    guard let item = item(at: row) else { return nil }
    return IndexPath(indexes: sequence(first: item, next: \.parent).map(indexAmongSiblings).reversed())
  }

  /// GTK tells only a row's position in the tree's own order, so the rows are searched for where its branch begins.
  func parent(ofRow row: Int) -> Int? {
    guard let parent = item(at: row)?.parent else { return nil }
    let first = (0..<row).firstNumber { earlier in
      item(at: earlier).map { sequence(first: $0, next: \.parent).contains(parent) } ?? false
    }
    return item(at: first) == parent ? first : nil
  }

  func depth(ofRow row: Int) -> Int { item(at: row)?.depth ?? 0 }

  func canHaveChildren(_ row: Int) -> Bool { item(at: row)?.isExpandable == true }

  func isExpanded(_ row: Int) -> Bool { item(at: row)?.isExpanded == true }

  func expand(_ row: Int) -> Int {
    guard let item = item(at: row) else { return 0 }
    item.expand()
    return item.childCount
  }

  private func item(at row: Int) -> TreeRow? { shown.item(at: row)?.as(GtkTreeListRow.self) }

  /// GTK tells only a row's position in the whole tree, so the siblings are searched for that.
  private func indexAmongSiblings(of item: TreeRow) -> Int {
    let parent = item.parent
    let position = item.position
    return (0..<(parent?.childCount ?? rootCount)).firstNumber { index in
      let sibling = if let parent { parent.child(at: index) } else { tree.root(at: index) }
      return sibling?.position ?? 0 >= position
    }
  }
}

private typealias TreeRow = Object<GtkTreeListRow>

private enum GtkTreeListModel: OpaqueClass { static let type = gtk_tree_list_model_get_type() }

extension Object<GtkTreeListModel> {
  private var model: OpaquePointer { OpaquePointer(raw) }

  fileprivate var isPassthrough: Bool { gtk_tree_list_model_get_passthrough(model) != 0 }
  fileprivate var roots: Object<GListModel>? { .init(retaining: gtk_tree_list_model_get_model(model)) }

  fileprivate func root(at index: Int) -> TreeRow? {
    TreeRow(owning: gtk_tree_list_model_get_child_row(model, guint(index)))
  }
}

private enum GtkTreeListRow: OpaqueClass { static let type = gtk_tree_list_row_get_type() }

extension Object<GtkTreeListRow> {
  private var row: OpaquePointer { OpaquePointer(raw) }

  fileprivate var parent: TreeRow? { TreeRow(owning: gtk_tree_list_row_get_parent(row)) }
  fileprivate var depth: Int { Int(gtk_tree_list_row_get_depth(row)) }
  fileprivate var position: Int { Int(gtk_tree_list_row_get_position(row)) }
  fileprivate var isExpandable: Bool { gtk_tree_list_row_is_expandable(row) != 0 }
  fileprivate var isExpanded: Bool { gtk_tree_list_row_get_expanded(row) != 0 }

  fileprivate var childCount: Int {
    Object<GListModel>(retaining: gtk_tree_list_row_get_children(row))?.count ?? 0
  }

  fileprivate func child(at index: Int) -> TreeRow? {
    TreeRow(owning: gtk_tree_list_row_get_child_row(row, guint(index)))
  }

  fileprivate func expand() { gtk_tree_list_row_set_expanded(row, 1) }
}
