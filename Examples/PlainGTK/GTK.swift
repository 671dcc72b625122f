import DragKitSampleGTK

// The little that any Swift program needs to use GTK's C interface. Nothing here is DragKit's.

typealias Widget = UnsafeMutablePointer<GtkWidget>

extension UnsafeMutablePointer {
  func cast<Other>() -> UnsafeMutablePointer<Other> {
    UnsafeMutableRawPointer(self).assumingMemoryBound(to: Other.self)
  }
}

private final class Handler {
  let run: (OpaquePointer?) -> Void

  init(_ run: @escaping (OpaquePointer?) -> Void) { self.run = run }

  static func call(_ handler: gpointer, with argument: OpaquePointer?) {
    Unmanaged<Handler>.fromOpaque(handler).takeUnretainedValue().run(argument)
  }

  func connect(to object: gpointer, _ signal: String, through call: GCallback) {
    g_signal_connect_data(
      object, signal, call, Unmanaged.passRetained(self).toOpaque(), { handler, _ in release(handler) },
      GConnectFlags(rawValue: 0))
  }
}

private func release(_ value: gpointer?) {
  if let value { Unmanaged<AnyObject>.fromOpaque(value).release() }
}

/// Connects a closure to a signal that has no arguments.
func connect(_ object: gpointer, _ signal: String, _ run: @escaping () -> Void) {
  let call: @convention(c) (gpointer, gpointer) -> Void = { Handler.call($1, with: nil) }
  Handler { _ in run() }.connect(to: object, signal, through: unsafeBitCast(call, to: GCallback.self))
}

/// Connects a closure to a signal whose one argument is an object.
func connect(_ object: gpointer, _ signal: String, withArgument run: @escaping (OpaquePointer?) -> Void) {
  let call: @convention(c) (gpointer, OpaquePointer?, gpointer) -> Void = { Handler.call($2, with: $1) }
  Handler(run).connect(to: object, signal, through: unsafeBitCast(call, to: GCallback.self))
}

private final class Holder<Value> {
  let value: Value

  init(_ value: Value) { self.value = value }
}

/// Returns a new `GObject` that keeps a Swift value, so that a list model can hold that.
func makeObject(holding value: some Any) -> UnsafeMutablePointer<GObject> {
  let object: UnsafeMutablePointer<GObject> = g_object_new_with_properties(g_object_get_type(), 0, nil, nil)
  g_object_set_data_full(object, "value", Unmanaged.passRetained(Holder(value)).toOpaque()) { release($0) }
  return object
}

func value<Value>(heldBy object: gpointer?) -> Value {
  let pointer: gpointer = g_object_get_data(object?.assumingMemoryBound(to: GObject.self), "value")
  return Unmanaged<Holder<Value>>.fromOpaque(pointer).takeUnretainedValue().value
}

func value<Value>(inTreeRow row: OpaquePointer?) -> Value {
  let item = gtk_tree_list_row_get_item(row)
  defer { g_object_unref(item) }
  return value(heldBy: item)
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
