import DragKit
import DragKitSampleGTK

/// A label that drags the file `FILE`, which other programs may move or link to, and reports how its drags end.
@MainActor func makeFileSource() -> Widget {
  let label: Widget = gtk_label_new("File")
  var configuration = DragConfiguration(allowMove: true)
  configuration.operationsOutsideApp.allowAlias = true
  let view = UIView.adopting(label).draggable(
    URL(fileURLWithPath: ProcessInfo.processInfo.environment["FILE"]!))
  if !CommandLine.arguments.contains("plain") { view.dragConfiguration(configuration) }
  view.onDragSessionUpdated { if case .ended(let operation) = $0.phase { report("ended: \(operation)") } }
  return label
}

/// A label whose file other programs may only move, above one that takes it within the app.
@MainActor func makeFileThatOnlyMoves() -> Widget {
  let (source, well): (Widget, Widget) = (makeFileSource(), gtk_label_new("Well"))
  UIView.adopting(source).dragConfiguration(
    DragConfiguration(operationsOutsideApp: .init(allowCopy: false, allowMove: true)))
  UIView.adopting(well).dropDestination(for: URL.self) { _, _ in true }
  for label in [source, well] { gtk_widget_set_vexpand(label, 1) }
  return makeBox(GTK_ORIENTATION_VERTICAL, [source, well])
}

/// A list that gives way to a blank page when a drag comes to its third row.
@MainActor func makePages() -> Widget {
  let stack: Widget = gtk_stack_new()
  let (list, blank): (Widget, Widget) = (NumberList("listbox").container, gtk_label_new(""))
  for page in [list, blank] { gtk_stack_add_child(OpaquePointer(stack), page) }
  UIView.adopting(list).onDropSessionUpdated { session in
    report("phase: \(session.phase)")
    if session.location.y > 80 { gtk_stack_set_visible_child(OpaquePointer(stack), blank) }
  }
  return stack
}

/// A list whose first row goes when a drag has taken it as far as the third.
@MainActor func makeVanishingRow() -> Widget {
  let list: Widget = gtk_list_box_new()
  for _ in 0..<4 {
    let row: Widget = gtk_label_new("Row")
    gtk_widget_set_size_request(row, -1, 40)
    gtk_list_box_append(OpaquePointer(list), row)
  }
  let first = gtk_widget_get_first_child(list)
  UIView.adopting(list).onMove { _, _ in }.onDragSessionUpdated { session in
    if case .ended(let operation) = session.phase { report("ended: \(operation)") }
    guard session.location.y > 100, gtk_widget_get_first_child(list) == first else { return }
    gtk_list_box_remove(OpaquePointer(list), first)
  }
  return list
}

/// An embedded view in the colour of the system's background, beside a label.
@MainActor func makeThemed() -> Widget {
  let view = UIView()
  view.backgroundColor = .systemBackground
  return makeBox(
    GTK_ORIENTATION_HORIZONTAL,
    [view.makeWidget().assumingMemoryBound(to: GtkWidget.self), gtk_label_new("GTK's own")])
}

/// Asks for the dark theme as libadwaita does, which from GTK 4.20 is by another setting.
func preferDark() {
  let settings: UnsafeMutablePointer<GObject> = UnsafeMutablePointer(gtk_settings_get_default())
  let settingsClass = g_type_class_peek(gtk_settings_get_type()).assumingMemoryBound(to: GObjectClass.self)
  var value = GValue()
  if let scheme = g_object_class_find_property(settingsClass, "gtk-interface-color-scheme") {
    g_value_set_enum(g_value_init(&value, scheme.pointee.value_type), 2)
    g_object_set_property(settings, scheme.pointee.name, &value)
  } else {
    g_value_set_boolean(g_value_init(&value, g_type_from_name("gboolean")), 1)
    g_object_set_property(settings, "gtk-application-prefer-dark-theme", &value)
  }
}
