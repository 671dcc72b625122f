internal import DragKitCGTK
internal import DragKitCX11
import DragKitGeometry
import DragKitSystem
import Foundation

/// GDK's connection to an X server, for doing what GDK does not.
@MainActor
final class X11Display {
  let connection: OpaquePointer?
  private(set) lazy var selectionServer = SelectionServer(on: self)
  private(set) lazy var escape = EscapeRepeats(on: self)
  /// The window of the last drag that came over one of ours.
  var dragSource: Window = 0
  private let display: Object<GdkDisplay>
  private var atoms: [String: Atom] = [:]
  private var inputExtension: Int32 = 0
  /// Where on the screen a button last came up, and when.
  private(set) var release: (x: Int32, y: Int32, time: Time)?

  /// Returns `nil` if a display is not an X server's.
  init?(_ display: Object<GdkDisplay>) {
    guard dragkit_gdk_has_x11() != 0, display.isInstance(of: gdk_x11_display_get_type()) else { return nil }
    self.display = display
    connection = gdk_x11_display_get_xdisplay(display.raw)
    var firstEvent: Int32 = 0
    var firstError: Int32 = 0
    XQueryExtension(connection, "XInputExtension", &inputExtension, &firstEvent, &firstError)
    // A busy app reads the release before it has handled the move that begins the drag.
    interceptEvents { [self] event in
      guard let input = input(in: event, ofKinds: [XI_ButtonRelease, XI_TouchEnd]) else { return }
      release = (Int32(input.root_x), Int32(input.root_y), input.time)
    }
    _ = escape
  }

  /// The name by which another thread can open a connection of its own.
  var name: String { String(cString: XDisplayString(connection)) }

  func atom(_ name: String) -> Atom {
    let atom = atoms[name] ?? XInternAtom(connection, name, 0)
    atoms[name] = atom
    return atom
  }

  /// Returns the window that owns a selection, or 0.
  func owner(of selection: String) -> Window { XGetSelectionOwner(connection, atom(selection)) }

  /// Returns whether two windows were made by one program.
  func haveSameOwner(_ first: Window, _ second: Window) -> Bool {
    (first ^ second) & ~dragkit_resource_mask(connection) == 0
  }

  /// Returns a selection to read. Its requests can come from a child of one of our surfaces.
  func selection(named name: String, askingFromInside surface: Object<GdkSurface>? = nil) -> X11Selection {
    X11Selection(name: name, displayName: self.name, parent: surface.map { gdk_x11_surface_get_xid($0.raw) })
  }

  /// Makes calls about another program's window, which may be gone. Returns `nil` if the server refused one.
  func trappingErrors<Value>(_ body: () -> Value) -> Value? {
    gdk_x11_display_error_trap_push(display.raw)
    let value = body()
    return gdk_x11_display_error_trap_pop(display.raw) == 0 ? value : nil
  }

  var root: Window { XDefaultRootWindow(connection) }

  /// Reads a property of another program's window. Returns `nil` if the window has gone, or has no such property.
  func property(_ name: Atom, of window: Window) -> WindowProperty? {
    let outcome = trappingErrors { try? WindowProperty(name, of: window, on: connection, deleting: false) }
    guard case let property?? = outcome, property.type != 0 else { return nil }
    return property
  }

  // MARK: Events

  /// Sends a message to another program's window, which may be gone.
  func send(_ message: String, to window: Window, _ fields: (Int, Int, Int, Int, Int)) {
    var event = XEvent()
    event.xclient.type = ClientMessage
    event.xclient.window = window
    event.xclient.message_type = atom(message)
    event.xclient.format = 32
    event.xclient.data.l = fields
    _ = trappingErrors { XSendEvent(connection, window, 0, NoEventMask, &event) }
  }

  /// Shows `handler` the events that reach it, for as long as the result is kept. It returns true to hide one from GDK.
  func observeEvents(_ handler: @escaping (XEvent) -> Bool) -> SignalHandler {
    display.observe("xevent") { arguments in
      guard let event = arguments.pointer(0)?.assumingMemoryBound(to: XEvent.self) else { return }
      arguments.setResult(handler(event.pointee))
    }
  }

  /// Shows `handler` every event from now on, even before GDK's clipboard, and lets it change the event.
  func interceptEvents(_ handler: @escaping (inout XEvent) -> Void) {
    display.intercept("xevent") { arguments in
      if let event = arguments.pointer(0)?.assumingMemoryBound(to: XEvent.self) { handler(&event.pointee) }
    }
  }

  /// Returns the details of a key's, button's or finger's event.
  func input(in event: XEvent, ofKinds kinds: [Int32]) -> XIDeviceEvent? {
    guard isInput(event, ofKinds: kinds) else { return nil }
    return event.xcookie.data?.assumingMemoryBound(to: XIDeviceEvent.self).pointee
  }

  func isInput(_ event: XEvent, ofKinds kinds: [Int32]) -> Bool {
    event.type == GenericEvent && event.xcookie.extension == inputExtension
      && kinds.contains(event.xcookie.evtype)
  }

  // MARK: Surfaces

  /// Where a button last came up, if that was over a surface of ours. The pointer may have gone on since.
  var lastRelease: SurfacePoint? {
    for (window, pixel) in windowsUnderRelease {
      guard
        let surface = Object<GdkSurface>(checking: gdk_x11_surface_lookup_for_display(display.raw, window))
      else {
        continue
      }
      return SurfacePoint(
        surface: surface,
        point: pixel.scaled(by: 1 / CGFloat(gdk_surface_get_scale_factor(surface.gdkSurface))))
    }
    return nil
  }

  /// The windows that are on top where a button last came up, from the root inwards, and that pixel in each.
  var windowsUnderRelease: [(window: Window, pixel: CGPoint)] {
    guard let release else { return [] }
    var found: [(window: Window, pixel: CGPoint)] = []
    var window = root
    while window != 0 {
      var x: Int32 = 0
      var y: Int32 = 0
      var child: Window = 0
      let outcome = trappingErrors {
        XTranslateCoordinates(connection, root, window, release.x, release.y, &x, &y, &child)
      }
      guard outcome != nil else { break }
      found.append((window, CGPoint(x: Int(x), y: Int(y))))
      window = child
    }
    return found
  }

  /// Asks the window manager to keep a window that is on screen above the others.
  func keepAbove(_ surface: Object<GdkSurface>) {
    let add = 1
    let fromApplication = 1
    var event = XEvent()
    event.xclient.type = ClientMessage
    event.xclient.window = gdk_x11_surface_get_xid(surface.raw)
    event.xclient.message_type = atom("_NET_WM_STATE")
    event.xclient.format = 32
    event.xclient.data.l = (add, Int(atom("_NET_WM_STATE_ABOVE")), 0, fromApplication, 0)
    XSendEvent(
      connection, root, 0, SubstructureRedirectMask | SubstructureNotifyMask, &event
    )
  }

  /// Has a window start clear. Until its first frame it would show a copy of what was under it.
  func clearBackground(of surface: Object<GdkSurface>) {
    XSetWindowBackground(connection, gdk_x11_surface_get_xid(surface.raw), 0)
  }

  /// Cuts a window to rectangles of pixels.
  func setShape(of surface: Object<GdkSurface>, to areas: [CGRect]) {
    var rectangles = areas.map {
      XRectangle(
        x: Int16(saturating: $0.minX), y: Int16(saturating: $0.minY), width: UInt16(saturating: $0.width),
        height: UInt16(saturating: $0.height))
    }
    XShapeCombineRectangles(
      connection, gdk_x11_surface_get_xid(surface.raw), ShapeBounding, 0, 0, &rectangles,
      Int32(rectangles.count),
      ShapeSet, Unsorted)
  }
}
