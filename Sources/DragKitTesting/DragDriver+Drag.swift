import DragKitWire

extension DragDriver {
  /// One drag under way. A driver can have several at once, as if there were several pointers.
  @MainActor
  public final class Drag {
    enum Origin {
      case own(DragSession)
      case visiting(Visitor)
    }

    private let origin: Origin
    private let driver: DragDriver

    init(_ origin: Origin, driver: DragDriver) {
      self.origin = origin
      self.driver = driver
    }

    /// The source's session, or `nil` for a drag from another program.
    public var session: (any UIDragSession)? { own }

    /// What a drop here would do.
    public var operation: UIDropOperation {
      switch origin {
      case .own(let session): session.operation
      case .visiting(let visitor): visitor.operation
      }
    }

    /// The MIME types that the desktop sees.
    public var mimeTypes: [String] {
      switch origin {
      case .own(let session): OutgoingDrag(session.offeredProviders).mimeTypes
      case .visiting(let visitor): visitor.program.source.mimeTypes
      }
    }

    /// Moves to the middle of a view.
    public func move(to view: UIView) { move(to: driver.middle(of: view), in: view) }

    /// Moves to a point. One that is beyond its window is outside the app.
    public func move(to point: CGPoint, in view: UIView? = nil) {
      let place = driver.place(point, in: view)
      move(to: place.window.bounds.contains(place.point) ? place : nil)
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
      case .own(let session): session.send(.released)
      case .visiting(let visitor): visitor.drop()
      }
    }

    /// Gives up, as Escape does.
    public func cancel() {
      switch origin {
      case .own(let session): session.send(.cancelled)
      case .visiting(let visitor): visitor.cancel()
      }
    }

    /// Drops on a program that does not use DragKit and reads one MIME type, and returns what it gets.
    ///
    /// If the drag has no such type or cannot produce it, the drag is cancelled and this throws.
    @discardableResult
    public func dropOnOtherProgram(reading mimeType: String) async throws -> Data {
      guard let own else {
        throw Failure(description: "A drag from another program cannot be dropped on one.")
      }
      let offer = OutgoingDrag(own.offeredProviders)
      defer { offer.close() }
      own.send(.droppedElsewhere)
      do {
        let data = try await offer.data(for: mimeType)
        own.send(.takenElsewhere)
        own.send(.transferEnded)
        return data
      } catch {
        own.send(.cancelled)
        throw error
      }
    }

    private var own: DragSession? {
      if case .own(let session) = origin { session } else { nil }
    }

    private func move(to place: Place?) {
      switch origin {
      case .own(let session): session.send(.moved(to: place))
      case .visiting(let visitor): visitor.move(to: place)
      }
    }
  }
}
