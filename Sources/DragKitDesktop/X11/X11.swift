internal import DragKitCGTK
internal import DragKitCX11

/// What GDK does not do on X11.
@MainActor
enum X11 {
  static func isRunning(_ display: Object) -> Bool { display.isInstance(of: gdk_x11_display_get_type()) }

  /// Calls `onEscape` when that key goes down. During a drag, GTK 4.8 grabs it and then ignores it.
  static func observeEscape(on display: Object, _ onEscape: @escaping () -> Void) -> SignalHandler? {
    guard isRunning(display) else { return nil }
    let escape = Int32(XKeysymToKeycode(gdk_x11_display_get_xdisplay(display.raw), KeySym(GDK_KEY_Escape)))
    return display.observe("xevent") { arguments in
      guard let event = arguments.pointer(0)?.assumingMemoryBound(to: XEvent.self),
        keycode(of: event) == escape
      else { return }
      arguments.setResult(true)
      onEscape()
    }
  }

  /// Has a window start clear. Until its first frame it would show a copy of what was under it.
  static func clearBackground(of surface: Object, on display: Object) {
    guard isRunning(display) else { return }
    XSetWindowBackground(gdk_x11_display_get_xdisplay(display.raw), gdk_x11_surface_get_xid(surface.raw), 0)
  }

  /// Cuts a window to rectangles of pixels.
  static func setShape(of surface: Object, on display: Object, to areas: [CGRect]) {
    guard isRunning(display) else { return }
    var rectangles = areas.map {
      XRectangle(x: Int16($0.minX), y: Int16($0.minY), width: UInt16($0.width), height: UInt16($0.height))
    }
    XShapeCombineRectangles(
      gdk_x11_display_get_xdisplay(display.raw), gdk_x11_surface_get_xid(surface.raw), ShapeBounding, 0, 0,
      &rectangles,
      Int32(rectangles.count), ShapeSet, Unsorted)
  }

  private static func keycode(of event: UnsafePointer<XEvent>) -> Int32? {
    if event.pointee.type == KeyPress { return Int32(event.pointee.xkey.keycode) }
    guard event.pointee.type == GenericEvent, event.pointee.xcookie.evtype == XI_KeyPress,
      event.pointee.xcookie.extension == inputExtension(of: event.pointee.xcookie.display)
    else { return nil }
    return event.pointee.xcookie.data?.assumingMemoryBound(to: XIDeviceEvent.self).pointee.detail
  }

  private static func inputExtension(of connection: OpaquePointer?) -> Int32 {
    var (opcode, firstEvent, firstError): (Int32, Int32, Int32) = (0, 0, 0)
    XQueryExtension(connection, "XInputExtension", &opcode, &firstEvent, &firstError)
    return opcode
  }
}
