internal import DragKitCGTK
import DragKitSystem
import Foundation

/// A picture as gdk-pixbuf holds it: RGB or RGBA, a byte a channel, with straight alpha.
package struct Pixbuf {
  private let object: Object<GdkPixbuf>

  init?(_ object: Object<GdkPixbuf>?) {
    guard let object else { return nil }
    self.object = object
  }

  private var gdkPixbuf: OpaquePointer { OpaquePointer(object.raw) }

  var width: Int { Int(gdk_pixbuf_get_width(gdkPixbuf)) }
  var height: Int { Int(gdk_pixbuf_get_height(gdkPixbuf)) }
  package var channels: Int { Int(gdk_pixbuf_get_n_channels(gdkPixbuf)) }

  var texture: Object<GdkTexture>? { Object(owning: gdk_texture_new_for_pixbuf(gdkPixbuf)) }

  /// The ICC profile, if the loader found one and has not applied it.
  var profile: Data? { option("icc-profile").flatMap { Data(base64Encoded: $0) } }

  /// Returns the picture turned as its loader says, or else by an EXIF orientation.
  func upright(orElse orientation: @autoclosure () -> Int?) -> Pixbuf? {
    if option("orientation") == nil, let orientation = orientation() {
      gdk_pixbuf_set_option(gdkPixbuf, "orientation", String(orientation))
    }
    return Pixbuf(Object(owning: gdk_pixbuf_apply_embedded_orientation(gdkPixbuf)))
  }

  /// Converts the pixels to sRGB in place. Those that are sRGB already are not touched.
  func convertColors(from profile: Data) {
    guard let conversion = ColorConversion(from: profile, channels: channels), conversion.changesColors,
      let pixels = gdk_pixbuf_get_pixels(gdkPixbuf)
    else { return }
    let stride = Int(gdk_pixbuf_get_rowstride(gdkPixbuf))
    for row in 0..<height { conversion.convert(pixels + row * stride, count: width) }
  }

  /// Returns a JPEG file of a quality from 0 to 100.
  func jpeg(quality: Int) -> Data? {
    var keys = [g_strdup("quality"), nil]
    var values = [g_strdup(String(quality)), nil]
    defer { for string in keys + values { g_free(string) } }
    var buffer: UnsafeMutablePointer<CChar>? = nil
    var count: gsize = 0
    guard gdk_pixbuf_save_to_bufferv(gdkPixbuf, &buffer, &count, "jpeg", &keys, &values, nil) != 0 else {
      return nil
    }
    return Bytes(owning: g_bytes_new_take(buffer, count)).data
  }

  private func option(_ name: String) -> String? {
    gdk_pixbuf_get_option(gdkPixbuf, name).map { String(cString: $0) }
  }
}

enum GdkPixbuf: OpaqueClass { static let type = gdk_pixbuf_get_type() }
