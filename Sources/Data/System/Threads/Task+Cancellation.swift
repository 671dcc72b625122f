extension Task {
  /// Waits for the result, and cancels this task if the one that waits is cancelled.
  package func resultForwardingCancellation() async -> Result<Success, Failure> {
    await withTaskCancellationHandler(operation: { await result }, onCancel: cancel)
  }
}
