// A GTK app that has its own window and main loop. Two of its widgets are adopted, and one is a DragKit list.

import DragKit
import DragKitSampleGTK

@MainActor func report(_ event: String) {
  try? FileHandle.standardOutput.write(contentsOf: Data("\(event)\n".utf8))
}

/// A button that still clicks, and that drags its greeting.
@MainActor func makeGreeting() -> Widget {
  let button: Widget = gtk_button_new_with_label("Click or drag me")
  connect(button, "clicked") { report("clicked") }
  UIView.adopting(button).draggable("Hello from GTK")
  return button
}

/// A frame that takes files, links and text, and from which the last files can be dragged on.
@MainActor func makeTray() -> Widget {
  let frame: Widget = gtk_frame_new(nil)
  let label: Widget = gtk_label_new("Drop files or text here")
  gtk_label_set_ellipsize(OpaquePointer(label), PANGO_ELLIPSIZE_MIDDLE)
  gtk_frame_set_child(frame.cast(), label)
  gtk_widget_set_vexpand(frame, 1)
  func show(_ words: [String]) {
    gtk_label_set_text(OpaquePointer(label), words.prefix(8).joined(separator: "\n"))
    report("tray: \(words.joined(separator: ", "))")
  }

  var files: [URL] = []
  let tray = UIView.adopting(frame)
  tray.accessibilityLabel = "Tray"
  tray.draggable { files }
  tray.dropDestination(for: URL.self) { urls, _ in
    files = urls
    show(urls.map(\.lastPathComponent))
    return true
  } onError: {
    show([$0.localizedDescription])
  }
  tray.dropDestination(for: String.self) { texts, _ in
    files = []
    show(texts)
    return true
  }
  return frame
}

guard gtk_init_check() != 0 else {
  report("PlainGTK: cannot open a display")
  exit(1)
}
let app: UnsafeMutablePointer<GtkApplication> = gtk_application_new(nil, GApplicationFlags(rawValue: 0))
connect(app, "activate") {
  let list = NoteList().makeWidget().assumingMemoryBound(to: GtkWidget.self)
  let columns = makeBox(
    GTK_ORIENTATION_HORIZONTAL, margin: 12,
    [makeBox(GTK_ORIENTATION_VERTICAL, [makeGreeting(), makeTray()]), list])
  gtk_box_set_homogeneous(columns.cast(), 1)

  let window: Widget = gtk_application_window_new(app)
  gtk_window_set_title(window.cast(), "PlainGTK")
  gtk_window_set_default_size(window.cast(), 440, 320)
  gtk_window_set_child(window.cast(), columns)
  gtk_window_present(window.cast())
}
exit(g_application_run(app.cast(), 0, nil))
