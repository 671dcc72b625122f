import Foundation

/// A conversion to sRGB from a space whose three channels each add their own light, as those of cameras and screens do.
package struct ColorTable: Sendable {
  /// White, in linear light.
  private static let white = 1 << 14
  /// What is added to an amount of light, which is negative for a colour that sRGB lacks.
  private static let bias = 2 * white
  /// A word holds three amounts, so that one addition serves them all.
  private static let fieldWidth = 21
  private static let amountCount = 8 * white

  /// sRGB's level for each biased amount of light.
  private static let levels: [UInt8] = {
    let visible = (0..<white).map { amount in
      let light = Double(amount) / Double(white)
      let level = light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055
      return UInt8((level * 255).rounded())
    }
    return Array(repeating: 0, count: bias) + visible
      + Array(repeating: 255, count: amountCount - bias - white)
  }()

  /// What each level of blue adds to a pixel, then each of green, and then each of red.
  private let shares: [Int64]

  /// Creates a table, unless the space is too far from sRGB for one.
  ///
  /// - Parameter measure: Converts colours to linear sRGB. Each is its red, green and blue, from 0 to 1.
  package init?(measure: ([Float]) -> [Float]) {
    var probes = [Float](repeating: 0, count: 3 * 3 * 256)
    for probe in 0..<3 * 256 { probes[probe * 3 + 2 - probe / 256] = Float(probe % 256) / 255 }
    let light = measure(probes)
    guard light.count == probes.count, light.allSatisfy({ abs($0) < 4 }) else { return nil }
    func packed(_ amount: (_ channel: Int) -> Int) -> Int64 {
      (0..<3).reduce(0) { $0 << Self.fieldWidth + Int64(amount($1)) }
    }
    let probed = (0..<3 * 256).map { probe in
      packed { Int((light[probe * 3 + $0] * Float(Self.white)).rounded()) }
    }
    // Each probe has the light of black in it, which a pixel must have only once.
    let offset = packed { _ in Self.bias } - 2 * probed[0]
    shares = probed.prefix(256).map { $0 + offset } + probed.dropFirst(256)
  }

  /// Converts pixels that have yet to be premultiplied, leaving alpha as it is.
  package func convert(_ row: PixelGrid.Row) {
    shares.withUnsafeBufferPointer { shares in
      Self.levels.withUnsafeBufferPointer { levels in
        for x in row.indices {
          let pixel = Int(row[x])
          let light =
            shares[pixel & 255] &+ shares[256 + (pixel >> 8 & 255)] &+ shares[512 + (pixel >> 16 & 255)]
          func level(_ field: Int) -> UInt32 {
            UInt32(
              levels[Int(truncatingIfNeeded: light >> (field * Self.fieldWidth)) & (Self.amountCount - 1)])
          }
          row[x] = row[x] & 0xFF00_0000 | level(2) << 16 | level(1) << 8 | level(0)
        }
      }
    }
  }
}
