import DragKitCrossing
import DragKitRows
import DragKitSessions
import DragKitSystem
import DragKitViews
import DragKitWire
import Foundation

extension DragDriver {
  /// One drag under way. A driver can have several at once, as if there were several pointers.
  @MainActor
  public final class Drag {
    enum Origin {
      case outgoing(OutgoingDrag)
      case incoming(IncomingDrag, SimulatedDrop)
    }

    private let origin: Origin
    let driver: DragDriver
    /// The list in which the place of the drop has been fixed by a row.
    private(set) weak var aimedList: RowInteraction?
    /// Where the drag is in each window under it, from the inside out.
    private var positions: [WindowPosition]

    init(_ origin: Origin, driver: DragDriver) {
      self.origin = origin
      self.driver = driver
      positions =
        if case .outgoing(let drag) = origin { [drag.session.position].compactMap(\.self) } else { [] }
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
      case .outgoing(let drag): OutgoingOffer(drag.offeredProviders).mimeTypes
      case .incoming(_, let drop): drop.mimeTypes
      }
    }

    /// Moves to the middle of a view.
    public func move(to view: UIView) { move(to: driver.middle(of: view), in: view) }

    /// Moves to a point. One that is beyond its window is outside the app.
    public func move(to point: CGPoint, in view: UIView? = nil) { move(to: point, in: view, aiming: nil) }

    func move(to point: CGPoint, in view: UIView?, aiming list: RowInteraction?) {
      if aimedList !== list { aimedList?.stopAiming() }
      aimedList = list
      move(over: driver.platform.borrowed.positions(under: driver.position(point, in: view)))
    }

    /// Moves out of the app's windows.
    public func moveOutside() { move(over: []) }

    /// Taps the middle of a view in mid-drag, as a second finger would, to add its items.
    public func add(_ view: UIView) { add(at: driver.middle(of: view), in: view) }

    /// Taps at a point in mid-drag, as a second finger would, to add the items there.
    public func add(at point: CGPoint, in view: UIView? = nil) {
      driver.click(at: point, in: view, modifiers: .control)
    }

    /// Lets go. Call ``DragDriver/settle(timeout:)`` to see the drop through.
    public func drop() { hovering.drop(among: positions) }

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

    private var hovering: any HoveringDrag {
      switch origin {
      case .outgoing(let drag): drag
      case .incoming(let drag, _): drag
      }
    }

    private func move(over newPositions: [WindowPosition]) {
      // As on a desktop, each entry of another program's drag to a window is a new session.
      if outgoing == nil, newPositions.last?.window !== positions.last?.window { hovering.move(to: nil) }
      positions = newPositions
      hovering.move(to: hovering.firstWanted(among: positions) ?? positions.first)
    }
  }
}
