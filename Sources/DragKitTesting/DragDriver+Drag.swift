import DragKitCrossing
import DragKitWire

extension DragDriver {
  /// One drag under way. A driver can have several at once, as if there were several pointers.
  @MainActor
  public final class Drag {
    enum Origin {
      case outgoing(OutgoingDrag)
      case incoming(IncomingDrag, SimulatedDrop)
    }

    private let origin: Origin
    private let driver: DragDriver
    /// Where a drag from another program is.
    private var position: WindowPosition?

    init(_ origin: Origin, driver: DragDriver) {
      self.origin = origin
      self.driver = driver
    }

    /// The source's session, or `nil` for a drag from another program.
    public var session: (any UIDragSession)? { outgoing?.session }

    /// What a drop here would do.
    public var operation: UIDropOperation {
      switch origin {
      case .outgoing(let drag): drag.session.operation
      case .incoming(let drag, _): drag.operation
      }
    }

    /// The MIME types that the desktop sees.
    public var mimeTypes: [String] {
      switch origin {
      case .outgoing(let drag): OutgoingOffer(drag.session.offeredProviders).mimeTypes
      case .incoming(_, let drop): drop.mimeTypes
      }
    }

    /// Moves to the middle of a view.
    public func move(to view: UIView) { move(to: driver.middle(of: view), in: view) }

    /// Moves to a point. One that is beyond its window is outside the app.
    public func move(to point: CGPoint, in view: UIView? = nil) {
      let position = driver.position(point, in: view)
      move(to: position.isInsideWindow ? position : nil)
    }

    /// Moves out of the app's windows.
    public func moveOutside() { move(to: nil) }

    /// Taps the middle of a view in mid-drag, as a second finger would, to add its items.
    public func add(_ view: UIView) { add(at: driver.middle(of: view), in: view) }

    /// Taps at a point in mid-drag, as a second finger would, to add the items there.
    public func add(at point: CGPoint, in view: UIView? = nil) {
      driver.click(at: point, in: view, modifiers: .control)
    }

    /// Lets go. Call ``DragDriver/settle(timeout:)`` to see the drop through.
    public func drop() {
      switch origin {
      case .outgoing(let drag): drag.drop(among: [drag.session.position].compactMap(\.self))
      case .incoming(let drag, _): drag.drop(among: [position].compactMap(\.self))
      }
    }

    /// Gives up, as Escape does.
    public func cancel() {
      switch origin {
      case .outgoing(let drag): drag.session.send(.cancelled)
      case .incoming(let drag, let drop):
        drag.abandon()
        drop.cancel()
      }
    }

    /// Drops on a program that does not use DragKit and reads one MIME type, and returns what it gets.
    ///
    /// If the drag has no such type or cannot produce it, the drag is cancelled and this throws.
    @discardableResult
    public func dropOnOtherProgram(reading mimeType: String) async throws -> Data {
      guard let drag = outgoing else {
        throw Failure(description: "A drag from another program cannot be dropped on one.")
      }
      drag.handle(.dropped)
      var data = Data()
      let request = drag.responder.answer([mimeType]) { data = $0[mimeType] ?? Data() }
      let outcome = await request.resultForwardingCancellation()
      drag.handle(.finished(didAccept: true))
      try await driver.wait { drag.phase == .over }
      try outcome.get()
      return data
    }

    private var outgoing: OutgoingDrag? {
      if case .outgoing(let drag) = origin { drag } else { nil }
    }

    private func move(to newPosition: WindowPosition?) {
      switch origin {
      case .outgoing(let drag):
        drag.move(to: newPosition)
      case .incoming(let drag, _):
        // As on a desktop, each entry to a window is a new session.
        if newPosition?.window !== position?.window { drag.move(to: nil) }
        position = newPosition
        drag.move(to: newPosition)
      }
    }
  }
}
