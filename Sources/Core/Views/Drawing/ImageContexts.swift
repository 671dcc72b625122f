// swift-format-ignore-file: AlwaysUseLowerCamelCase

internal import DragKitCGTK
import DragKitGeometry
import Foundation

/// An image that one thread is drawing, between the calls that begin and end it.
struct ImageContext {
  private static let key = "DragKit.imageContexts"

  let context: CGContext
  private let scale: CGFloat
  private let pixels: CGRect

  /// The thread's open contexts, of which the last is current.
  static var stack: [ImageContext] {
    get { Thread.current.threadDictionary[key] as? [ImageContext] ?? [] }
    set { Thread.current.threadDictionary[key] = newValue }
  }

  /// A size that is empty or vast gives a context that draws nothing.
  fileprivate init(size: CGSize, scale: CGFloat) {
    let size = size.scaled(by: scale)
    let width = Int32(exactly: size.width.rounded(.up)) ?? 0
    let height = Int32(exactly: size.height.rounded(.up)) ?? 0
    let surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height)
    defer { cairo_surface_destroy(surface) }
    self.scale = scale
    pixels = CGRect(x: 0, y: 0, width: Int(width), height: Int(height))
    context = CGContext(owning: cairo_create(surface), style: .light)
    context.scaleBy(x: scale, y: scale)
  }

  fileprivate var image: UIImage? {
    let bitmap = CGImage(covering: pixels, scale: 1, style: .light) { copy in
      cairo_set_source_surface(copy.cairo, cairo_get_target(context.cairo), 0, 0)
      cairo_paint(copy.cairo)
    }
    return bitmap.map { UIImage(cgImage: $0, scale: scale) }
  }
}

/// Makes a new image the current context, until ``UIGraphicsEndImageContext()``. A scale of zero is the display's.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
  let image = ImageContext(size: size, scale: scale > 0 ? scale : UIGraphicsImageRendererFormat.defaultScale)
  if opaque { image.context.fill(CGRect(origin: .zero, size: size)) }
  ImageContext.stack.append(image)
}

/// Does the same for a clear image with one pixel to a point.
public func UIGraphicsBeginImageContext(_ size: CGSize) {
  UIGraphicsBeginImageContextWithOptions(size, false, 1)
}

/// Returns what has been drawn in the image that was last begun.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? { ImageContext.stack.last?.image }

/// Goes back to the context that was current before the image was begun.
public func UIGraphicsEndImageContext() { _ = ImageContext.stack.popLast() }
