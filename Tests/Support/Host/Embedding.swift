import DragKit
import DragKitSampleGTK
import DragKitSystem

/// An adopted button over an adopted tray, beside a DragKit table.
@MainActor func makeEmbedding() -> Widget {
  let table = NoteList().makeWidget().assumingMemoryBound(to: GtkWidget.self)
  let column = makeBox(GTK_ORIENTATION_VERTICAL, [makeGreeting(), makeTray()])
  let columns = makeBox(GTK_ORIENTATION_HORIZONTAL, margin: 12, [column, table])
  gtk_box_set_homogeneous(columns.cast(), 1)
  return columns
}

/// A button that still clicks, and that drags its greeting.
@MainActor private func makeGreeting() -> Widget {
  let button: Widget = gtk_button_new_with_label("Click or drag me")
  SignalHandler.connect("clicked", of: button) { _ in report("clicked") }
  UIView.adopting(button).draggable("Hello from GTK")
  return button
}

/// A frame that takes files, links and text, and from which the last files can be dragged on.
@MainActor private func makeTray() -> Widget {
  let frame: Widget = gtk_frame_new(nil)
  gtk_widget_set_vexpand(frame, 1)
  var files: [URL] = []
  let tray = UIView.adopting(frame)
  tray.accessibilityLabel = "Tray"
  tray.draggable { files }
  tray.dropDestination(for: URL.self) { urls, _ in
    files = urls
    report("tray: \(urls.map(\.lastPathComponent).joined(separator: ", "))")
    return true
  }
  tray.dropDestination(for: String.self) { texts, _ in
    report("tray: \(texts.joined(separator: ", "))")
    return true
  }
  return frame
}
