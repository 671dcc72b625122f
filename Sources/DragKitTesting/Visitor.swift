import DragKitWire

/// A simulated program's drag. As on a desktop, each entry to a window is a new session.
@MainActor
final class Visitor {
  let program: OtherProgram
  private let incoming: IncomingDrag
  private let machine: DragMachine
  private var current: (session: DropSession, window: UIWindow)?
  private var isOver = false

  init(_ incoming: IncomingDrag, from program: OtherProgram, machine: DragMachine) {
    (self.incoming, self.program, self.machine) = (incoming, program, machine)
  }

  var operation: UIDropOperation { current?.session.operation ?? .cancel }

  func move(to place: Place?) {
    if current?.window !== place?.window { current.take()?.session.send(.left) }
    guard let place, !isOver, !incoming.providers.isEmpty else { return }
    let session =
      current?.session
      ?? DropSession(
        visiting: incoming.providers, thumbnails: incoming.thumbnails, hasLine: incoming.hasLine,
        machine: machine)
    current = (session, place.window)
    session.send(.moved(to: place))
  }

  func drop() {
    guard operation.isDrop, let session = current.take()?.session else { return cancel() }
    isOver = true
    program.offer?.wasDropped()
    session.send(.released { [self] _ in close() })
  }

  func cancel() {
    guard !exchange(&isOver, with: true) else { return }
    current.take()?.session.send(.left)
    close()
  }

  private func close() {
    incoming.close()
    program.offer?.close()
  }
}
