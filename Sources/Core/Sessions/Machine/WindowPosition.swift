import DragKitViews
import Foundation

/// A point in a window.
package struct WindowPosition: Equatable {
  package let window: UIWindow
  package let point: CGPoint

  package init(_ point: CGPoint, in window: UIWindow) {
    self.window = window
    self.point = point
  }

  package static func == (left: Self, right: Self) -> Bool {
    left.window === right.window && left.point == right.point
  }

  /// The view there and each around it, from the inside out.
  @MainActor package var views: [UIView] { window.view(at: point).map { Array($0.ancestry) } ?? [] }

  /// Whether the point is within the window's bounds.
  @MainActor package var isInsideWindow: Bool { window.bounds.contains(point) }

  /// Is `nil` if the window has closed since the position was reported.
  @MainActor var ifWindowIsOpen: WindowPosition? { window.isInOpenWindow ? self : nil }
}

/// Where a drag was last seen in each window. Wayland does not tell where windows lie, so a point in
/// one cannot be turned into a point in another, unless both are widgets of one.
@MainActor
struct LastLocations {
  private var points: [ObjectIdentifier: CGPoint] = [:]
  private var latest = CGPoint.zero
  private weak var latestWindow: UIWindow?

  mutating func note(_ position: WindowPosition) {
    points[ObjectIdentifier(position.window)] = position.point
    latest = position.point
    latestWindow = position.window
  }

  func point(in window: UIWindow?) -> CGPoint {
    guard let window else { return latest }
    return latestWindow?.point(latest, in: window) ?? points[ObjectIdentifier(window)] ?? latest
  }

  func location(in view: UIView) -> CGPoint { view.convert(point(in: view.window), from: nil) }
}
