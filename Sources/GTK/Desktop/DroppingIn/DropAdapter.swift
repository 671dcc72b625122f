internal import DragKitCGTK
import DragKitCrossing
import DragKitSessions
import DragKitSystem

/// One `GdkDrop`: it passes answers to the drag's source, and fetches its data.
final class DropAdapter: DesktopDrop {
  let mimeTypes: [String]
  let ownDrag: OutgoingDrag?
  let setSaveFolder: (@Sendable (FilePath) async throws -> Void)?
  /// The time of the drop, once it has been made.
  var dropTime: UInt32?
  private let drop: Object<GdkDrop>
  private let display: Display
  private let actions: DropActions
  private var sourceWatch: PeerWatch?
  private var isWithdrawn = false

  /// Returns the one that stands for a drop that is over our windows.
  static func of(_ drop: Object<GdkDrop>, on desktop: Desktop) -> DropAdapter {
    known(drop, on: desktop) ?? DropAdapter(drop, on: desktop)
  }

  /// Returns the one for a drop that has moved over our windows already.
  static func known(_ drop: Object<GdkDrop>, on desktop: Desktop) -> DropAdapter? {
    (desktop.router.current as? DropAdapter).flatMap { $0.drop == drop ? $0 : nil }
  }

  private init(_ drop: Object<GdkDrop>, on desktop: Desktop) {
    self.drop = drop
    display = desktop.display
    mimeTypes = listMIMETypes(in: gdk_drop_get_formats(drop.gdkDrop))
    ownDrag = DragAdapter.outgoingDrag(behind: drop)
    actions = DropActions(of: drop, on: display)
    setSaveFolder = display.x11.map { x11 in
      let property = DirectSaveProperty(of: x11.dragSource, on: x11)
      return { try await property.setFolder($0) }
    }
    guard ownDrag == nil else { return }
    sourceWatch = display.x11.map(PeerWatch.init(ofDragSourceOn:))
    sourceWatch?.onDeath = { [weak self] in self.map(desktop.router.sourceDidQuit) }
  }

  /// Returns the actions to answer a move with, when a drop would do `operation`.
  ///
  /// Our own drag's session decides by itself what a drop does. On X11 the action picks the cursor, and a release
  /// with none can be told from Escape. On Wayland it cannot, and an action that is not on offer counts as none.
  func actions(for operation: UIDropOperation) -> GdkDragAction {
    guard let ownDrag else { return operation.isDrop && !isWithdrawn ? actions.accepting() : .none }
    guard display.x11 == nil else { return operation == .copy ? .copy : .none }
    return ownDrag.offeredOperations.contains(.copy) ? .copy : .copyOrMove
  }

  /// Takes back the answer to another program's drag, since the window that it is over is closing.
  ///
  /// A source that has let go on the strength of that answer would wait for ever to hear the end of its drop.
  func withdraw(from toplevel: Widget) {
    guard ownDrag == nil, !isWithdrawn, let surface, surface == toplevel.surface else { return }
    setAccepted(false)
    isWithdrawn = true
    display.x11?.refuseDropInFlight(on: surface)
  }

  func setAccepted(_ isAccepted: Bool) {
    guard !isWithdrawn else { return }
    gdk_drop_status(drop.gdkDrop, isAccepted ? actions.accepting() : .none, isAccepted ? .copy : .none)
  }

  func finish(wasTaken: Bool) {
    sourceWatch = nil
    gdk_drop_finish(drop.gdkDrop, wasTaken ? actions.finishing : .none)
  }

  func request(_ mimeType: String, silence: Duration) async throws -> Answer {
    let answer =
      if let x11 = display.x11 {
        try await requestSelection(mimeType, on: x11, silence: silence)
      } else {
        try await requestStream(mimeType, silence: silence)
      }
    await display.catchUp()
    return answer
  }

  private var surface: Object<GdkSurface>? { Object(retaining: gdk_drop_get_surface(drop.gdkDrop)) }

  private func requestSelection(_ mimeType: String, on x11: X11Display, silence: Duration) async throws
    -> Answer
  {
    // Before the drop, Qt answers only the children of the window that the drag is over.
    let parent = dropTime == nil ? surface : nil
    let request = try await x11.selection(named: "XdndSelection", askingFromInside: parent).request(
      mimeType, at: dropTime)
    return { try await request.read(silence: silence, receive: $0) }
  }

  private func requestStream(_ mimeType: String, silence: Duration) async throws -> Answer {
    let stream = try await GIOCall { [drop] in
      var names = [g_intern_string(mimeType), nil]
      gdk_drop_read_async(drop.gdkDrop, &names, 0, nil, $0, $1)
    } finish: { [drop] in
      Object(owning: gdk_drop_read_finish(drop.gdkDrop, $0, nil, $1))
    }.run(timeout: silence)
    guard let pipe = try stream?.duplicateDescriptor() else {
      let data = try await GIOCall.reading(stream).run(timeout: silence)
      return { receive in try await ThreadPool.result { try receive(data) } }
    }
    return { try await pipe.readAnswer(silence: silence, receive: $0) }
  }
}

enum GdkDrop: OpaqueClass { static let type = gdk_drop_get_type() }
extension Object<GdkDrop> { var gdkDrop: OpaquePointer { OpaquePointer(raw) } }
