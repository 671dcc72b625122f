internal import DragKitCGTK
import DragKitPixels
import DragKitSystem
import Foundation

/// A picture as gdk-pixbuf holds it: RGB or RGBA, a byte a channel, with straight alpha.
struct Pixbuf {
  private let object: Object<GdkPixbuf>

  init?(_ object: Object<GdkPixbuf>?) {
    guard let object else { return nil }
    self.object = object
  }

  private var gdkPixbuf: OpaquePointer { OpaquePointer(object.raw) }

  var width: Int { Int(gdk_pixbuf_get_width(gdkPixbuf)) }
  var height: Int { Int(gdk_pixbuf_get_height(gdkPixbuf)) }

  /// The ICC profile, if the loader found one and has not applied it.
  var profile: Data? { option("icc-profile").flatMap { Data(base64Encoded: $0) } }

  /// The orientation, if the loader found one and has not applied it.
  var orientation: PixelOrientation? {
    option("orientation").flatMap(Int.init).flatMap(PixelOrientation.init)
  }

  /// Returns the same picture as an image, or `nil` if there is no memory for it.
  func image(convertedBy conversion: ColorConversion?, isPremultiplied: Bool = false) -> CGImage? {
    defer { withExtendedLifetime(object) {} }
    // The bands only read these.
    nonisolated(unsafe) let pixels: UnsafePointer<UInt8> = gdk_pixbuf_read_pixels(gdkPixbuf)
    let stride = Int(gdk_pixbuf_get_rowstride(gdkPixbuf))
    let channels = Int(gdk_pixbuf_get_n_channels(gdkPixbuf))
    return CGImage(width: width, height: height) { grid in
      grid.forEachBand { rows in
        for y in rows {
          let row = grid[row: y]
          row.read(pixels + y * stride, channels: channels)
          if isPremultiplied { row.unpremultiply() }
          conversion?.convert(row)
          row.premultiply()
        }
      }
    }
  }

  private func option(_ name: String) -> String? {
    gdk_pixbuf_get_option(gdkPixbuf, name).map { String(cString: $0) }
  }
}

enum GdkPixbuf: OpaqueClass { static let type = gdk_pixbuf_get_type() }
