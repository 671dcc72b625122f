internal import DragKitCGTK
import DragKitPixels
import DragKitSystem

/// A cairo surface over an image's pixels. It is `Sendable` because its owner lets one thread at a time use it.
final class ImageSurface: @unchecked Sendable {
  let pointer: OpaquePointer?
  private let owner: Bytes?

  /// Creates a surface over memory that outlasts it, or that belongs to `owner`, which it keeps.
  init(over grid: PixelGrid, of owner: Bytes? = nil) {
    self.owner = owner
    pointer = cairo_image_surface_create_for_data(
      grid.bytes, CAIRO_FORMAT_ARGB32, Int32(grid.width), Int32(grid.height), Int32(grid.width * 4))
  }

  deinit {
    // Finishing has whatever still refers to the pixels take a copy.
    cairo_surface_finish(pointer)
    cairo_surface_destroy(pointer)
  }

  func use<Value>(_ body: (OpaquePointer?) -> Value) -> Value { withExtendedLifetime(self) { body(pointer) } }
}
