import DragKit
import DragKitSampleGTK

/// A column of sources, each 40 points high, whose previews are hard to get right, over a tray that takes them.
///
/// They are a label in a selected row that drags three values, a button that turns red when pressed, a button whose
/// preview is a green widget with no parent, and a button whose second value takes until a file named `gate` exists.
@MainActor func makeLooks() -> Widget {
  addStyle(".reddening:active { background: red; transition: none; } .green { background: lime; }")
  let label: Widget = gtk_label_new("Three selected rows")
  gtk_label_set_xalign(OpaquePointer(label), 0)
  let list: Widget = gtk_list_box_new()
  gtk_list_box_append(OpaquePointer(list), label)
  gtk_list_box_select_row(OpaquePointer(list), gtk_list_box_get_row_at_index(OpaquePointer(list), 0))
  gtk_widget_set_size_request(gtk_widget_get_parent(label), -1, 40)
  UIView.adopting(label).draggable { ["one", "two", "three"] }

  let pressable: Widget = gtk_button_new_with_label("Pressed")
  gtk_widget_add_css_class(pressable, "reddening")
  UIView.adopting(pressable).draggable("pressed")

  let custom: Widget = gtk_button_new_with_label("Custom preview")
  UIView.adopting(custom).draggable("custom") {
    let preview: Widget = gtk_label_new("A widget\nwith no parent")
    gtk_widget_add_css_class(preview, "green")
    gtk_widget_set_size_request(preview, 160, 120)
    return .adopting(preview)
  }

  let slow: Widget = gtk_button_new_with_label("Slow")
  UIView.adopting(slow).draggable { [SlowText(isSlow: false), SlowText(isSlow: true)] }

  let tray: Widget = gtk_frame_new(nil)
  gtk_widget_set_vexpand(tray, 1)
  UIView.adopting(tray).dropDestination(for: String.self) { texts, _ in
    report("tray: \(texts.joined(separator: "+"))")
    return true
  } onError: {
    report("error: \(LoadFailure($0))")
  }
  for source in [pressable, custom, slow] { gtk_widget_set_size_request(source, -1, 40) }
  return makeBox(GTK_ORIENTATION_VERTICAL, [list, pressable, custom, slow, tray])
}

private struct SlowText: Transferable {
  let isSlow: Bool
  static var transferRepresentation: some TransferRepresentation {
    DataRepresentation(exportedContentType: .utf8PlainText) { text in
      while text.isSlow, !FileManager.default.fileExists(atPath: deskFolder.appending(path: "gate").path) {
        try await Task.sleep(for: .milliseconds(10))
      }
      return Data("slow".utf8)
    }
  }
}

/// The folder of the private desktop.
var deskFolder: URL { URL(filePath: String(cString: g_get_user_runtime_dir())) }

func addStyle(_ css: String) {
  let style = gtk_css_provider_new()
  gtk_css_provider_load_from_data(style, css, -1)
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), OpaquePointer(style), 800)
}
