internal import DragKitCGTK
import DragKitSystem
import Foundation

/// The connection to the X server or Wayland compositor: a `GdkDisplay`.
@MainActor
final class Display {
  private let object: Object<GdkDisplay>
  /// Is `nil` on Wayland.
  let x11: X11Display?

  init(_ object: Object<GdkDisplay>) {
    self.object = object
    x11 = X11Display(object)
  }

  var gdkDisplay: OpaquePointer { OpaquePointer(object.raw) }

  /// Calls `action` when all that the server has to say so far has been handled.
  func afterCatchingUp(_ action: @escaping @MainActor () -> Void) {
    gdk_display_sync(gdkDisplay)
    MainLoop.afterPendingEvents(action)
  }

  /// Returns when all that the server has to say so far has been handled.
  func catchUp() async {
    await withCheckedContinuation { continuation in afterCatchingUp { continuation.resume() } }
  }
}

enum GdkDisplay: OpaqueClass { static let type = gdk_display_get_type() }

enum GdkSurface: OpaqueClass { static let type = gdk_surface_get_type() }
extension Object<GdkSurface> { var gdkSurface: OpaquePointer { OpaquePointer(raw) } }

/// Returns the types in a `GdkContentFormats`.
func listMIMETypes(in formats: OpaquePointer?) -> [String] {
  var count: gsize = 0
  let names = gdk_content_formats_get_mime_types(formats, &count)
  return UnsafeBufferPointer(start: names, count: Int(count)).compactMap { $0.map(String.init(cString:)) }
}
