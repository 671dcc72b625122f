import DragKitItems
import Foundation

/// The context that `UIColor.setFill()`, `UIBezierPath.fill()` and their like draw in.
enum CurrentContext {
  /// A closure, so that a view which draws nothing never has a context made for it.
  @TaskLocal fileprivate static var source = Unchecked<() -> CGContext?>({ nil })

  static func use(_ context: @escaping () -> CGContext?, during draw: () -> Void) {
    let images = exchange(&ImageContext.stack, with: [])
    defer { ImageContext.stack = images }
    $source.withValue(Unchecked(context), operation: draw)
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Returns the context of the `draw(_:)` call or the image that is under way, if any.
public func UIGraphicsGetCurrentContext() -> CGContext? {
  ImageContext.stack.last?.context ?? CurrentContext.source.value()
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Fills a rectangle in the current drawing context.
public func UIRectFill(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.fill(rect) }

extension CGContext {
  /// Makes this the current context while `draw` runs.
  package func makeCurrent(during draw: () -> Void) { CurrentContext.use({ self }, during: draw) }
}
