import DragKitSampleGTK

// The little that any Swift program needs to use GTK's C interface. Nothing here is DragKit's.

typealias Widget = UnsafeMutablePointer<GtkWidget>

extension UnsafeMutablePointer {
  func cast<Other>() -> UnsafeMutablePointer<Other> {
    UnsafeMutableRawPointer(self).assumingMemoryBound(to: Other.self)
  }
}

private final class Handler {
  let run: () -> Void

  init(_ run: @escaping () -> Void) { self.run = run }
}

/// Connects a closure to a signal that has no arguments.
func connect(_ object: UnsafeMutableRawPointer, _ signal: String, _ run: @escaping () -> Void) {
  let call: @convention(c) (gpointer, gpointer) -> Void = {
    Unmanaged<Handler>.fromOpaque($1).takeUnretainedValue().run()
  }
  g_signal_connect_data(
    object, signal, unsafeBitCast(call, to: GCallback.self), Unmanaged.passRetained(Handler(run)).toOpaque(),
    { handler, _ in handler.map { Unmanaged<Handler>.fromOpaque($0).release() } }, GConnectFlags(rawValue: 0))
}

func makeBox(_ orientation: GtkOrientation, margin: Int32 = 0, _ children: [Widget]) -> Widget {
  let box: Widget = gtk_box_new(orientation, 12)
  for setMargin in [
    gtk_widget_set_margin_start, gtk_widget_set_margin_end, gtk_widget_set_margin_top,
    gtk_widget_set_margin_bottom,
  ] {
    setMargin(box, margin)
  }
  for child in children { gtk_box_append(box.cast(), child) }
  return box
}
