import DragKitItems
import DragKitPixels
import DragKitSystem
import Foundation
import Synchronization

/// Is told how many pixels an image has before it is decoded, and throws to refuse it.
package typealias PixelCheck = @Sendable (_ pixels: Int) throws -> Void

extension CGImage {
  /// Decodes any format that gdk-pixbuf reads, turned upright and in sRGB. Any thread may call this.
  ///
  /// GDK's own decoders are not used because they cannot refuse a vast image before allocating it.
  static func decoding(_ data: Data, offeredAs claimed: UTType, admit: @escaping PixelCheck = { _ in }) throws
    -> CGImage
  {
    guard !data.isEmpty else { throw Failure("the image is empty") }
    let file = ImageFile(data)
    guard !file.isCutShort else { throw Failure("the image is cut short") }
    let size = file.pixelSize
    if let size { try check(width: size.width, height: size.height, admit) }
    let image =
      if let size, file.isCommonJPEG {
        try decodingJPEG(file, size: size)
      } else {
        try loading(file, offeredAs: claimed, admit: admit)
      }
    guard let image else { throw Failure("there is no memory for the image") }
    return image
  }

  /// Throws if an image of this size is over a limit.
  static func check(width: Int, height: Int, _ admit: PixelCheck) throws {
    let area = width.multipliedReportingOverflow(by: height)
    let pixels = area.overflow ? .max : area.partialValue
    try TransferLimits.current.check(pixels: pixels)
    try admit(pixels)
    guard max(width, height) <= sideLimit else {
      throw TransferError(.overLimit, "the image is over \(sideLimit) pixels long")
    }
  }

  /// Has libjpeg write the image's own memory. gdk-pixbuf would need a copy, and draws every pass of a progressive file.
  private static func decodingJPEG(_ file: ImageFile, size: ImageFile.PixelSize) throws -> CGImage? {
    let convert = file.jpegProfile.map(converter)
    let orientation = file.orientation ?? .up
    var upright: CGImage?
    let stored = try CGImage(width: size.width, height: size.height) { grid in
      let convertRows: @Sendable (Range<Int>) -> Void = { rows in
        for y in rows { convert?(grid[row: y]) }
      }
      guard orientation != .up else {
        return try grid.fill(decodingJPEG: file.data, finishing: convert == nil ? nil : convertRows)
      }
      let (width, height) = orientation.isOnItsSide ? (size.height, size.width) : (size.width, size.height)
      upright = try CGImage(width: width, height: height) { turned in
        try grid.fill(decodingJPEG: file.data) { rows in
          convertRows(rows)
          turned.fill(turning: grid, rows: rows, from: orientation)
        }
      }
    }
    return orientation == .up ? stored : upright
  }

  /// Returns what converts rows from a profile. It reads that at the first row, so as not to hold the decoder up.
  private static func converter(from profile: Data) -> @Sendable (PixelGrid.Row) -> Void {
    let known = Mutex<ColorConversion??>(nil)
    return { row in
      let conversion = known.withLock { known in
        let conversion = known ?? ColorConversion.needed(for: profile)
        known = .some(conversion)
        return conversion
      }
      conversion?.convert(row)
    }
  }

  private static func loading(_ file: ImageFile, offeredAs claimed: UTType, admit: @escaping PixelCheck)
    throws
    -> CGImage?
  {
    var file = file
    let removedProfile = file.removeWebPProfile()
    let pixbuf = try Pixbuf.decoding(file, offeredAs: claimed, admit: admit)
    let conversion = (removedProfile ?? pixbuf.profile).flatMap(ColorConversion.needed)
    // A loader of JPEG that reports no orientation has applied it, as glycin does.
    let orientation = pixbuf.orientation ?? (file.type == .jpeg ? nil : file.orientation)
    let isPremultiplied = file.isTIFF && Pixbuf.premultipliesTIFF
    return pixbuf.image(convertedBy: conversion, isPremultiplied: isPremultiplied)?.turned(
      from: orientation ?? .up)
  }

  package var png: Data? { withGrid(\.png) }

  /// Returns a JPEG file, in which whatever is clear has become white.
  func jpeg(quality: CGFloat) -> Data? {
    let percent = Int(min(max(0, quality), 1) * 100)
    return overWhite?.withGrid { $0.jpeg(quality: percent) }
  }

  private var overWhite: CGImage? {
    guard !withGrid(\.isOpaque) else { return self }
    return CGImage(covering: bounds, scale: 1, style: .light) { context in
      context.setFillColor(UIColor.white.cgColor)
      context.fill(bounds)
      draw(in: bounds, of: context)
    }
  }
}
