internal import DragKitCGTK
internal import DragKitCX11
import Foundation

/// Keeps the memory through which a window with no GPU sends its frames to the X server, for as long as this lasts.
///
/// cairo 1.16 gives its pool of shared memory back whenever no image is in it, which is after every frame. Having the
/// kernel make it again is a quarter of the cost of a frame that scrolls. This can go when `make bench ONLY=widgets`
/// is as fast without it.
final class FrameMemory {
  private let image: OpaquePointer?

  /// Returns `nil` for a window that a GPU draws.
  @MainActor init?(for window: Widget, on display: X11Display) {
    guard window.isDrawnByCairo, let root = OpaquePointer(dragkit_root_surface_new(display.connection)) else {
      return nil
    }
    defer { cairo_surface_destroy(root) }
    // The pool is made several times the size of its first image.
    let scale = gtk_widget_get_scale_factor(window.pointer)
    image = cairo_surface_create_similar_image(
      root, CAIRO_FORMAT_ARGB32, gtk_widget_get_width(window.pointer) * scale,
      gtk_widget_get_height(window.pointer) * scale)
  }

  deinit { cairo_surface_destroy(image) }
}
