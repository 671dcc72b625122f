internal import DragKitCGTK
import DragKitItems
import DragKitSystem
import Foundation

extension CGImage {
  /// Decodes any format that gdk-pixbuf reads, turned upright and in sRGB. Any thread may call this.
  ///
  /// GDK's own decoders are not used because they cannot refuse a vast image before allocating it.
  static func decoding(_ data: Data, offeredAs claimed: UTType, admit: @escaping PixelCheck = { _ in }) throws
    -> CGImage
  {
    guard !data.isEmpty else { throw Failure("the image is empty") }
    var file = ImageFile(data)
    guard !file.isCutShort else { throw Failure("the image is cut short") }
    let removedProfile = file.removeWebPProfile()
    let decoded = try Pixbuf.decoding(file, offeredAs: claimed, admit: admit)
    if let profile = removedProfile ?? decoded.profile { decoded.convertColors(from: profile) }
    guard let upright = decoded.upright(orElse: file.orientation), let texture = upright.texture else {
      throw Failure("there is no memory for the image")
    }
    let image = CGImage(width: upright.width, height: upright.height) {
      gdk_texture_download(texture.gdkTexture, $0, gsize(upright.width * 4))
    }
    guard let image else { throw Failure("there is no memory for the image") }
    return image
  }

  package var png: Data? { texture.map { Bytes(owning: gdk_texture_save_to_png_bytes($0.gdkTexture)).data } }

  /// Returns a JPEG file, in which whatever is clear has become white.
  func jpeg(quality: CGFloat) -> Data? { flattened?.jpeg(quality: Int(min(max(0, quality), 1) * 100)) }

  /// The image over white. It has no alpha channel, which glycin's JPEG encoder would refuse.
  package var flattened: Pixbuf? {
    let overWhite = CGImage(covering: bounds, scale: 1, style: .light) { context in
      context.setFillColor(UIColor.white.cgColor)
      context.fill(bounds)
      draw(in: bounds, of: context)
    }
    return overWhite?.withSurface(format: CAIRO_FORMAT_RGB24) {
      Pixbuf(Object(owning: gdk_pixbuf_get_from_surface($0, 0, 0, Int32(width), Int32(height))))
    }
  }
}
