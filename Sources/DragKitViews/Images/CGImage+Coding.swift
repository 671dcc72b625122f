internal import DragKitCGTK

extension CGImage {
  /// Decodes any format that gdk-pixbuf reads, turned upright. Any thread may call this.
  ///
  /// GDK's own decoders are not used because they cannot refuse a vast image before allocating it.
  static func decoding(_ data: Data) throws -> CGImage {
    guard !data.isEmpty else { throw Failure("the image is empty") }
    guard !ImageFile(data).isCutShort else { throw Failure("the image is cut short") }
    let decoded = try pixbuf(from: data)
    if gdk_pixbuf_get_option(decoded.opaque, "orientation") == nil,
      let orientation = ImageFile(data).orientation
    {
      gdk_pixbuf_set_option(decoded.opaque, "orientation", String(orientation))
    }
    guard let upright = Object(owning: gdk_pixbuf_apply_embedded_orientation(decoded.opaque)),
      let texture = Object(owning: gdk_texture_new_for_pixbuf(upright.opaque))
    else { throw Failure("there is no memory for the image") }
    let width = Int(gdk_pixbuf_get_width(upright.opaque))
    let height = Int(gdk_pixbuf_get_height(upright.opaque))
    let image = CGImage(width: width, height: height) {
      gdk_texture_download(texture.opaque, $0, gsize(width * 4))
    }
    guard let image else { throw Failure("there is no memory for the image") }
    return image
  }

  private static func pixbuf(from data: Data) throws -> Object {
    guard let loader = Object(owning: gdk_pixbuf_loader_new()) else {
      throw Failure("there is no image decoder")
    }
    var refusal: (any Error)?
    let sizeCheck = loader.observe("size-prepared") { size in
      do {
        try TransferLimits.current.check(pixels: size.int(0) * size.int(1))
        if max(size.int(0), size.int(1)) > sideLimit {
          throw TransferError(.overLimit, "the image is over \(sideLimit) pixels long")
        }
      } catch {
        refusal = error
        gdk_pixbuf_loader_set_size(loader.cast(), 0, 0)
      }
    }
    defer { withExtendedLifetime(sizeCheck) {} }
    do {
      try data.withUnsafeBytes { bytes in
        let start = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self)
        _ = try throwingGError { gdk_pixbuf_loader_write(loader.cast(), start, gsize(bytes.count), $0) }
      }
      try throwingGError { gdk_pixbuf_loader_close(loader.cast(), $0) }
    } catch {
      throw refusal ?? Failure("the image cannot be decoded (\(error.explanation))")
    }
    guard refusal == nil, let pixbuf = Object(retaining: gdk_pixbuf_loader_get_pixbuf(loader.cast())) else {
      throw refusal ?? Failure("the image has no pixels")
    }
    return pixbuf
  }

  package var png: Data? { texture.map { Bytes(owning: gdk_texture_save_to_png_bytes($0.opaque)).data } }

  /// Returns a JPEG file, in which whatever is clear has become white.
  func jpeg(quality: CGFloat) -> Data? {
    let flattened = CGImage(covering: bounds, scale: 1, style: .light) { context in
      context.setFillColor(UIColor.white.cgColor)
      context.fill(bounds)
      draw(in: bounds, of: context)
    }
    let pixbuf = flattened?.withSurface {
      Object(owning: gdk_pixbuf_get_from_surface($0, 0, 0, Int32(width), Int32(height)))
    }
    guard let pixbuf else { return nil }
    var keys = [g_strdup("quality"), nil]
    var values = [g_strdup(String(Int(min(max(0, quality), 1) * 100))), nil]
    defer { for string in keys + values { g_free(string) } }
    var buffer: UnsafeMutablePointer<CChar>? = nil
    var count: gsize = 0
    guard gdk_pixbuf_save_to_bufferv(pixbuf.opaque, &buffer, &count, "jpeg", &keys, &values, nil) != 0 else {
      return nil
    }
    return Bytes(owning: g_bytes_new_take(buffer, count)).data
  }
}
