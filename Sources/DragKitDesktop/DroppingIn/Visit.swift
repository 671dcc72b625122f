internal import DragKitCGTK
import DragKitWire

/// Another program's drag, from when it enters one of our windows until it leaves or its drop is finished.
///
/// Finding out what the items are takes a moment. Until then the drag is accepted, so that a quick
/// drop is not lost, and its latest position waits.
@MainActor
final class Visit {
  private let drop: Object
  private let source: DropSource
  private var sourceWatch: PeerWatch?
  private var opening: Task<Void, Never>?
  private var opened: (drag: IncomingDrag, session: DropSession?)?
  private var place: Place?
  private var isDropped = false
  private var isFinished = false

  init(_ drop: Object, on desktop: Desktop) {
    self.drop = drop
    source = DropSource(drop, on: desktop.display)
    sourceWatch = PeerWatch.ofSource(on: desktop.display)
    sourceWatch?.onDeath = { [weak self] in self?.leave() }
    opening = Task {
      let drag = await IncomingDrag(source)
      if Task.isCancelled { drag.close() } else { open(drag, on: desktop) }
    }
  }

  /// The session, once the items are known.
  var session: DropSession? { opened?.session }

  /// Returns the action to answer the move with.
  func move(to place: Place) -> GdkDragAction {
    self.place = place
    opened?.session?.send(.moved(to: place))
    return action
  }

  func leave() {
    opening?.cancel()
    source.invalidate()
    opened?.session?.send(.left)
    opened.take()?.drag.close()
  }

  func drop(at place: Place, time: UInt32) {
    source.noteDrop(at: time)
    (isDropped, sourceWatch) = (true, nil)
    if self.place?.point != place.point || self.place?.window !== place.window { _ = move(to: place) }
    if opened != nil { perform() }
  }

  private var action: GdkDragAction {
    guard opened == nil || opened?.session?.operation.isDrop == true else { return .none }
    let offered = gdk_drop_get_actions(drop.opaque).rawValue
    return offered & GdkDragAction.copy.rawValue == 0 && offered & GdkDragAction.move.rawValue != 0
      ? .move : .copy
  }

  private func open(_ drag: IncomingDrag, on desktop: Desktop) {
    let session =
      drag.providers.isEmpty
      ? nil
      : DropSession(
        visiting: drag.providers, thumbnails: drag.thumbnails, hasLine: drag.hasLine, machine: desktop.machine
      )
    opened = (drag, session)
    desktop.onOffer?(source.mimeTypes, drag)
    session?.onProposal = { drag.propose($0.rawValue) }
    if let place { _ = move(to: place) }
    if isDropped { perform() } else { gdk_drop_status(drop.opaque, action, action) }
  }

  private func perform() {
    guard let (drag, session) = opened else { return }
    guard let session else { return finish(wasTaken: false) }
    let wasTaken = session.operation.isDrop
    session.send(
      .released { [self] wasTaken in
        finish(wasTaken: wasTaken)
        drag.close()
        opened = nil
      })
    // With the line, loads need nothing more of the desktop, and both programs are free for the next drag.
    if drag.hasLine { finish(wasTaken: wasTaken) }
  }

  private func finish(wasTaken: Bool) {
    guard !exchange(&isFinished, with: true) else { return }
    source.invalidate()
    // Never move, even if that was all that was offered: it would have the source delete its data.
    gdk_drop_finish(drop.opaque, wasTaken ? .copy : .none)
  }
}
