import DragKitItems
import DragKitPixels
import Foundation

/// Reads from an encoded image the few facts that gdk-pixbuf does not report.
struct ImageFile {
  private(set) var data: Data

  init(_ data: Data) { self.data = data }

  /// The format, if it is one whose bytes are worth passing on unchanged.
  var type: UTType? {
    if data.starts(with: [0x89, 0x50, 0x4E, 0x47]) { return .png }
    if data.starts(with: [0xFF, 0xD8]) { return .jpeg }
    if has("GIF8", at: 0) { return .gif }
    return has("RIFF", at: 0) && has("WEBP", at: 8) ? .webP : nil
  }

  var isTIFF: Bool { has("II*\0", at: 0) || has("MM\0*", at: 0) }

  /// Whether this can only be SVG, plain or compressed. The usual sniffing misses one that opens with a comment.
  var isDrawing: Bool {
    if data.starts(with: [0x1F, 0x8B]) { return true }
    let text = data.dropFirst(has("\u{FEFF}", at: 0) ? 3 : 0)
    return text.first { !" \t\r\n".utf8.contains($0) } == UInt8(ascii: "<")
  }

  /// Whether this is a JPEG, PNG or WebP file that lacks its end. The decoder would make up the missing part.
  var isCutShort: Bool {
    if type == .png { return chunk(named: "IEND") == nil }
    if type == .webP, let length = number(at: 4, size: 4, isBigEndian: false) {
      return data.count < 8 + length
    }
    guard type == .jpeg else { return false }
    // A thumbnail in the headers has an end marker of its own, so the search starts past them.
    return data.dropFirst(jpegHeadersEnd).range(of: Data([0xFF, 0xD9]), options: .backwards) == nil
  }

  /// The EXIF orientation of a JPEG, PNG or WebP file. gdk-pixbuf finds that of TIFF.
  var orientation: PixelOrientation? {
    guard var start = type == .jpeg ? jpegExifStart : chunk(named: type == .png ? "eXIf" : "EXIF") else {
      return nil
    }
    if has("Exif", at: start) { start += 6 }
    return tiffValue(tag: 0x0112, from: start).flatMap(PixelOrientation.init)
  }

  /// Takes the ICC profile out of a WebP file, since some loaders would apply it and others ignore it.
  mutating func removeWebPProfile() -> Data? {
    guard type == .webP, has("VP8X", at: 12), let start = chunk(named: "ICCP"),
      let length = number(at: start - 4, size: 4, isBigEndian: false)
    else { return nil }
    let profile = Data(data.dropFirst(start).prefix(length))
    let hasProfileFlag: UInt8 = 0x20
    let name = data.startIndex + start - 8
    data[data.startIndex + 20] &= ~hasProfileFlag
    data.replaceSubrange(name..<name + 4, with: "JUNK".utf8)
    return profile
  }

  /// Returns a whole number from the first directory of the TIFF structure at `start`, which EXIF is too.
  func tiffValue(tag: Int, from start: Int) -> Int? {
    let isBig = has("MM", at: start)
    guard let directory = number(at: start + 4, size: 4, isBigEndian: isBig).map({ start + $0 }),
      let count = number(at: directory, size: 2, isBigEndian: isBig)
    else { return nil }
    let entries = (0..<count).lazy.map { directory + 2 + $0 * 12 }
    guard let entry = entries.first(where: { number(at: $0, size: 2, isBigEndian: isBig) == tag }) else {
      return nil
    }
    let isLong = number(at: entry + 2, size: 2, isBigEndian: isBig) == 4
    return number(at: entry + 8, size: isLong ? 4 : 2, isBigEndian: isBig)
  }

  /// Returns where the contents of a PNG or WebP file's chunk begin.
  private func chunk(named name: String) -> Int? {
    guard type == .png || type == .webP else { return nil }
    let isPNG = type == .png
    var offset = isPNG ? 8 : 12
    while let length = number(at: offset + (isPNG ? 0 : 4), size: 4, isBigEndian: isPNG) {
      if has(name, at: offset + (isPNG ? 4 : 0)) { return offset + 8 }
      offset += 8 + length + (isPNG ? 4 : length % 2)
    }
    return nil
  }

  func has(_ text: String, at offset: Int) -> Bool { data.dropFirst(offset).starts(with: text.utf8) }

  func number(at offset: Int, size: Int, isBigEndian: Bool = true) -> Int? {
    let bytes = Array(data.dropFirst(offset).prefix(size))
    return bytes.count == size
      ? (isBigEndian ? bytes : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) } : nil
  }
}
