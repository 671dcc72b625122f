/// A conversion of pixels from an ICC profile to sRGB, in which everything is drawn.
package final class ColorConversion {
  private static let perceptualIntent: UInt32 = 0

  private let library: LittleCMS
  private let handle: OpaquePointer
  private let channels: Int
  private let isGray: Bool

  /// Creates a conversion of RGB or RGBA bytes, or returns `nil` if the profile is damaged or not for them.
  package init?(from profile: Data, channels: Int) {
    guard let library = LittleCMS.shared else { return nil }
    let opened = profile.withUnsafeBytes { library.openProfile($0.baseAddress, UInt32(clamping: $0.count)) }
    guard let source = opened else { return nil }
    defer { _ = library.closeProfile(source) }
    guard let target = library.makeSRGBProfile() else { return nil }
    defer { _ = library.closeProfile(target) }

    // A decoder repeats a grey in all three channels, so the first of them is the grey.
    let isGray = profile.dropFirst(16).starts(with: "GRAY".utf8)
    let sourceFormat = LittleCMS.format(isGray: isGray, channels: channels)
    let targetFormat = LittleCMS.format(isGray: false, channels: channels)
    guard
      let handle = library.makeTransform(source, sourceFormat, target, targetFormat, Self.perceptualIntent, 0)
    else { return nil }
    self.library = library
    self.handle = handle
    self.channels = channels
    self.isGray = isGray
  }

  deinit { library.deleteTransform(handle) }

  /// Whether any of a spread of colours moves by more than rounding. sRGB goes by too many names to ask for one.
  package var changesColors: Bool {
    let levels: [UInt8] = [0, 16, 64, 128, 192, 255]
    var samples: [UInt8] = []
    for red in levels {
      for green in levels {
        for blue in levels {
          let pixel = isGray ? [red, red, red, 255] : [red, green, blue, 255]
          samples += pixel.prefix(channels)
        }
      }
    }
    var converted = samples
    convert(&converted, count: samples.count / channels)
    return zip(samples, converted).contains { abs(Int($0) - Int($1)) > 2 }
  }

  /// Converts a row of `count` pixels in place, leaving alpha as it is.
  func convert(_ pixels: UnsafeMutablePointer<UInt8>, count: Int) {
    library.transform(handle, pixels, pixels, UInt32(count))
  }
}
