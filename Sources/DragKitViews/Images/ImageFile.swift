/// Reads from an encoded image the few facts that gdk-pixbuf does not report.
struct ImageFile {
  private let data: Data

  init(_ data: Data) { self.data = data }

  /// The format, if it is one whose bytes are worth passing on unchanged.
  var type: UTType? {
    if data.starts(with: [0x89, 0x50, 0x4E, 0x47]) { return .png }
    if data.starts(with: [0xFF, 0xD8]) { return .jpeg }
    if has("GIF8", at: 0) { return .gif }
    return has("RIFF", at: 0) && has("WEBP", at: 8) ? .webP : nil
  }

  /// Whether this is a JPEG or PNG file with no end marker. The decoder would make up the missing part.
  var isCutShort: Bool {
    if type == .png { return chunk(named: "IEND") == nil }
    guard type == .jpeg else { return false }
    // A thumbnail in the headers has an end marker of its own, so the search starts past them.
    var offset = 2
    while number(at: offset, size: 1) == 0xFF, number(at: offset + 1, size: 1) != 0xDA {
      offset +=
        number(at: offset + 1, size: 1) == 0xFF ? 1 : 2 + (number(at: offset + 2, size: 2) ?? data.count)
    }
    return data.dropFirst(offset).range(of: Data([0xFF, 0xD9]), options: .backwards) == nil
  }

  /// The EXIF orientation, 1 to 8, of a PNG or WebP file. gdk-pixbuf finds that of JPEG and TIFF.
  var orientation: Int? {
    guard var start = chunk(named: type == .png ? "eXIf" : "EXIF") else { return nil }
    if has("Exif", at: start) { start += 6 }
    let isBig = has("MM", at: start)
    guard let directory = number(at: start + 4, size: 4, isBigEndian: isBig).map({ start + $0 }),
      let count = number(at: directory, size: 2, isBigEndian: isBig)
    else { return nil }
    let entry = (0..<count).lazy.map { directory + 2 + $0 * 12 }
      .first { number(at: $0, size: 2, isBigEndian: isBig) == 0x0112 }
    return entry.flatMap { number(at: $0 + 8, size: 2, isBigEndian: isBig) }.flatMap {
      (1...8).contains($0) ? $0 : nil
    }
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

  private func has(_ text: String, at offset: Int) -> Bool { data.dropFirst(offset).starts(with: text.utf8) }

  private func number(at offset: Int, size: Int, isBigEndian: Bool = true) -> Int? {
    let bytes = Array(data.dropFirst(offset).prefix(size))
    return bytes.count == size
      ? (isBigEndian ? bytes : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) } : nil
  }
}
