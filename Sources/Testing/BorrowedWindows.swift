import DragKitSessions
import DragKitViews

/// Our windows inside a GTK app's, which take their drags, their clock and their keys from a driver.
///
/// GTK goes on laying them out and drawing them.
@MainActor
final class BorrowedWindows {
  private var foreignWindows: [any ForeignWindow] = []
  private unowned let platform: TestPlatform

  init(for platform: TestPlatform) { self.platform = platform }

  var windows: [UIWindow] { foreignWindows.flatMap(\.windows).filter { $0.platform === platform } }

  /// Shows the GTK window that an adopted widget is in, and borrows all of ours there.
  func borrow(around view: any ForeignView) {
    if view.window.flatMap(foreignWindow) == nil, let foreign = view.showInForeignWindow() {
      foreignWindows.removeAll { known in known.windows.contains(where: foreign.windows.contains) }
      foreignWindows.append(foreign)
    }
    catchUp()
  }

  /// Has GTK lay out what has changed, and borrows the windows of any widgets that have appeared.
  func catchUp() {
    for foreign in foreignWindows {
      foreign.catchUp()
      for window in foreign.windows where window.platform !== platform { platform.borrow(window) }
    }
  }

  /// Returns the GTK window that one of ours is in.
  func foreignWindow(around window: UIWindow) -> (any ForeignWindow)? {
    foreignWindows.first { $0.windows.contains(window) }
  }

  /// Returns where a point is in each of our windows that lies under it, from the inside out.
  func positions(under position: WindowPosition) -> [WindowPosition] {
    guard let foreign = foreignWindow(around: position.window) else {
      return position.isInsideWindow && position.window.host?.isEmbedded == false ? [position] : []
    }
    return foreign.points(under: position.point, in: position.window).map {
      WindowPosition($0.point, in: $0.window)
    }
  }
}
