import DragKitViews
import Foundation

/// Calls the `onDragSessionUpdated` of the views that one drag has come from, and of those around them.
@MainActor
struct DragReporter {
  /// They are kept, since a row's views may be gone by the end of its drag.
  private var listeners: [SessionClosures] = []

  /// Has the views around any new sources listen, and tells them that the drag has begun.
  mutating func greetSources(of session: SourceSession) {
    for source in session.sources {
      let found = source.view?.enclosingAttachments(SessionClosures.self) ?? []
      let new = found.filter { $0.onDragUpdate != nil && !listeners.contains($0) }
      listeners += new
      Self.tell(new, .initial, of: session)
    }
  }

  func report(_ phase: DragSession.Phase, of session: SourceSession) {
    Self.tell(listeners, phase, of: session)
  }

  private static func tell(
    _ listeners: [SessionClosures], _ phase: DragSession.Phase, of session: SourceSession
  ) {
    for listener in listeners {
      listener.onDragUpdate?(
        DragSession(
          id: session.id, phase: phase, location: listener.view.map(session.location) ?? .zero,
          draggedItemIndex: session.grabbedIndex, items: session.items))
    }
  }
}
