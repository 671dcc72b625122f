internal import DragKitCGTK
import DragKitSystem

/// A cairo surface over an image's pixels. It is `Sendable` because its owner lets one thread at a time use it.
final class ImageSurface: @unchecked Sendable {
  let pointer: OpaquePointer?
  private let owner: Bytes?

  /// Creates a surface over memory that outlasts it, or that belongs to `owner`, which it keeps.
  init(
    over memory: UnsafeMutablePointer<UInt8>?, of owner: Bytes? = nil, width: Int, height: Int,
    format: cairo_format_t = CAIRO_FORMAT_ARGB32
  ) {
    self.owner = owner
    pointer = cairo_image_surface_create_for_data(
      memory, format, Int32(width), Int32(height), Int32(width * 4))
  }

  deinit {
    // Finishing has whatever still refers to the pixels take a copy.
    cairo_surface_finish(pointer)
    cairo_surface_destroy(pointer)
  }

  func use<Value>(_ body: (OpaquePointer?) -> Value) -> Value { withExtendedLifetime(self) { body(pointer) } }
}
