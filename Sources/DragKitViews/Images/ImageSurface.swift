internal import DragKitCGTK

/// A cairo surface over an image's pixels, which it keeps. It is `Sendable` because it is only read, under a lock.
final class ImageSurface: @unchecked Sendable {
  let pointer: OpaquePointer?
  private let pixels: Bytes

  init(over pixels: Bytes, width: Int, height: Int) {
    self.pixels = pixels
    let memory = UnsafeMutablePointer(
      mutating: pixels.buffer.baseAddress?.assumingMemoryBound(to: UInt8.self))
    pointer = cairo_image_surface_create_for_data(
      memory, CAIRO_FORMAT_ARGB32, Int32(width), Int32(height), Int32(width * 4))
  }

  deinit {
    // Finishing has whatever still refers to the pixels take a copy.
    cairo_surface_finish(pointer)
    cairo_surface_destroy(pointer)
  }
}
