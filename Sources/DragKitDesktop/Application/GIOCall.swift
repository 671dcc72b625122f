internal import DragKitCGTK
import DragKitWire

/// Makes an asynchronous GIO call: `start` with a callback and its data, then `finish` with the result.
///
/// The caller resumes from the main queue and not inside GIO's callback, which matters on X11: GDK's
/// selection streams stall or abort if the next read or write starts from the last one's callback.
///
/// It throws if the task is cancelled or `patience` runs out, without waiting for GIO, since some of
/// GDK's calls never complete. `finish` still runs if the call completes later.
@MainActor
@discardableResult
func callGIO<Value: Sendable>(
  patience: Duration? = nil, _ start: (GAsyncReadyCallback, UnsafeMutableRawPointer) -> Void,
  finish: @escaping (OpaquePointer?, UnsafeMutablePointer<UnsafeMutablePointer<GError>?>) -> Value
) async throws -> Value {
  let (outcomes, outcome) = AsyncThrowingStream<Value, any Error>.makeStream()
  startGIO(start) { result in outcome.yield(with: Result { try throwingGError { finish(result, $0) } }) }
  let deadline = patience.map { patience in
    MainLoopClock.shared.schedule(after: patience / .seconds(1)) {
      outcome.finish(throwing: Failure.silent(for: patience))
    }
  }
  defer { deadline?.cancel() }
  for try await value in outcomes { return value }
  throw CancellationError()
}

/// Starts an asynchronous GIO call, whose callback hands its result to `complete`.
func startGIO(
  _ start: (GAsyncReadyCallback, UnsafeMutableRawPointer) -> Void,
  complete: @escaping (OpaquePointer?) -> Void
) {
  start(
    { _, result, box in Box<(OpaquePointer?) -> Void>.take(box)?(result) },
    Box<(OpaquePointer?) -> Void>.retain(complete))
}

extension Object {
  /// Returns the pipe behind a GIO stream, for a background thread to use, or `nil` if there is none.
  func duplicateDescriptor() throws -> FileDescriptor? {
    guard isInstance(of: g_file_descriptor_based_get_type()) else { return nil }
    let number = try attempt("use a pipe") {
      fcntl(g_file_descriptor_based_get_fd(opaque), F_DUPFD_CLOEXEC, 0)
    }
    return FileDescriptor(owning: number, name: "the item")
  }
}
