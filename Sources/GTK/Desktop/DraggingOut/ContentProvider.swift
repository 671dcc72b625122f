internal import DragKitCGTK
import DragKitCrossing
import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

/// The `GdkContentProvider` through which Wayland programs, and GTK widgets of this process, ask for an offer's data.
///
/// On X11 other programs are answered by ``SelectionServer``.
@MainActor
struct ContentProvider {
  private static let subclass = Subclass("DragKitContentProvider", of: gdk_content_provider_get_type()) {
    providerClass, _ in
    guard let providerClass = providerClass?.assumingMemoryBound(to: GdkContentProviderClass.self) else {
      return
    }
    providerClass.pointee.ref_formats = { provider in
      let builder = gdk_content_formats_builder_new()
      for name in Subclass.owner(ContentProvider.self, of: provider)?.mimeTypes ?? [] {
        gdk_content_formats_builder_add_mime_type(builder, name)
      }
      return gdk_content_formats_builder_free_to_formats(builder)
    }
    providerClass.pointee.write_mime_type_async = { provider, name, stream, _, cancellable, callback, data in
      guard let task = Object<GTask>(owning: g_task_new(provider, cancellable, callback, data)), let name,
        let stream = Object(retaining: stream)
      else { return }
      Subclass.owner(ContentProvider.self, of: provider)?.answer(
        String(cString: name), on: stream, completing: task)
    }
    providerClass.pointee.write_mime_type_finish = { _, result, error in
      g_task_propagate_boolean(result, error)
    }
  }

  private let responder: OfferResponder
  private let mimeTypes: [String]

  /// Returns a provider, which keeps the responder.
  static func make(for responder: OfferResponder, on display: Display) -> Object<GdkContentProvider> {
    // On Wayland, newer GTK lists X11's own names, such as `UTF8_STRING`, and then answers them with nothing.
    let mimeTypes = responder.mimeTypes.filter { $0.contains("/") || display.x11 != nil }
    let provider = subclass.makeInstance(of: GdkContentProvider.self)
    Subclass.attach(ContentProvider(responder: responder, mimeTypes: mimeTypes), to: provider.raw)
    return provider
  }

  private func answer(_ mimeType: String, on stream: Object<GOutputStream>, completing task: Object<GTask>) {
    let pipe = Result { try stream.duplicateDescriptor() }
    let request = responder.answer([mimeType]) { contents in
      guard let data = contents[mimeType] else { return }
      try await Self.write(data, to: stream, through: pipe.get())
    }
    let readerWatch = (try? pipe.get()).map { MainLoop.onHangUp(of: $0, request.cancel) }
    Task {
      defer { readerWatch?.cancel() }
      do {
        try await request.value
        g_task_return_boolean(task.gTask, 1)
      } catch {
        dragkit_task_fail(task.gTask, error.explanation)
      }
    }
  }

  private static func write(_ data: Data, to stream: Object<GOutputStream>, through pipe: FileDescriptor?)
    async throws
  {
    let silence = TransferLimits.current.silence
    if let pipe { return try await BlockingIO.run(silence: silence) { try $0.fill(pipe, with: data) } }
    let bytes = Bytes(sharing: data)
    try await GIOCall {
      g_output_stream_write_all_async(
        stream.pointer, bytes.buffer.baseAddress, gsize(data.count), 0, nil, $0, $1)
    } finish: { result, error in
      withExtendedLifetime(bytes) { g_output_stream_write_all_finish(stream.pointer, result, nil, error) }
    }.run(timeout: silence)
  }
}

extension GdkContentProvider: ObjectClass { static let type = gdk_content_provider_get_type() }

private enum GTask: OpaqueClass { static let type = g_task_get_type() }
extension Object<GTask> { fileprivate var gTask: OpaquePointer { OpaquePointer(raw) } }
