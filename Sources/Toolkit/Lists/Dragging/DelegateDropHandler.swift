import DragKitRows
import DragKitSessions
import Foundation

/// Puts a drop's questions to a table's or a collection's drop delegate, or else has its data source move its rows.
final class DelegateDropHandler: RowDropHandler {
  private unowned let engine: ListEngine
  /// The list's own rows in the hovering session, which may be thousands, until the list or the session changes.
  private var ownRows: (revision: Int, itemCount: Int, paths: [IndexPath])?

  init(engine: ListEngine) { self.engine = engine }

  func canHandle(_ session: any UIDropSession) -> Bool {
    guard !engine.asksDropDelegate(about: session) else { return engine.owner.askCanHandle(session) }
    return engine.takesForReordering(engine.dragHandler.sources(of: session).rows)
  }

  func session(_ session: any UIDropSession, didReach event: DestinationEvent) {
    ownRows = nil
    if engine.asksDropDelegate(about: session) { engine.owner.tellDrop(session, event) }
  }

  func offer(for session: any UIDropSession) -> any RowDropOffer {
    DelegateOffer(session, moving: movingPaths(in: session), engine: engine)
  }

  private func movingPaths(in session: any UIDropSession) -> [IndexPath] {
    let sources = engine.dragHandler.sources(of: session)
    if let ownRows, ownRows.revision == engine.revision, ownRows.itemCount == sources.items.count {
      return ownRows.paths
    }
    let paths = engine.owner.rowsMoving(with: sources.rows)
    ownRows = (engine.revision, sources.items.count, paths)
    return paths
  }
}

extension ListEngine {
  func asksDropDelegate(about session: any UIDropSession) -> Bool {
    owner.hasDropDelegate && !dragHandler.isOwn(session.localDragSession)
  }
}
