import SampleKit

/// The smallest kind of QR code, for the poster: version 1, low error correction, mask 0, up to 17 bytes.
struct QRCode {
  private static let side = 21
  private static let dataCount = 19
  private static let correctionCount = 7
  /// The error-correction level and mask, with their own check bits.
  private static let format = 0b111_0111_1100_0100

  /// Row by row: true for dark, and `nil` until a module is placed.
  private var modules = [[Bool?]](repeating: [Bool?](repeating: nil, count: side), count: side)

  init(_ text: String) {
    precondition(text.utf8.count <= Self.dataCount - 2, "A version 1 code holds 17 bytes.")
    placeFixedPatterns()
    let data = Self.dataWords(for: Array(text.utf8))
    place(data + Self.correctionWords(for: data))
  }

  /// Draws the code on a white card in the current context.
  func draw(at origin: CGPoint, moduleSize size: CGFloat) {
    let card = CGRect(
      origin: origin,
      size: CGSize(width: CGFloat(Self.side + 4) * size, height: CGFloat(Self.side + 4) * size))
    UIColor.white.setFill()
    UIBezierPath(roundedRect: card, cornerRadius: size).fill()
    UIColor.black.setFill()
    for (y, row) in modules.enumerated() {
      for x in row.indices where row[x] == true {
        UIRectFill(
          CGRect(
            x: origin.x + CGFloat(x + 2) * size, y: origin.y + CGFloat(y + 2) * size, width: size,
            height: size))
      }
    }
  }

  private mutating func placeFixedPatterns() {
    let last = Self.side - 1
    for index in 0...last {
      modules[6][index] = index.isMultiple(of: 2)
      modules[index][6] = index.isMultiple(of: 2)
    }
    for (centerX, centerY) in [(3, 3), (last - 3, 3), (3, last - 3)] {
      for y in max(0, centerY - 4)...min(last, centerY + 4) {
        for x in max(0, centerX - 4)...min(last, centerX + 4) {
          modules[y][x] = ![2, 4].contains(max(abs(x - centerX), abs(y - centerY)))
        }
      }
    }
    let column = [0, 1, 2, 3, 4, 5, 7, 8] + Array(last - 6...last)
    let row = Array((last - 7...last).reversed()) + [7, 5, 4, 3, 2, 1, 0]
    for bit in 0..<15 {
      let isDark = Self.format >> bit & 1 == 1
      modules[column[bit]][8] = isDark
      modules[8][row[bit]] = isDark
    }
    modules[last - 7][8] = true
  }

  /// Fills the free modules in a zigzag, two columns at a time, from the bottom right.
  private mutating func place(_ words: [UInt8]) {
    var bits: ArraySlice<Bool> = (0..<words.count * 8).map { words[$0 / 8] & 0x80 >> ($0 % 8) != 0 }[...]
    for (turn, right) in [20, 18, 16, 14, 12, 10, 8, 5, 3, 1].enumerated() {
      for step in 0..<Self.side {
        let y = turn.isMultiple(of: 2) ? Self.side - 1 - step : step
        for x in [right, right - 1] where modules[y][x] == nil {
          modules[y][x] = (bits.popFirst() ?? false) != (x + y).isMultiple(of: 2)
        }
      }
    }
  }

  /// The mode, the length, the bytes and an end mark, each shifted by the mode's four bits, then padding.
  private static func dataWords(for bytes: [UInt8]) -> [UInt8] {
    let fields = [0b0100, UInt8(bytes.count)] + bytes + [0]
    let words = zip(fields, fields.dropFirst()).map { $0 << 4 | $1 >> 4 }
    return words + (0..<dataCount - words.count).map { $0.isMultiple(of: 2) ? 0xEC : 0x11 }
  }

  /// The Reed-Solomon remainder of the data.
  private static func correctionWords(for data: [UInt8]) -> [UInt8] {
    var generator: [UInt8] = [1]
    var root: UInt8 = 1
    for _ in 0..<correctionCount {
      generator = zip(generator + [0], [0] + generator).map { $0 ^ multiply($1, root) }
      root = multiply(root, 2)
    }
    return data.reduce([UInt8](repeating: 0, count: correctionCount)) { remainder, word in
      zip(remainder.dropFirst() + [0], generator.dropFirst()).map { $0 ^ multiply($1, word ^ remainder[0]) }
    }
  }

  private static func multiply(_ left: UInt8, _ right: UInt8) -> UInt8 {
    (0..<8).reversed().reduce(0) { product, bit in
      product << 1 ^ (product >> 7) * 0x1D ^ (right >> bit & 1) * left
    }
  }
}
