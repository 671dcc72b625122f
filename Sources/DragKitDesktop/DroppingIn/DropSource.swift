internal import DragKitCGTK
import DragKitWire

/// Reads the types of one `GdkDrop`.
@MainActor
final class DropSource: OfferSource {

  /// A desktop has one drag's data at a time: once another drag has come, a read would get that one's bytes.
  private static weak var latest: DropSource?

  nonisolated let mimeTypes: [String]
  private let drop: Object
  private let selection: X11Selection?
  private var dropTime: UInt32?

  init(_ drop: Object, on display: Object) {
    self.drop = drop
    mimeTypes = ClipboardSource.mimeTypes(in: gdk_drop_get_formats(drop.opaque))
    selection = Object(retaining: gdk_drop_get_surface(drop.opaque)).flatMap {
      X11Selection(forDropOn: $0, display: display)
    }
    Self.latest = self
  }

  func noteDrop(at time: UInt32) { dropTime = time }

  /// Makes later reads fail. One that GDK were given now would never complete.
  func invalidate() {
    if Self.latest === self { Self.latest = nil }
  }

  func read(_ mimeType: String, silence: Duration, receive: @escaping @Sendable (Data) throws -> Void)
    async throws
  {
    guard Self.latest === self else { throw Failure("its drag is over") }
    if let selection {
      return try await selection.read(mimeType, at: dropTime, silence: silence, receive: receive)
    }

    let cancellable = Object(owning: g_cancellable_new())
    defer { g_cancellable_cancel(cancellable?.cast()) }
    let stream = try await callGIO(patience: silence) {
      var names = [g_intern_string(mimeType), nil]
      gdk_drop_read_async(drop.opaque, &names, 0, cancellable?.cast(), $0, $1)
    } finish: { [drop] in
      Object(owning: gdk_drop_read_finish(drop.opaque, $0, nil, $1))
    }
    if let pipe = try stream?.duplicateDescriptor() {
      return try await BlockingIO.run(silence: silence) { try $0.drain(pipe, into: receive) }
    }
    // A GTK widget of this process gives a stream with no pipe behind it.
    while true {
      let piece = try await callGIO(patience: silence) {
        g_input_stream_read_bytes_async(stream?.cast(), 1 << 20, 0, cancellable?.cast(), $0, $1)
      } finish: {
        Bytes(owning: g_input_stream_read_bytes_finish(stream?.cast(), $0, $1))
      }
      if piece.buffer.isEmpty { return }
      try await LoadQueue.result { try receive(piece.data) }
    }
  }
}
