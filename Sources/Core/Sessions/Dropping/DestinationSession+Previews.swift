import DragKitViews
import Foundation

extension DestinationSession {
  /// Returns where a drag's previews are to be, or `nil` if they may stay as they are.
  ///
  /// They keep clear of a view that they would hide much of.
  func previewPlace(forCardOf size: CGSize) -> PreviewPlace? {
    if let chosen = proposal?.previewPlace { return chosen }
    let destination = operation == .cancel ? nil : target?.view
    guard let area = (spring.targetView ?? destination)?.visibleFrame else { return nil }
    let isSmall = area.height < 2 * size.height || area.width < size.width / 2
    return isSmall ? .clear(of: area) : nil
  }
}
