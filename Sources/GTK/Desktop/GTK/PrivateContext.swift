internal import DragKitCGTK
import DragKitSystem

/// Sees asynchronous GIO calls through on the spot. Its main context is its own, so nothing of the app's runs.
final class PrivateContext {
  private let context = g_main_context_new()
  private let timeout: Duration

  init(timeout: Duration) { self.timeout = timeout }

  deinit {
    while g_main_context_iteration(context, 0) != 0 {}
    g_main_context_unref(context)
  }

  @MainActor func run<Value>(_ call: GIOCall<Value>) throws -> Value {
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
    call.begin { outcome = $0 }
    let deadline = ContinuousClock.now + timeout
    while outcome == nil, .now < deadline { g_main_context_iteration(context, 1) }
    return try (outcome ?? .failure(SilenceError(after: timeout))).get()
  }
}
