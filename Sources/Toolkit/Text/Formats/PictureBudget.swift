import DragKitItems
import DragKitViews
import Foundation

/// Decodes the pictures of one text, up to a number of pixels for them all. A few kilobytes can hold a vast one.
struct PictureBudget {
  private let pixelLimit: Int
  private var pixelsLeft: Int

  init(pixels: Int) {
    pixelLimit = pixels
    pixelsLeft = pixels
  }

  /// Returns a picture, or throws before decoding one for which there is no room.
  mutating func picture(of data: Data, offeredAs type: UTType) throws -> UIImage {
    let image = try UIImage.object(from: data, offeredAs: type) { [pixelsLeft, pixelLimit] pixels in
      guard pixels > pixelsLeft else { return }
      throw TransferError(.overLimit, "its pictures have over \(pixelLimit) pixels in all")
    }
    pixelsLeft -= image.cgImage.map { $0.width * $0.height } ?? 0
    return image
  }
}
