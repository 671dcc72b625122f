internal import DragKitCGTK
import DragKitSystem
import DragKitViews

extension Widget {
  /// Draws a widget that is not on screen, calls `body`, and leaves all as it was. No frame shows any of it.
  ///
  /// GTK draws only a widget that is in a window, mapped and allocated.
  func whileDrawnOffScreen<Value>(_ body: (Widget) -> Value) -> Value {
    var undoing: [() -> Void] = []
    defer { for undo in undoing.reversed() { undo() } }
    if toplevel == nil, let outermost = ancestry.last, let window = Self.shownWindow {
      // A parent takes over a floating reference, and would end the widget by giving that up.
      let wasFloating = g_object_is_floating(outermost.pointer) != 0
      gtk_widget_set_parent(outermost.pointer, window.pointer)
      undoing.append {
        if wasFloating { g_object_ref(outermost.pointer) }
        gtk_widget_unparent(outermost.pointer)
        if wasFloating { g_object_force_floating(outermost.object.as(GObject.self)?.pointer) }
      }
    }
    guard toplevel != nil, let parent else { return body(self) }

    if gtk_widget_get_visible(pointer) == 0 {
      gtk_widget_set_visible(pointer, 1)
      undoing.append { gtk_widget_set_visible(pointer, 0) }
    }
    if gtk_widget_get_child_visible(pointer) == 0 {
      gtk_widget_set_child_visible(pointer, 1)
      undoing.append { gtk_widget_set_child_visible(pointer, 0) }
    }
    gtk_widget_map(pointer)
    undoing.append { gtk_widget_unmap(pointer) }

    var natural = GtkRequisition()
    gtk_widget_get_preferred_size(pointer, nil, &natural)
    gtk_widget_allocate(pointer, natural.width, natural.height, -1, nil)
    undoing.append { gtk_widget_queue_resize(pointer) }
    _ = RenderNode.snapshot { gtk_widget_snapshot_child(parent.pointer, pointer, $0) }
    return body(self)
  }

  private static var shownWindow: Widget? {
    let windows = Object<GListModel>(retaining: gtk_window_get_toplevels())
    return windows?.items(of: GtkWidget.self).map(Widget.init).first(where: \.isMapped)
  }
}
