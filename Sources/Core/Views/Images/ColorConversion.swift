internal import DragKitCLCMS
import Foundation

/// A conversion of pixels from an ICC profile to sRGB, in which everything is drawn.
package final class ColorConversion {
  private let transform: cmsHTRANSFORM
  private let channels: Int
  private let isGray: Bool

  /// Creates a conversion of RGB or RGBA bytes, or returns `nil` if the profile is damaged or not for them.
  package init?(from profile: Data, channels: Int) {
    let opened = profile.withUnsafeBytes { cmsOpenProfileFromMem($0.baseAddress, UInt32(clamping: $0.count)) }
    guard let source = opened else { return nil }
    defer { cmsCloseProfile(source) }
    guard let target = cmsCreate_sRGBProfile() else { return nil }
    defer { cmsCloseProfile(target) }

    // A decoder repeats a grey in all three channels, so the first of them is the grey.
    let isGray = cmsGetColorSpace(source) == cmsSigGrayData
    let targetFormat = dragkit_rgb_format(Int32(channels))
    let sourceFormat = isGray ? dragkit_gray_format(Int32(channels)) : targetFormat
    let intent = UInt32(INTENT_PERCEPTUAL)
    guard let transform = cmsCreateTransform(source, sourceFormat, target, targetFormat, intent, 0) else {
      return nil
    }
    self.transform = transform
    self.channels = channels
    self.isGray = isGray
  }

  deinit { cmsDeleteTransform(transform) }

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
    cmsDoTransform(transform, pixels, pixels, UInt32(count))
  }
}
