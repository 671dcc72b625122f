import DragKitGeometry
import DragKitViews
import Foundation

extension UIImage {
  /// Draws the image in the current drawing context, to fill `rect`.
  public func draw(in rect: CGRect) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    let image = variant(for: context.style)
    guard let caps = shown.capInsets else {
      image.cgImage?.draw(in: rect, of: context)
      return
    }
    let slices = image.renderSlices(in: rect, caps: caps, mode: resizingMode)?.faded(to: context.alpha)
    context.paintAsOne(in: CGPath(roundedRect: rect, radius: 0)) { slices?.draw(in: context) }
  }

  /// Draws the image in the current drawing context, with its top left corner at `point`.
  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }

  /// Draws the image to fill `rect`, mixing it with what is there.
  public func draw(in rect: CGRect, blendMode: CGBlendMode, alpha: CGFloat) {
    UIGraphicsGetCurrentContext()?.blending(blendMode, alpha: alpha) { _ in draw(in: rect) }
  }

  /// Draws the image with its top left corner at `point`, mixing it with what is there.
  public func draw(at point: CGPoint, blendMode: CGBlendMode, alpha: CGFloat) {
    draw(in: CGRect(origin: point, size: size), blendMode: blendMode, alpha: alpha)
  }

  /// Returns the image filling an area, in its own colours.
  package func render(in area: CGRect, for traits: UITraitCollection) -> RenderNode? {
    let image = variant(for: traits.userInterfaceStyle)
    if let caps = shown.capInsets { return image.renderSlices(in: area, caps: caps, mode: resizingMode) }
    return image.cgImage.flatMap {
      .image($0.fitted(to: area.size.scaled(by: traits.displayScale)), in: area)
    }
  }

  /// Returns the nine parts that the caps cut the image into.
  private func renderSlices(in area: CGRect, caps: UIEdgeInsets, mode: ResizingMode) -> RenderNode? {
    let area = area.bounded
    let columns = Band.three(of: size.width, caps: (caps.left, caps.right), over: area.minX...area.maxX)
    let rows = Band.three(of: size.height, caps: (caps.top, caps.bottom), over: area.minY...area.maxY)
    return .group(rows.flatMap { row in columns.map { renderSlice(column: $0, row: row, mode: mode) } })
  }

  private func renderSlice(column: Band, row: Band, mode: ResizingMode) -> RenderNode? {
    let source = CGRect(
      x: column.source.start, y: row.source.start, width: column.source.length, height: row.source.length)
    let target = CGRect(
      x: column.target.start, y: row.target.start, width: column.target.length, height: row.target.length)
    guard !source.isEmpty, let part = cgImage?.cropping(to: source.applying(CGAffineTransform(scale: scale)))
    else {
      return nil
    }
    guard mode == .tile, column.isMiddle || row.isMiddle else {
      // GTK 4.8's GL renderer shows stray pixels at the edge of a small texture that is stretched far.
      return .drawing(in: target) { part.paintShared(in: target, of: $0) }
    }
    let tile = CGSize(
      width: column.isMiddle ? source.width : target.width,
      height: row.isMiddle ? source.height : target.height)
    return RenderNode.image(part, in: CGRect(origin: .zero, size: tile))?
      .repeated(over: CGRect(origin: .zero, size: target.size))?
      .transformed(by: CGAffineTransform(translation: target.origin))
  }
}

/// A cap or the middle of a resizable image, along one axis.
private struct Band {
  let source: (start: CGFloat, length: CGFloat)
  let target: (start: CGFloat, length: CGFloat)
  var isMiddle = false

  static func three(of length: CGFloat, caps: (CGFloat, CGFloat), over room: ClosedRange<CGFloat>) -> [Band] {
    // Caps that meet still leave a point between them to stretch.
    let first = caps.0.bounded(to: 0...max(0, length - 1))
    let last = caps.1.bounded(to: 0...max(0, length - first - 1))
    let span = room.upperBound - room.lowerBound
    let squeeze = first + last > span ? span / (first + last) : 1
    return [
      Band(source: (0, first), target: (room.lowerBound, first * squeeze)),
      Band(
        source: (first, length - first - last),
        target: (room.lowerBound + first * squeeze, span - (first + last) * squeeze), isMiddle: true),
      Band(source: (length - last, last), target: (room.upperBound - last * squeeze, last * squeeze)),
    ]
  }
}
