import DragKitItems
import DragKitPixels
import Foundation

extension Pixbuf {
  /// Whether this system's loader of TIFF gives colours that are multiplied by their alpha, against gdk-pixbuf's own rule.
  ///
  /// The one that uses libtiff does. No loader says so, so it is given a pixel of half-clear white.
  static let premultipliesTIFF: Bool = {
    let pixbuf = try? decoding(ImageFile(halfClearWhite), offeredAs: .tiff) { _ in }
    let pixel = pixbuf?.image(convertedBy: nil)?.withGrid { $0[row: 0][0] }
    return pixel == 0x8040_4040
  }()

  private static var halfClearWhite: Data {
    // Width, height, bits, RGB, where the pixel is, channels, its length, and that its alpha is straight.
    let fields: [(tag: UInt16, value: UInt16)] = [
      (256, 1), (257, 1), (258, 8), (262, 2), (273, 8), (277, 4), (279, 4), (338, 2),
    ]
    let header: [UInt16] = [0x4949, 42, 12, 0]
    let pixel: [UInt16] = [0xFFFF, 0x80FF]
    // Each field is one value of type 3, a 16-bit number.
    let entries: [UInt16] = fields.flatMap { [$0.tag, 3, 1, 0, $0.value, 0] }
    let directory: [UInt16] = [UInt16(fields.count)] + entries + [0, 0]
    return (header + pixel + directory).map(\.littleEndian).withUnsafeBytes { Data($0) }
  }
}
