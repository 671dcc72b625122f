internal import DragKitCGTK
import DragKitSystem
import DragKitViews
import Foundation

/// An asynchronous GIO call.
@MainActor
struct GIOCall<Value: Sendable> {
  /// Begins the call, with a callback and its data.
  let start: (GAsyncReadyCallback, UnsafeMutableRawPointer) -> Void
  /// Takes the value out of the call's result.
  let finish: (OpaquePointer?, UnsafeMutablePointer<UnsafeMutablePointer<GError>?>) -> Value

  /// Makes the call, and resumes from the main queue.
  ///
  /// It throws if the task is cancelled or `timeout` runs out, without waiting for GIO, since some of
  /// GDK's calls never complete. `finish` still runs if the call completes later.
  @discardableResult
  func run(timeout: Duration? = nil) async throws -> Value {
    let (outcomes, outcome) = AsyncThrowingStream<Value, any Error>.makeStream()
    begin { outcome.yield(with: $0) }
    let deadline = timeout.map { timeout in
      MainLoopClock.shared.schedule(after: timeout / .seconds(1)) {
        outcome.finish(throwing: SilenceError(after: timeout))
      }
    }
    defer { deadline?.cancel() }
    for try await value in outcomes { return value }
    throw CancellationError()
  }

  /// Begins the call. `complete` is called from the thread's default main context.
  func begin(complete: @escaping (Result<Value, any Error>) -> Void) {
    let callback: (OpaquePointer?) -> Void = { result in
      complete(Result { try throwingGError { finish(result, $0) } })
    }
    start(
      { _, result, box in Box<(OpaquePointer?) -> Void>.take(box)?(result) },
      Box<(OpaquePointer?) -> Void>.retain(callback))
  }
}

extension GIOCall<Data> {
  /// Reads a stream to its end. It suits a GTK widget of this process, whose data is in memory already.
  static func reading(_ stream: Object<GInputStream>?) -> GIOCall {
    let memory = Object(owning: g_memory_output_stream_new_resizable())
    let closingBoth = GOutputStreamSpliceFlags(rawValue: 3)
    return GIOCall {
      g_output_stream_splice_async(memory?.pointer, stream?.pointer, closingBoth, 0, nil, $0, $1)
    } finish: {
      guard g_output_stream_splice_finish(memory?.pointer, $0, $1) >= 0 else { return Data() }
      return Bytes(
        owning: g_memory_output_stream_steal_as_bytes(memory?.as(GMemoryOutputStream.self)?.pointer)
      ).data
    }
  }
}

extension GMemoryOutputStream: ObjectClass {
  package static let type: UInt = g_memory_output_stream_get_type()
}
