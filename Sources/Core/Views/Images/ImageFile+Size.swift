import DragKitItems
import Foundation

extension ImageFile {
  typealias PixelSize = (width: Int, height: Int)

  /// The size that the header states, in the common formats. No library reads this without decoding the rest.
  var pixelSize: PixelSize? {
    switch type {
    case .png?: size(at: 16, side: 4)
    case .jpeg?: jpegSize
    case .gif?: size(at: 6, side: 2, isBigEndian: false)
    case .webP?: webPSize
    case _ where has("BM", at: 0): bitmapSize
    case _ where isTIFF: tiffSize
    case _ where has("ftyp", at: 4): heifSize
    default: nil
    }
  }

  private var webPSize: PixelSize? {
    if has("VP8X", at: 12) {
      return size(at: 24, side: 3, isBigEndian: false).map { ($0.width + 1, $0.height + 1) }
    }
    let side = 0x3FFF
    if has("VP8L", at: 12) {
      return number(at: 21, size: 4, isBigEndian: false).map { (($0 & side) + 1, ($0 >> 14 & side) + 1) }
    }
    return size(at: 26, side: 2, isBigEndian: false).map { ($0.width & side, $0.height & side) }
  }

  private var bitmapSize: PixelSize? {
    let isOS2 = number(at: 14, size: 4, isBigEndian: false) == 12
    guard let stated = size(at: 18, side: isOS2 ? 2 : 4, isBigEndian: false) else { return nil }
    // A negative height means that the top row comes first.
    return (stated.width, abs(Int(Int32(truncatingIfNeeded: stated.height))))
  }

  private var tiffSize: PixelSize? {
    guard let width = tiffValue(tag: 0x0100, from: 0), let height = tiffValue(tag: 0x0101, from: 0) else {
      return nil
    }
    return (width, height)
  }

  /// The largest picture in a HEIF or AVIF file, which also lists its tiles and thumbnails.
  private var heifSize: PixelSize? {
    guard let meta = boxes(named: "meta", in: 0..<data.count).first,
      let properties = boxes(named: "iprp", in: meta.dropFirst(4)).first,
      let list = boxes(named: "ipco", in: properties).first
    else { return nil }
    let sizes = boxes(named: "ispe", in: list).compactMap { size(at: $0.lowerBound + 4, side: 4) }
    return sizes.max { Double($0.width) * Double($0.height) < Double($1.width) * Double($1.height) }
  }

  /// Returns where the contents are of the ISO media boxes that have a name.
  private func boxes(named name: String, in range: Range<Int>) -> [Range<Int>] {
    var found: [Range<Int>] = []
    var rest = range
    while let length = number(at: rest.lowerBound, size: 4), length >= 8, length <= rest.count {
      if has(name, at: rest.lowerBound + 4) { found.append(rest.prefix(length).dropFirst(8)) }
      rest = rest.dropFirst(length)
    }
    return found
  }

  func size(at offset: Int, side: Int, isBigEndian: Bool = true) -> PixelSize? {
    guard let width = number(at: offset, size: side, isBigEndian: isBigEndian),
      let height = number(at: offset + side, size: side, isBigEndian: isBigEndian)
    else { return nil }
    return (width, height)
  }
}
