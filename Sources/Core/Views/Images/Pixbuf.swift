internal import DragKitCGTK

/// A picture as gdk-pixbuf holds it: RGB or RGBA, a byte a channel, with straight alpha.
package struct Pixbuf {
  private let object: Object

  init?(_ object: Object?) {
    guard let object else { return nil }
    self.object = object
  }

  var width: Int { Int(gdk_pixbuf_get_width(object.opaque)) }
  var height: Int { Int(gdk_pixbuf_get_height(object.opaque)) }
  package var channels: Int { Int(gdk_pixbuf_get_n_channels(object.opaque)) }

  var texture: Object? { Object(owning: gdk_texture_new_for_pixbuf(object.opaque)) }

  /// The ICC profile, if the loader found one and has not applied it.
  var profile: Data? { option("icc-profile").flatMap { Data(base64Encoded: $0) } }

  /// Returns the picture turned as its loader says, or else by an EXIF orientation.
  func upright(orElse orientation: @autoclosure () -> Int?) -> Pixbuf? {
    if option("orientation") == nil, let orientation = orientation() {
      gdk_pixbuf_set_option(object.opaque, "orientation", String(orientation))
    }
    return Pixbuf(Object(owning: gdk_pixbuf_apply_embedded_orientation(object.opaque)))
  }

  /// Converts the pixels to sRGB in place. Those that are sRGB already are not touched.
  func convertColors(from profile: Data) {
    guard let conversion = ColorConversion(from: profile, channels: channels), conversion.changesColors,
      let pixels = gdk_pixbuf_get_pixels(object.opaque)
    else { return }
    let stride = Int(gdk_pixbuf_get_rowstride(object.opaque))
    for row in 0..<height { conversion.convert(pixels + row * stride, count: width) }
  }

  /// Returns a JPEG file of a quality from 0 to 100.
  func jpeg(quality: Int) -> Data? {
    var keys = [g_strdup("quality"), nil]
    var values = [g_strdup(String(quality)), nil]
    defer { for string in keys + values { g_free(string) } }
    var buffer: UnsafeMutablePointer<CChar>? = nil
    var count: gsize = 0
    guard gdk_pixbuf_save_to_bufferv(object.opaque, &buffer, &count, "jpeg", &keys, &values, nil) != 0 else {
      return nil
    }
    return Bytes(owning: g_bytes_new_take(buffer, count)).data
  }

  private func option(_ name: String) -> String? {
    gdk_pixbuf_get_option(object.opaque, name).map { String(cString: $0) }
  }
}
