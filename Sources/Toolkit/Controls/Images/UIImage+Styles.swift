import DragKitGeometry
import DragKitPixels
import DragKitViews
import Foundation

extension UIImage {
  /// Whether an image view shows an image's colours, or only its shape in the tint colour.
  public enum RenderingMode: Int, Sendable {
    case automatic, alwaysOriginal, alwaysTemplate
  }

  /// How the middle of a resizable image fills the room between its caps.
  public enum ResizingMode: Int, Sendable {
    case tile, stretch
  }

  /// Whether the image is shown in the tint colour.
  public var renderingMode: RenderingMode { shown.renderingMode }

  /// Returns the same picture, to be shown in its own colours or in the tint colour.
  public func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
    UIImage(self) { $0.renderingMode = renderingMode }
  }

  /// Returns the image's shape in a colour. A template or a symbol still takes its view's tint.
  public func withTintColor(_ color: UIColor) -> UIImage {
    let isDynamic = color.cgColor.resolved(for: .light) != color.cgColor.resolved(for: .dark)
    let tinted = redrawn(forEachTheme: isDynamic) { image, style in
      let pixels = image.cgImage.flatMap { shape in
        CGImage(covering: shape.bounds, scale: 1, style: style) { context in
          shape.draw(in: shape.bounds, of: context)
          context.setBlendMode(.sourceIn)
          context.setFillColor(color.cgColor)
          context.fill(shape.bounds)
        }
      }
      return UIImage(pixels, scale: image.scale)
    }
    return UIImage(tinted) { $0.tint = color }
  }

  /// Returns the image's shape in a colour, which `.alwaysOriginal` keeps in any view.
  public func withTintColor(_ color: UIColor, renderingMode: RenderingMode) -> UIImage {
    withTintColor(color).withRenderingMode(renderingMode)
  }

  /// The margins that keep their size when the image is stretched.
  public var capInsets: UIEdgeInsets { shown.capInsets ?? .zero }

  /// How the image fills the room between its caps.
  public var resizingMode: ResizingMode { shown.resizingMode }

  /// Returns an image whose margins keep their size, while the rest is repeated or stretched to fill the room.
  public func resizableImage(withCapInsets capInsets: UIEdgeInsets, resizingMode: ResizingMode = .tile)
    -> UIImage
  {
    UIImage(self) { ($0.capInsets, $0.resizingMode) = (capInsets.bounded, resizingMode) }
  }

  /// Returns an image of which only the column and the row after the caps stretch.
  public func stretchableImage(withLeftCapWidth leftCapWidth: Int, topCapHeight: Int) -> UIImage {
    let (left, top) = (CGFloat(leftCapWidth), CGFloat(topCapHeight))
    let insets = UIEdgeInsets(
      top: top, left: left, bottom: top > 0 ? size.height - top - 1 : 0,
      right: left > 0 ? size.width - left - 1 : 0)
    return resizableImage(withCapInsets: insets, resizingMode: .stretch)
  }

  /// Whether an image view mirrors the image in a right-to-left language.
  public var flipsForRightToLeftLayoutDirection: Bool { shown.flipsForRightToLeft }

  /// Returns an image that an image view mirrors in a right-to-left language.
  public func imageFlippedForRightToLeftLayoutDirection() -> UIImage {
    UIImage(self) { $0.flipsForRightToLeft = true }
  }

  /// Returns the image mirrored from side to side.
  public func withHorizontallyFlippedOrientation() -> UIImage {
    redrawn { image, _ in UIImage(image.cgImage?.turned(from: .upMirrored), scale: image.scale) }
  }

  /// The frames of an animated image.
  public var images: [UIImage]? { shown.frames }

  /// How long an animated image takes to show all its frames.
  public var duration: TimeInterval { shown.duration }

  /// Returns an image that an image view plays over and over, or `nil` if there are no frames.
  public static func animatedImage(with images: [UIImage], duration: TimeInterval) -> UIImage? {
    images.first.map { UIImage($0) { ($0.frames, $0.duration) = (images, duration.bounded) } }
  }

  /// Does the same with the images whose names end in 0 or 1, and then each next number.
  public static func animatedImageNamed(_ name: String, duration: TimeInterval) -> UIImage? {
    var frames = UIImage(named: "\(name)0").map { [$0] } ?? []
    for number in 1...1024 {
      guard let frame = UIImage(named: "\(name)\(number)") else { break }
      frames.append(frame)
    }
    return animatedImage(with: frames, duration: duration)
  }

  /// Returns the image, which was decoded as it was read.
  public func preparingForDisplay() -> UIImage? { cgImage == nil ? nil : self }

  /// Returns the image shrunk to fit a size in pixels, or `nil` if that is empty.
  public func preparingThumbnail(of size: CGSize) -> UIImage? {
    guard let cgImage else { return nil }
    let shrunk = cgImage.bounds.size.scaled(by: min(1, cgImage.bounds.size.scale(toFit: size.bounded)))
    let area = CGRect(x: 0, y: 0, width: shrunk.width.rounded(), height: shrunk.height.rounded())
    return CGImage(covering: area, scale: 1, style: .light) { cgImage.draw(in: area, of: $0) }
      .map { UIImage(cgImage: $0) }
  }
}
