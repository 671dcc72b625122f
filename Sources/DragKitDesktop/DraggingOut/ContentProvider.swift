internal import DragKitCGTK
import DragKitWire

/// Gives GDK an offer's bytes when another program asks for them.
@MainActor
final class ContentProvider {
  /// One large write hangs on X11, whose requests hold 16 MB.
  private static let pieceSize = 1 << 20

  private static let subclass = Subclass("DragKitContentProvider", of: gdk_content_provider_get_type()) {
    providerClass, _ in
    guard let providerClass = providerClass?.assumingMemoryBound(to: GdkContentProviderClass.self) else {
      return
    }
    providerClass.pointee.ref_formats = { provider in
      let builder = gdk_content_formats_builder_new()
      for name in ContentProvider.of(provider)?.mimeTypes ?? [] {
        gdk_content_formats_builder_add_mime_type(builder, name)
      }
      return gdk_content_formats_builder_free_to_formats(builder)
    }
    providerClass.pointee.write_mime_type_async = { provider, name, stream, _, cancellable, callback, data in
      guard let task = Object(owning: g_task_new(provider, cancellable, callback, data)), let name,
        let stream = Object(retaining: stream)
      else { return }
      ContentProvider.of(provider)?.answer(String(cString: name), on: stream, completing: task)
    }
    providerClass.pointee.write_mime_type_finish = { _, result, error in
      g_task_propagate_boolean(result, error)
    }
  }

  /// Is called when a request starts or ends.
  var onActivity: (() -> Void)?
  private var requests: [ObjectIdentifier: Task<Void, Never>] = [:]
  private var outcomes: Set<Bool> = []
  private let offer: OutgoingDrag

  private let mimeTypes: [String]

  init(_ offer: OutgoingDrag, on display: Object) {
    self.offer = offer
    // On Wayland, newer GTK lists X11's own names, such as `UTF8_STRING`, and then answers them with nothing.
    mimeTypes = offer.mimeTypes.filter { $0.contains("/") || X11.isRunning(display) }
  }

  /// Whether programs have asked for the items and got none of them.
  var hasOnlyFailed: Bool { outcomes == [false] }

  var isIdle: Bool { requests.isEmpty }

  /// Stops the providers that are working for a program which will never get the result.
  func cancelRequests() {
    for request in requests.values { request.cancel() }
  }

  /// Returns a `GdkContentProvider`, which keeps this.
  func makeGDKProvider() -> Object {
    let provider = Self.subclass.makeInstance()
    Subclass.attach(self, to: provider.raw)
    return provider
  }

  /// Returns whether a drop comes from a DragKit drag in this process.
  static func isBehind(_ drop: Object) -> Bool {
    of(gdk_drop_get_drag(drop.opaque).flatMap(gdk_drag_get_content)) != nil
  }

  private static func of(_ provider: UnsafeMutablePointer<GdkContentProvider>?) -> ContentProvider? {
    Subclass.owner(ContentProvider.self, of: provider)
  }

  private func answer(_ mimeType: String, on stream: Object, completing task: Object) {
    defer { onActivity?() }
    requests[ObjectIdentifier(task)] = Task {
      do {
        try await Self.write(offer.data(for: mimeType), to: stream)
        if mimeType != MIMEType.line { outcomes.insert(true) }
        g_task_return_boolean(task.opaque, 1)
      } catch {
        if !Task.isCancelled, !(error is CancellationError), mimeType != MIMEType.nothing {
          outcomes.insert(false)
          warn("another program could not be given \(mimeType): \(error.cause)")
        }
        dragkit_task_fail(task.opaque, error.cause)
      }
      requests[ObjectIdentifier(task)] = nil
      onActivity?()
    }
  }

  private static func write(_ data: Data, to stream: Object) async throws {
    let silence = TransferLimits.current.silence
    if let pipe = try stream.duplicateDescriptor() {
      return try await BlockingIO.run(silence: silence) { try $0.fill(pipe, with: data) }
    }
    for start in stride(from: 0, to: data.count, by: pieceSize) {
      let piece = Bytes(sharing: data.dropFirst(start).prefix(pieceSize))
      try await callGIO(patience: silence) {
        g_output_stream_write_all_async(
          stream.cast(), piece.buffer.baseAddress, gsize(piece.buffer.count), 0, nil, $0, $1)
      } finish: { result, error in
        withExtendedLifetime(piece) { g_output_stream_write_all_finish(stream.cast(), result, nil, error) }
      }
    }
  }
}
