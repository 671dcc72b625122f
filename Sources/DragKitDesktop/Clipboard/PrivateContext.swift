internal import DragKitCGTK
import DragKitWire

/// Sees asynchronous GIO calls through on the spot. Its main context is its own, so nothing of the app's runs.
final class PrivateContext {
  private let context = g_main_context_new()
  private let patience: Duration

  init(patience: Duration) { self.patience = patience }

  deinit {
    while g_main_context_iteration(context, 0) != 0 {}
    g_main_context_unref(context)
  }

  /// Calls `start` with a callback and its data, and then `finish` with the result.
  func call<Value>(
    _ start: (GAsyncReadyCallback, UnsafeMutableRawPointer) -> Void,
    finish: @escaping (OpaquePointer?, UnsafeMutablePointer<UnsafeMutablePointer<GError>?>) -> Value
  ) throws -> Value {
    g_main_context_push_thread_default(context)
    defer { g_main_context_pop_thread_default(context) }
    // It only wakes the loop, to look at the time.
    let alarm = g_timeout_source_new(100)
    g_source_set_callback(alarm, { _ in 1 }, nil, nil)
    g_source_attach(alarm, context)
    defer {
      g_source_destroy(alarm)
      g_source_unref(alarm)
    }

    var outcome: Result<Value, any Error>?
    startGIO(start) { result in outcome = Result { try throwingGError { finish(result, $0) } } }
    let deadline = ContinuousClock.now + patience
    while outcome == nil, .now < deadline { g_main_context_iteration(context, 1) }
    return try (outcome ?? .failure(Failure.silent(for: patience))).get()
  }
}
