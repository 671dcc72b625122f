/// How stored pixels must be turned to be upright, with the numbers that EXIF gives.
package enum PixelOrientation: Int, Sendable {
  case up = 1
  case upMirrored, down, downMirrored, leftMirrored, right, rightMirrored, left

  /// Whether rows become columns.
  package var isOnItsSide: Bool { rawValue >= Self.leftMirrored.rawValue }
}

extension PixelGrid {
  /// Fills the grid with another, turned upright.
  package func fill(turning source: PixelGrid, from orientation: PixelOrientation) {
    source.forEachBand { fill(turning: source, rows: $0, from: orientation) }
  }

  /// Fills the part of the grid where some rows of another lie when that is turned upright.
  package func fill(turning source: PixelGrid, rows band: Range<Int>, from orientation: PixelOrientation) {
    let size = orientation.isOnItsSide ? (height, width) : (width, height)
    precondition(size == (source.width, source.height))
    let (row, right, bottom) = (source.width, source.width - 1, (source.height - 1) * source.width)
    // Where the top left pixel is in the source, and how far from it the next one across and the next one down are.
    let (corner, across, down) =
      switch orientation {
      case .up: (0, 1, row)
      case .upMirrored: (right, -1, row)
      case .down: (bottom + right, -1, -row)
      case .downMirrored: (bottom, 1, -row)
      case .leftMirrored: (0, row, 1)
      case .right: (bottom, -row, 1)
      case .rightMirrored: (bottom + right, -row, -1)
      case .left: (right, row, -1)
      }
    let isReversed = (orientation.isOnItsSide ? across : down) < 0
    let placed = isReversed ? source.height - band.upperBound..<source.height - band.lowerBound : band
    let (columns, rows) = orientation.isOnItsSide ? (placed, 0..<height) : (0..<width, placed)
    for y in rows {
      let (from, to) = (source.start + corner + y * down, start + y * width)
      for x in columns { to[x] = from[x &* across] }
    }
  }

  /// Fills the grid with one that is twice as wide and as high. Each pixel is the mean of four.
  package func fill(halving source: PixelGrid) {
    precondition((width * 2, height * 2) == (source.width, source.height))
    forEachBand { rows in
      for y in rows { Self.halve(source[row: y * 2], source[row: y * 2 + 1], into: self[row: y]) }
    }
  }

  private static func halve(_ upper: Row, _ lower: Row, into row: Row) {
    // Every other byte of a word leaves each room for a sum.
    let (mask, rounding): (UInt32, UInt32) = (0x00FF_00FF, 0x0002_0002)
    for x in row.indices {
      let (a, b, c, d) = (upper[x &* 2], upper[x &* 2 &+ 1], lower[x &* 2], lower[x &* 2 &+ 1])
      func mean(_ shift: UInt32) -> UInt32 {
        let above = ((a &>> shift) & mask) &+ ((b &>> shift) & mask)
        let below = ((c &>> shift) & mask) &+ ((d &>> shift) & mask)
        return ((above &+ below &+ rounding) >> 2 & mask) &<< shift
      }
      row[x] = mean(0) | mean(8)
    }
  }
}
