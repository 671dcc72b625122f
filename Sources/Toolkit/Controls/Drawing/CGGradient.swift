internal import DragKitCGTK
import DragKitGeometry
import DragKitViews
import Foundation

/// A smooth run of colours.
public struct CGGradient: Sendable {
  fileprivate let stops: [(location: CGFloat, color: CGColor)]

  /// Creates a gradient, spaced evenly if `locations` is `nil`. Returns `nil` if the counts differ.
  public init?(colorsSpace: CGColorSpace?, colors: [Any], locations: [CGFloat]?) {
    guard let colors = colors as? [CGColor] else { return nil }
    let locations = locations ?? colors.indices.map { CGFloat($0) / CGFloat(max(1, colors.count - 1)) }
    guard !colors.isEmpty, locations.count == colors.count else { return nil }
    stops = zip(locations, colors).map { ($0, $1) }
  }

  /// Creates a gradient from each colour's components in turn. Returns `nil` if there are too few.
  public init?(colorSpace space: CGColorSpace, colorComponents: [CGFloat], locations: [CGFloat]?, count: Int)
  {
    let colors = (0..<max(0, min(count, colorComponents.count))).compactMap { index in
      CGColor(
        colorSpace: space,
        components: Array(colorComponents.dropFirst(index * (space.numberOfComponents + 1))))
    }
    guard colors.count == count else { return nil }
    self.init(colorsSpace: space, colors: colors, locations: locations.map { Array($0.prefix(count)) })
  }
}

/// Whether a gradient's end colours carry on past its ends.
public struct CGGradientDrawingOptions: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The first colour goes on before the start.
  public static let drawsBeforeStartLocation = Self(rawValue: 1)
  /// The last colour goes on past the end.
  public static let drawsAfterEndLocation = Self(rawValue: 2)
}

extension CGContext {
  /// Fills the clipping area with a gradient along a line.
  public func drawLinearGradient(
    _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
  ) {
    paint(gradient, options) {
      cairo_pattern_create_linear(Double(start.x), Double(start.y), Double(end.x), Double(end.y))
    }
  }

  /// Fills the clipping area with a gradient between two circles.
  public func drawRadialGradient(
    _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint,
    endRadius: CGFloat,
    options: CGGradientDrawingOptions
  ) {
    paint(gradient, options) {
      cairo_pattern_create_radial(
        Double(startCenter.x), Double(startCenter.y), Double(startRadius),
        Double(endCenter.x), Double(endCenter.y), Double(endRadius))
    }
  }

  /// Paints a gradient in the shape of the patterns that `makePattern` returns.
  private func paint(
    _ gradient: CGGradient, _ options: CGGradientDrawingOptions, makePattern: () -> OpaquePointer?
  ) {
    func pattern(_ change: AlphaChange?) -> OpaquePointer? {
      var stops = gradient.stops.map { location, color in
        var ink = color.resolved(for: style)
        ink.alpha = change?(ink.alpha * alpha) ?? ink.alpha * alpha
        return (location: location, ink: ink)
      }
      // cairo carries on past both ends or neither, so an end that must stop gets a clear last colour.
      let clear = RGBA(0, 0, 0, 0)
      if !options.contains(.drawsBeforeStartLocation) {
        stops.insert(contentsOf: [(0, clear), (0, stops[0].ink)], at: 0)
      }
      if !options.contains(.drawsAfterEndLocation) { stops += [(1, stops[stops.count - 1].ink), (1, clear)] }
      let pattern = makePattern()
      for (location, ink) in stops {
        cairo_pattern_add_color_stop_rgba(
          pattern, Double(location), Double(ink.red), Double(ink.green), Double(ink.blue), Double(ink.alpha))
      }
      return pattern
    }
    paintBounded { change in
      let source = pattern(change)
      defer { cairo_pattern_destroy(source) }
      cairo_set_source(cairo, source)
      guard clearInkErases else { return cairo_paint(cairo) }
      let coverage = pattern { _ in 1 }
      defer { cairo_pattern_destroy(coverage) }
      cairo_mask(cairo, coverage)
    }
  }
}
