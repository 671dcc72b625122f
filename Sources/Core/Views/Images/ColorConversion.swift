internal import DragKitCLCMS
import DragKitPixels
import Foundation

/// A conversion of pixels from an ICC profile to sRGB, in which everything is drawn.
///
/// It is `Sendable` because Little CMS lets any number of threads use one transform.
package final class ColorConversion: @unchecked Sendable {
  /// How many levels apart two colours may be by rounding alone.
  private static let tolerance = 2

  private let transform: cmsHTRANSFORM
  /// The same conversion at several times the speed, if the profile is simple enough.
  package let table: ColorTable?

  /// Returns the conversion that a profile calls for, or `nil` if it is sRGB, damaged, or for neither RGB nor grey.
  package static func needed(for profile: Data) -> ColorConversion? { ColorConversion(from: profile) }

  private init?(from profile: Data) {
    let opened = profile.withUnsafeBytes { cmsOpenProfileFromMem($0.baseAddress, UInt32(clamping: $0.count)) }
    guard let source = opened else { return nil }
    defer { cmsCloseProfile(source) }
    guard let target = cmsCreate_sRGBProfile() else { return nil }
    defer { cmsCloseProfile(target) }

    // A decoder repeats a grey in all three channels, so any one of them is the grey.
    let isGray = cmsGetColorSpace(source) == cmsSigGrayData
    let format = isGray ? dragkit_gray_words : dragkit_color_words
    guard let transform = cmsCreateTransform(source, format, target, dragkit_color_words, Self.intent, 0)
    else {
      return nil
    }
    let samples = Self.samples(isGray: isGray)
    var converted = samples
    cmsDoTransform(transform, samples, &converted, UInt32(samples.count))
    // sRGB goes by too many names to ask for one.
    guard !Self.areAlike(samples, converted) else {
      cmsDeleteTransform(transform)
      return nil
    }
    self.transform = transform
    table = Self.table(for: source).flatMap { table in
      var looked = samples
      looked.withUnsafeMutableBufferPointer { table.convert($0) }
      return Self.areAlike(looked, converted) ? table : nil
    }
  }

  deinit { cmsDeleteTransform(transform) }

  /// Converts pixels that have yet to be premultiplied, leaving alpha as it is.
  package func convert(_ row: PixelGrid.Row) {
    guard let table else {
      return cmsDoTransform(transform, row.baseAddress, row.baseAddress, UInt32(row.count))
    }
    table.convert(row)
  }

  private static var intent: UInt32 { UInt32(INTENT_PERCEPTUAL) }

  /// Asks Little CMS what light each channel gives, if the profile is no more than three curves and a matrix.
  private static func table(for source: cmsHPROFILE) -> ColorTable? {
    guard cmsGetColorSpace(source) == cmsSigRgbData, cmsIsMatrixShaper(source) != 0,
      cmsIsCLUT(source, intent, UInt32(LCMS_USED_AS_INPUT)) == 0, let linear = cmsCreate_sRGBProfile()
    else { return nil }
    defer { cmsCloseProfile(linear) }
    guard let line = cmsBuildGamma(nil, 1) else { return nil }
    defer { cmsFreeToneCurve(line) }
    for curve in [cmsSigRedTRCTag, cmsSigGreenTRCTag, cmsSigBlueTRCTag] {
      cmsWriteTag(linear, curve, UnsafeRawPointer(line))
    }
    guard
      let transform = cmsCreateTransform(
        source, dragkit_color_floats, linear, dragkit_color_floats, intent, 0)
    else { return nil }
    defer { cmsDeleteTransform(transform) }
    return ColorTable { probes in
      var light = probes
      cmsDoTransform(transform, probes, &light, UInt32(probes.count / 3))
      return light
    }
  }

  /// Returns a spread of colours.
  private static func samples(isGray: Bool) -> [UInt32] {
    let levels: [UInt32] = [0, 16, 64, 128, 192, 255]
    guard !isGray else { return levels.map { $0 * 0x01_0101 } }
    return levels.flatMap { red in levels.flatMap { green in levels.map { red << 16 | green << 8 | $0 } } }
  }

  private static func areAlike(_ pixels: [UInt32], _ others: [UInt32]) -> Bool {
    zip(pixels, others).allSatisfy { pixel, other in
      [0, 8, 16].allSatisfy { (shift: UInt32) in
        abs(Int(pixel >> shift & 255) - Int(other >> shift & 255)) <= tolerance
      }
    }
  }
}
