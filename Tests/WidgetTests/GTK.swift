@_exported import DragKit
@_exported import DragKitSampleGTK
@_exported import DragKitTesting
@_exported import Testing

typealias Widget = UnsafeMutablePointer<GtkWidget>

/// Every test of real widgets. They need a display, and share one GTK.
@Suite(.serialized) @MainActor enum WidgetTests {}

extension UnsafeMutablePointer {
  func cast<Other>() -> UnsafeMutablePointer<Other> {
    UnsafeMutableRawPointer(self).assumingMemoryBound(to: Other.self)
  }
}

@MainActor func makeBox(_ children: [Widget]) -> Widget {
  let box: Widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)
  for child in children { gtk_box_append(box.cast(), child) }
  return box
}

/// Returns a label whose background is one colour.
@MainActor func makeSwatch(_ color: String, height: Int32 = 60) -> Widget {
  let label: Widget = gtk_label_new("")
  let style = gtk_css_provider_new()
  gtk_css_provider_load_from_data(style, "label { background: \(color); }", -1)
  gtk_style_context_add_provider(gtk_widget_get_style_context(label), OpaquePointer(style), 800)
  gtk_widget_set_size_request(label, 60, height)
  return label
}

extension UIColor {
  func resembles(_ other: UIColor) -> Bool {
    zip(cgColor.components ?? [], other.cgColor.components ?? []).allSatisfy { abs($0 - $1) <= 0.1 }
  }
}
