internal import DragKitCGTK
import DragKitItems
import DragKitSystem
import Foundation

extension Pixbuf {
  /// Decodes a file, within the limits on an image's size. `claimed` is the type that it was offered as.
  ///
  /// Some loaders, glycin's among them, decode a picture even when told to stop. So the caller checks the size in
  /// the file's own header first. It is checked here as the loader reports it, and lastly on what the loader made.
  static func decoding(_ file: ImageFile, offeredAs claimed: UTType, admit: @escaping PixelCheck) throws
    -> Pixbuf
  {
    let loader = try loader(for: file, offeredAs: claimed)
    // A drawing has no pixels to skip, and any loader will make it small.
    let refusedSide: Int32 = file.isDrawing ? 1 : 0
    var refusal: (any Error)?
    let sizeCheck = loader.observe("size-prepared") { size in
      do {
        try CGImage.check(width: size.int(0), height: size.int(1), admit)
      } catch {
        refusal = error
        gdk_pixbuf_loader_set_size(loader.pointer, refusedSide, refusedSide)
      }
    }
    defer { withExtendedLifetime(sizeCheck) {} }
    do {
      try file.data.withUnsafeBytes { bytes in
        let start = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self)
        _ = try throwingGError { gdk_pixbuf_loader_write(loader.pointer, start, gsize(bytes.count), $0) }
      }
      try throwingGError { gdk_pixbuf_loader_close(loader.pointer, $0) }
    } catch {
      throw refusal ?? Failure("the image cannot be decoded (\(error.explanation))")
    }
    if let refusal { throw refusal }
    guard let pixbuf = Pixbuf(Object(retaining: gdk_pixbuf_loader_get_pixbuf(loader.pointer))) else {
      throw Failure("the image has no pixels")
    }
    try CGImage.check(width: pixbuf.width, height: pixbuf.height, admit)
    return pixbuf
  }

  /// The bytes decide, since files are often misnamed. The claim serves for formats that have no signature.
  private static func loader(for file: ImageFile, offeredAs claimed: UTType) throws -> Object<GdkPixbufLoader>
  {
    let shown = file.isDrawing ? .svg : file.type ?? UTType.sniffed(from: file.data)
    let isPicture = { (type: UTType) in type.conforms(to: .image) || ImageDecoders.loader(for: type) != nil }
    let type = shown.flatMap { isPicture($0) ? $0 : nil } ?? claimed
    guard ImageDecoders.canDecode(type) else { throw Failure(ImageDecoders.absence(for: type)) }
    guard let name = ImageDecoders.loader(for: type),
      let loader = Object(owning: try throwingGError { gdk_pixbuf_loader_new_with_type(name, $0) })
    else { throw Failure("the image cannot be decoded (its format is not known)") }
    return loader
  }
}
