/// A platform that can carry a drag beyond the window that it starts in.
package protocol DragPlatform: Platform {
  var machine: DragMachine { get }
  /// How far the pointer moves with its button down before a drag starts.
  var dragThreshold: CGFloat { get }
  /// What `UIPasteboard.general` is.
  var pasteboard: UIPasteboard { get }

  /// Takes over the pointer for a session, and from then on sends the session its inputs.
  func startDrag(_ session: DragSession, from window: UIWindow) -> (any PlatformDrag)?
}

extension DragPlatform {
  package func viewsDidLeave() { machine.viewsDidLeave() }
}

/// The platform's side of one drag that started here.
@MainActor
package protocol PlatformDrag: AnyObject {
  /// Whether the platform shows the picture over the app's own windows too, and not only outside them.
  var showsPictureEverywhere: Bool { get }

  /// Gives up the pointer, if the platform still has it. The session has ended or been dropped in this app.
  func end(keepingPictureFor duration: TimeInterval)
}

/// A point in a window.
package struct Place {
  package let window: UIWindow
  package let point: CGPoint

  package init(_ point: CGPoint, in window: UIWindow) {
    self.window = window
    self.point = point
  }

  /// The view there and each around it, from the inside out.
  @MainActor package var views: [UIView] { window.view(at: point).map { Array($0.ancestry) } ?? [] }
}

/// Where a drag was last seen in each window. Wayland does not tell where windows lie, so a point in
/// one cannot be turned into a point in another.
@MainActor
struct Trail {
  private var points: [ObjectIdentifier: CGPoint] = [:]
  private var latest = CGPoint.zero

  mutating func note(_ place: Place) {
    (points[ObjectIdentifier(place.window)], latest) = (place.point, place.point)
  }

  func point(in window: UIWindow?) -> CGPoint { window.flatMap { points[ObjectIdentifier($0)] } ?? latest }

  func location(in view: UIView) -> CGPoint { view.convert(point(in: view.window), from: nil) }
}
