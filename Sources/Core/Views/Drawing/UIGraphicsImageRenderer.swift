import Foundation
import Synchronization

/// Makes images by drawing. Any thread may use one.
///
///     let dot = UIGraphicsImageRenderer(size: CGSize(width: 20, height: 20)).image { context in
///       UIColor.red.setFill()
///       context.cgContext.fillEllipse(in: context.format.bounds)
///     }
public final class UIGraphicsImageRenderer: NSObject {
  /// The scale of the images.
  public let format: UIGraphicsImageRendererFormat

  /// Creates a renderer whose images show a rectangle of the drawing.
  public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
    self.format = UIGraphicsImageRendererFormat()
    self.format.scale = format.scale
    self.format.opaque = format.opaque
    self.format.bounds = bounds
  }

  /// Creates a renderer of images of a size in points.
  public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
    self.init(bounds: CGRect(origin: .zero, size: size), format: format)
  }

  /// Returns what `actions` draws. The image is empty if the size is.
  public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    let bitmap = CGImage(covering: format.bounds, scale: format.scale, style: .light) { context in
      if format.opaque { context.fill(format.bounds) }
      context.makeCurrent { actions(UIGraphicsImageRendererContext(context, format)) }
    }
    return bitmap.map { UIImage(cgImage: $0, scale: format.scale, orientation: .up) } ?? UIImage()
  }

  /// Returns what `actions` draws, as a PNG file.
  public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
    image(actions: actions).pngData() ?? Data()
  }

  /// Returns what `actions` draws, as a JPEG file.
  public func jpegData(
    withCompressionQuality quality: CGFloat, actions: (UIGraphicsImageRendererContext) -> Void
  )
    -> Data
  {
    image(actions: actions).jpegData(compressionQuality: quality) ?? Data()
  }
}

/// The resolution and background of a renderer's images.
public final class UIGraphicsImageRendererFormat: NSObject {
  private static let displayScale = Mutex<CGFloat>(1)

  /// The scale of the sharpest display, which is what new formats start with.
  package static var defaultScale: CGFloat {
    get { displayScale.withLock { $0 } }
    set { displayScale.withLock { $0 = newValue } }
  }

  /// Pixels to a point.
  public var scale = defaultScale
  /// Whether the image starts black instead of clear.
  public var opaque = false
  /// The area drawn, in points.
  public fileprivate(set) var bounds = CGRect.zero

  /// Returns the format that suits the sharpest display.
  public static func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

/// What a renderer's closure draws with.
public final class UIGraphicsImageRendererContext: NSObject {
  /// The context to draw in.
  public let cgContext: CGContext
  /// The format of the image that is being drawn.
  public let format: UIGraphicsImageRendererFormat

  fileprivate init(_ cgContext: CGContext, _ format: UIGraphicsImageRendererFormat) {
    self.cgContext = cgContext
    self.format = format
  }

  /// Fills a rectangle.
  public func fill(_ rect: CGRect) { cgContext.fill(rect) }
  /// Draws a rectangle's outline.
  public func stroke(_ rect: CGRect) { cgContext.stroke(rect) }
  /// Confines drawing to a rectangle.
  public func clip(to rect: CGRect) { cgContext.clip(to: rect) }
}
