internal import DragKitCGTK
import DragKitSystem
import Foundation

/// A point of a surface.
struct SurfacePoint {
  let surface: Object<GdkSurface>
  let point: CGPoint
}

extension SurfacePoint {
  /// Returns where a `GdkEvent` happened.
  init?(of event: OpaquePointer?) {
    var x = 0.0
    var y = 0.0
    guard gdk_event_get_position(event, &x, &y) != 0,
      let surface = Object<GdkSurface>(retaining: gdk_event_get_surface(event))
    else {
      return nil
    }
    self.init(surface: surface, point: CGPoint(x: x, y: y))
  }
}
