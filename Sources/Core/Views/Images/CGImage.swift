internal import DragKitCGTK
import DragKitGeometry
import DragKitPixels
import DragKitSystem
import Foundation
import Synchronization

/// A grid of pixels that never changes.
public final class CGImage: Sendable {
  /// cairo's limit on either side of a surface.
  package static let sideLimit = 32767
  /// How many pixels GSK can shrink without a GPU in a few milliseconds.
  private static let quickPixelCount = 100_000

  /// The width in pixels.
  public let width: Int
  /// The height in pixels.
  public let height: Int
  /// Premultiplied ARGB in 32-bit words, which both cairo and GDK use as it is.
  private let pixels: Bytes
  private let grid: PixelGrid
  private let cache = Mutex<(texture: Object<GdkTexture>?, surface: ImageSurface?, half: CGImage?)>(
    (nil, nil, nil))

  /// Creates an image of what `fill` writes in clear pixels, or returns `nil` if it is empty or vast.
  package init?(width: Int, height: Int, fill: (PixelGrid) throws -> Void) rethrows {
    guard (1...Self.sideLimit).contains(width), (1...Self.sideLimit).contains(height) else { return nil }
    var memory: UnsafeMutablePointer<UInt8>?
    guard let pixels = Bytes(count: width * height * 4, fill: { memory = $0 }), let memory else { return nil }
    grid = PixelGrid(over: memory, width: width, height: height)
    self.width = width
    self.height = height
    self.pixels = pixels
    try fill(grid)
  }

  /// Creates an image of what `draw` puts in `bounds`, or returns `nil` if that is empty or vast.
  package convenience init?(
    covering bounds: CGRect, scale: CGFloat, style: UIUserInterfaceStyle, draw: (CGContext) -> Void
  ) {
    let size = bounds.size.scaled(by: scale)
    guard let width = Int(exactly: size.width.rounded(.up)),
      let height = Int(exactly: size.height.rounded(.up))
    else {
      return nil
    }
    self.init(width: width, height: height) { grid in
      ImageSurface(over: grid).use { surface in
        let context = CGContext(owning: cairo_create(surface), style: style)
        context.scaleBy(x: scale, y: scale)
        context.translateBy(x: -bounds.minX, y: -bounds.minY)
        draw(context)
      }
    }
  }

  /// How many bytes one row of pixels takes.
  public var bytesPerRow: Int { width * 4 }

  /// The pixels: blue, green, red and alpha on a little-endian machine, premultiplied.
  public var dataProvider: CGDataProvider? { CGDataProvider(data: pixels.data) }

  package var bounds: CGRect { CGRect(x: 0, y: 0, width: width, height: height) }

  /// Returns a pixel, with straight alpha.
  package func pixel(x: Int, y: Int) -> RGBA {
    let word = pixels.buffer.load(fromByteOffset: (y * width + x) * 4, as: UInt32.self)
    let alpha = CGFloat(word >> 24)
    let channels = [16, 8, 0].map { alpha == 0 ? 0 : CGFloat(word >> $0 & 255) / alpha }
    return RGBA(channels[0], channels[1], channels[2], alpha / 255)
  }

  var texture: Object<GdkTexture>? {
    cache.withLock { cache in
      cache.texture =
        cache.texture
        ?? Object(
          owning: gdk_memory_texture_new(
            Int32(width), Int32(height), Self.memoryFormat, pixels.pointer, gsize(bytesPerRow)))
      return cache.texture
    }
  }

  /// Returns the image halved as often as leaves it at least `size`, so that a large photo shown small
  /// is neither slow nor jagged. The halves are kept.
  package func reduced(toAtLeast size: CGSize) -> CGImage {
    guard CGFloat(width / 2) >= max(size.width, 1), CGFloat(height / 2) >= max(size.height, 1) else {
      return self
    }
    let half = cache.withLock { cache in
      cache.half = cache.half ?? halved()
      return cache.half
    }
    return half?.reduced(toAtLeast: size) ?? self
  }

  private func halved() -> CGImage? {
    guard width.isMultiple(of: 2), height.isMultiple(of: 2) else {
      let target = CGRect(x: 0, y: 0, width: width / 2, height: height / 2)
      return CGImage(covering: target, scale: 1, style: .light) { paint(in: target, of: $0) }
    }
    return CGImage(width: width / 2, height: height / 2) { half in withGrid(half.fill(halving:)) }
  }

  /// Returns the image turned upright, or `nil` if there is no memory for that.
  package func turned(from orientation: PixelOrientation) -> CGImage? {
    guard orientation != .up else { return self }
    let (width, height) = orientation.isOnItsSide ? (height, width) : (width, height)
    return CGImage(width: width, height: height) { upright in
      withGrid { upright.fill(turning: $0, from: orientation) }
    }
  }

  /// Returns an image to show at a size in pixels. With no GPU, GSK takes several frames' time to shrink a large one.
  package func fitted(to size: CGSize) -> CGImage {
    let near = reduced(toAtLeast: size)
    let target = CGRect(x: 0, y: 0, width: size.width.rounded(), height: size.height.rounded())
    guard near.width * near.height > Self.quickPixelCount, target.width < CGFloat(near.width),
      target.height < CGFloat(near.height)
    else { return near }
    return CGImage(covering: target, scale: 1, style: .light) { near.paint(in: target, of: $0) } ?? near
  }

  package func draw(in rect: CGRect, of context: CGContext, alpha: CGFloat = 1) {
    var width = Double(rect.width)
    var height = Double(rect.height)
    cairo_user_to_device_distance(context.cairo, &width, &height)
    let side = CGFloat(hypot(width, height)) / hypot(rect.width, rect.height)
    reduced(toAtLeast: rect.size.scaled(by: side)).paint(in: rect, of: context, alpha: alpha)
  }

  private func paint(in rect: CGRect, of context: CGContext, alpha: CGFloat = 1) {
    withSurface { paint($0, in: rect, of: context, alpha: alpha, filter: CAIRO_FILTER_BILINEAR) }
  }

  /// Paints smoothly at any scale, from one lasting surface. A recording would copy a surface that ends before it.
  package func paintShared(in rect: CGRect, of context: CGContext) {
    cache.withLock { cache in
      let surface = cache.surface ?? makeSurface()
      cache.surface = surface
      paint(surface.pointer, in: rect, of: context, alpha: 1, filter: CAIRO_FILTER_GOOD)
    }
  }

  private func paint(
    _ surface: OpaquePointer?, in rect: CGRect, of context: CGContext, alpha: CGFloat, filter: cairo_filter_t
  ) {
    context.saveGState()
    context.clip(to: rect)
    context.translateBy(x: rect.minX, y: rect.minY)
    context.scaleBy(x: rect.width / CGFloat(width), y: rect.height / CGFloat(height))
    cairo_set_source_surface(context.cairo, surface, 0, 0)
    cairo_pattern_set_extend(cairo_get_source(context.cairo), CAIRO_EXTEND_PAD)
    cairo_pattern_set_filter(cairo_get_source(context.cairo), filter)
    context.paint { cairo_paint_with_alpha($0, Double(alpha * context.alpha)) }
    context.restoreGState()
  }

  /// Lends the pixels, to be read.
  func withGrid<Value>(_ body: (PixelGrid) -> Value) -> Value { withExtendedLifetime(pixels) { body(grid) } }

  /// Lends the pixels to cairo. Each use gets a surface of its own, since surfaces are not thread-safe.
  func withSurface<Value>(_ body: (OpaquePointer?) -> Value) -> Value { makeSurface().use(body) }

  private func makeSurface() -> ImageSurface {
    ImageSurface(over: grid, of: pixels)
  }

  private static var memoryFormat: GdkMemoryFormat {
    1.littleEndian == 1 ? GDK_MEMORY_B8G8R8A8_PREMULTIPLIED : GDK_MEMORY_A8R8G8B8_PREMULTIPLIED
  }
}

/// An image's pixels.
public struct CGDataProvider: Sendable {
  /// A copy of the bytes.
  public let data: Data?
}

extension CGImage {
  /// Rectangles that together cover the pixels that are more than half opaque.
  package var solidAreas: [CGRect] {
    let region = withSurface(gdk_cairo_region_create_from_surface)
    defer { cairo_region_destroy(region) }
    return (0..<cairo_region_num_rectangles(region)).map { index in
      var area = cairo_rectangle_int_t()
      cairo_region_get_rectangle(region, index, &area)
      return CGRect(x: Int(area.x), y: Int(area.y), width: Int(area.width), height: Int(area.height))
    }
  }
}

enum GdkTexture: OpaqueClass { static let type = gdk_texture_get_type() }
extension Object<GdkTexture> { var gdkTexture: OpaquePointer { OpaquePointer(raw) } }
