import DragKitGeometry
import Foundation

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Returns the largest rectangle of a shape that fits in the middle of another.
///
/// It is all that many apps import AVFoundation for: it gives the part of an image view that a preview should show.
public func AVMakeRect(aspectRatio: CGSize, insideRect boundingRect: CGRect) -> CGRect {
  let scale = min(boundingRect.width / aspectRatio.width, boundingRect.height / aspectRatio.height)
  let size = scale.isFinite ? aspectRatio.scaled(by: scale) : .zero
  return boundingRect.insetBy(
    dx: (boundingRect.width - size.width) / 2, dy: (boundingRect.height - size.height) / 2)
}
