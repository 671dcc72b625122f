// Files and gdk-pixbuf have a byte for each of red, green, blue and perhaps alpha, which is not premultiplied.
extension PixelGrid.Row {
  /// For each alpha, what undoes it, in 65,536ths.
  private static let reciprocals: [UInt32] = (0...255).map { $0 == 0 ? 0 : (255 << 16 + $0 / 2) / $0 }

  /// Reads pixels of three or four channels, and leaves them to be premultiplied.
  package func read(_ bytes: UnsafeRawPointer, channels: Int) {
    guard channels == 3 else {
      for x in indices {
        self[x] =
          UInt32(littleEndian: bytes.loadUnaligned(fromByteOffset: x &* 4, as: UInt32.self))
          .swappingRedAndBlue
      }
      return
    }
    let bytes = bytes.assumingMemoryBound(to: UInt8.self)
    for x in indices {
      let pixel = bytes + x &* 3
      self[x] = 0xFF00_0000 | UInt32(pixel[0]) << 16 | UInt32(pixel[1]) << 8 | UInt32(pixel[2])
    }
  }

  /// Multiplies each colour by its alpha, to the nearest level.
  package func premultiply() {
    guard !isOpaque else { return }
    for x in indices {
      let (pixel, alpha) = (self[x], self[x] >> 24)
      // This divides two products by 255 at once.
      func scaled(_ pair: UInt32) -> UInt32 {
        let products = pair &* alpha &+ 0x0080_0080
        return (products &+ (products >> 8 & 0x00FF_00FF)) >> 8 & 0x00FF_00FF
      }
      self[x] = alpha << 24 | scaled(pixel & 0x00FF_00FF) | scaled(pixel >> 8 & 255) << 8
    }
  }

  /// Undoes ``premultiply()``.
  package func unpremultiply() {
    guard let baseAddress, !isOpaque else { return }
    write(to: baseAddress, channels: 4)
    read(baseAddress, channels: 4)
  }

  /// Writes pixels of three or four channels, which give the same words when they are read and premultiplied.
  ///
  /// Pixels of three channels must be opaque, and one byte after the last is overwritten.
  func write(to bytes: UnsafeMutableRawPointer, channels: Int) {
    func store(_ pixel: UInt32, at offset: Int) {
      bytes.storeBytes(of: pixel.swappingRedAndBlue.littleEndian, toByteOffset: offset, as: UInt32.self)
    }
    guard channels == 4 else {
      for x in indices { store(self[x], at: x &* 3) }
      return
    }
    let reciprocals = Self.reciprocals
    for x in indices {
      let (pixel, alpha) = (self[x], self[x] >> 24)
      func straight(_ shift: UInt32) -> UInt32 {
        Swift.min(255, (((pixel &>> shift) & 255) &* reciprocals[Int(alpha)] &+ 0x8000) >> 16) &<< shift
      }
      let isPlain = alpha == 255 || pixel == 0
      store(isPlain ? pixel : alpha << 24 | straight(16) | straight(8) | straight(0), at: x &* 4)
    }
  }
}

extension UInt32 {
  fileprivate var swappingRedAndBlue: UInt32 { self & 0xFF00_FF00 | self >> 16 & 255 | (self & 255) << 16 }
}
