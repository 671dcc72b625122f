internal import DragKitCGTK

/// A `GtkTreeListModel`, seen through the model that a list shows, which may sort or filter it.
struct WidgetTree: RowTree {
  private let shown: Object
  private let tree: Object

  /// Returns `nil` unless the list's items are the rows of a tree.
  init?(behind shown: Object) {
    let models = sequence(first: shown) { Object(owning: dragkit_object_get_model($0.raw)) }
    guard let tree = models.first(where: { $0.isInstance(of: gtk_tree_list_model_get_type()) }),
      gtk_tree_list_model_get_passthrough(tree.opaque) == 0
    else { return nil }
    self.shown = shown
    self.tree = tree
  }

  var rootCount: Int { Object(retaining: gtk_tree_list_model_get_model(tree.opaque))?.listCount ?? 0 }

  func path(ofRow row: Int) -> IndexPath? {
    guard let item = item(at: row) else { return nil }
    let lineage = sequence(first: item) { Object(owning: gtk_tree_list_row_get_parent($0.opaque)) }
    return IndexPath(indexes: lineage.map(indexAmongSiblings).reversed())
  }

  func depth(ofRow row: Int) -> Int { item(at: row).map { Int(gtk_tree_list_row_get_depth($0.opaque)) } ?? 0 }

  func canHaveChildren(_ row: Int) -> Bool {
    item(at: row).map { gtk_tree_list_row_is_expandable($0.opaque) } == 1
  }

  func isExpanded(_ row: Int) -> Bool { item(at: row).map { gtk_tree_list_row_get_expanded($0.opaque) } == 1 }

  func expand(_ row: Int) -> Int {
    guard let item = item(at: row) else { return 0 }
    gtk_tree_list_row_set_expanded(item.opaque, 1)
    return childCount(of: item)
  }

  private func item(at row: Int) -> Object? {
    shown.listItem(at: row).flatMap { $0.isInstance(of: gtk_tree_list_row_get_type()) ? $0 : nil }
  }

  private func childCount(of item: Object) -> Int {
    Object(retaining: gtk_tree_list_row_get_children(item.opaque))?.listCount ?? 0
  }

  /// GTK tells only a row's position in the whole tree, so the siblings are searched for that.
  private func indexAmongSiblings(of item: Object) -> Int {
    let parent = Object(owning: gtk_tree_list_row_get_parent(item.opaque))
    let position = gtk_tree_list_row_get_position(item.opaque)
    return (0..<(parent.map(childCount) ?? rootCount)).firstNumber { index in
      let sibling = Object(
        owning: parent.map { gtk_tree_list_row_get_child_row($0.opaque, guint(index)) }
          ?? gtk_tree_list_model_get_child_row(tree.opaque, guint(index)))
      return gtk_tree_list_row_get_position(sibling?.opaque) >= position
    }
  }
}
