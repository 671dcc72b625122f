import DragKitPixels
import DragKitViews
import Foundation

extension UIImage {
  /// How pixels must be turned to be upright. A mirrored image is flipped from side to side first.
  public enum Orientation: Int, Sendable {
    case up, down
    /// A quarter turn anticlockwise.
    case left
    /// A quarter turn clockwise.
    case right
    case upMirrored, downMirrored, leftMirrored, rightMirrored
  }

  /// Creates an image of pixels, `scale` of them to a point. They are turned upright at once.
  public convenience init(cgImage: CGImage, scale: CGFloat = 1, orientation: Orientation) {
    self.init(cgImage.turned(from: PixelOrientation(orientation)), scale: scale)
  }

  /// Always `.up`, since pixels are turned as an image is made.
  public var imageOrientation: Orientation { .up }
}

extension PixelOrientation {
  fileprivate init(_ orientation: UIImage.Orientation) {
    self =
      switch orientation {
      case .up: .up
      case .down: .down
      case .left: .left
      case .right: .right
      case .upMirrored: .upMirrored
      case .downMirrored: .downMirrored
      case .leftMirrored: .leftMirrored
      case .rightMirrored: .rightMirrored
      }
  }
}
