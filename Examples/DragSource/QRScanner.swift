import DragKitCZBar
import SampleKit

/// Finds QR codes in a picture, with zbar.
enum QRScanner {
  struct Code {
    let text: String
    /// Where the code and its margin are, in pixels.
    let area: CGRect
    let image: UIImage
  }

  /// Returns the codes from left to right.
  static func codes(in picture: CGImage) -> [Code] {
    let pixels = [UInt8](picture.dataProvider?.data ?? Data())
    // The green of each pixel is near enough to its brightness.
    let gray = stride(from: 1, to: pixels.count, by: 4).map { pixels[$0] }
    let scanner = zbar_image_scanner_create()
    let image = zbar_image_create()
    defer {
      zbar_image_destroy(image)
      zbar_image_scanner_destroy(scanner)
    }
    zbar_image_scanner_set_config(scanner, ZBAR_NONE, ZBAR_CFG_ENABLE, 0)
    zbar_image_scanner_set_config(scanner, ZBAR_QRCODE, ZBAR_CFG_ENABLE, 1)
    zbar_image_set_format(image, "Y800".utf8.reversed().reduce(0) { $0 << 8 | UInt($1) })
    zbar_image_set_size(image, UInt32(picture.width), UInt32(picture.height))
    gray.withUnsafeBytes { bytes in
      zbar_image_set_data(image, bytes.baseAddress, UInt(bytes.count), nil)
      zbar_scan_image(scanner, image)
    }
    guard let first = zbar_image_first_symbol(image) else { return [] }
    return sequence(first: first, next: zbar_symbol_next).compactMap { code($0, in: picture) }.sorted {
      $0.area.minX < $1.area.minX
    }
  }

  private static func code(_ symbol: OpaquePointer, in picture: CGImage) -> Code? {
    let corners = (0..<zbar_symbol_get_loc_size(symbol)).map {
      CGRect(
        x: Int(zbar_symbol_get_loc_x(symbol, $0)), y: Int(zbar_symbol_get_loc_y(symbol, $0)), width: 0,
        height: 0)
    }
    let tight = corners.reduce(CGRect.null) { $0.union($1) }
    let area = tight.insetBy(dx: -tight.width / 12, dy: -tight.height / 12).integral
    return picture.cropping(to: area).map {
      Code(text: String(cString: zbar_symbol_get_data(symbol)), area: area, image: UIImage(cgImage: $0))
    }
  }
}
