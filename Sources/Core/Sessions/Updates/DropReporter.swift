import DragKitSystem
import DragKitViews
import Foundation

/// Calls `onDropSessionUpdated` on the views that one drag is over, and `onAnyDrag` wherever it is.
@MainActor
final class DropReporter {
  private unowned let session: DestinationSession
  /// Those of the destination and of the views around it.
  private var listeners: [SessionClosures] = []
  /// Those that have been told that the drag is under way, or `nil` before it is.
  private var watchers: [SessionClosures]?
  private var hasEnded = false

  init(for session: DestinationSession) { self.session = session }

  /// Tells the app's views that there is a drag, unless they have been told.
  func dragDidBegin() {
    guard watchers == nil else { return }
    let platform = session.machine.platform
    // A widget that the drag is to make appear may have yet to be shown on any platform.
    let found = SessionClosures.watchingAnyDrag.objects.filter { watcher in
      guard let view = watcher.view, let window = view.window else { return false }
      return window.platform === platform || window.platform == nil && view is any ForeignView
    }
    watchers = found
    for watcher in found { watcher.onAnyDrag?(session.snapshot(.entering, for: watcher.view)) }
  }

  func dragDidMove(over destination: UIView?) {
    let found =
      destination?.enclosingAttachments(SessionClosures.self).filter { $0.onDropUpdate != nil } ?? []
    let former = exchange(&listeners, with: found)
    for listener in former where !found.contains(listener) { tell(listener, .exiting) }
    for listener in found { tell(listener, former.contains(listener) ? .active : .entering) }
  }

  /// Only the first call counts.
  func dragDidEnd(with operation: UIDropOperation) {
    guard !exchange(&hasEnded, with: true) else { return }
    for listener in listeners { tell(listener, .ended(DropOperation(operation))) }
    for watcher in exchange(&watchers, with: []) ?? [] { watcher.onAnyDrag?(nil) }
    if !operation.isDrop { listeners = [] }
  }

  func loadsDidEnd() {
    for listener in exchange(&listeners, with: []) { tell(listener, .dataTransferCompleted) }
  }

  private func tell(_ listener: SessionClosures, _ phase: DropSession.Phase) {
    listener.onDropUpdate?(session.snapshot(phase, for: listener.view))
  }
}
