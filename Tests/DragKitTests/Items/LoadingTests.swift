@Suite struct LoadingTests {
  /// Loads with a completion handler, and returns each call that it has had so far.
  private func results(of provider: NSItemProvider) -> (Progress, Shared<[(data: Data?, error: NSError?)]>) {
    let calls = Shared<[(data: Data?, error: NSError?)]>([])
    let progress = provider.loadDataRepresentation(for: .data) { data, error in
      calls.update { $0.append((data, error as NSError?)) }
    }
    return (progress, calls)
  }

  @Test("a completion runs off the main queue, so it may wait for that queue") @MainActor
  func backgroundCompletion() async throws {
    let received = Shared<String?>(nil)
    NSItemProvider("a").loadObject(ofClass: String.self) { text, _ in
      DispatchQueue.main.sync { received.value = text }
    }
    #expect(received.value == nil)
    try await eventually { received.value == "a" }
  }

  @Test("only a provider's first call counts", arguments: [true, false])
  func callsBackTwice(failsFirst: Bool) async throws {
    let provider = NSItemProvider()
    let hasReturned = Shared(false)
    provider.registerDataRepresentation(for: .data) { done in
      done(failsFirst ? nil : Data([1]), failsFirst ? Oops() : nil)
      done(Data([2]), nil)
      hasReturned.value = true
      return nil
    }
    let (_, calls) = results(of: provider)
    try await eventually { hasReturned.value && !calls.value.isEmpty }
    #expect(calls.value.map(\.data) == [failsFirst ? nil : Data([1])])
    #expect((calls.value[0].error?.localizedDescription.contains("on fire") == true) == failsFirst)
  }

  @Test("a load ends with a value or an error, whatever the provider does", arguments: 0..<3)
  func valueOrError(variant: Int) async throws {
    let provider = NSItemProvider()
    provider.registerDataRepresentation(for: .data) { done in
      if variant < 2 { done(variant == 0 ? Data([1]) : nil, variant == 0 ? Oops() : nil) }
      return nil
    }
    let (_, calls) = results(of: provider)
    try await eventually { !calls.value.isEmpty }
    #expect(calls.value[0].data == nil)
    #expect(
      calls.value[0].error?.localizedDescription.contains(
        ["on fire", "neither", "never called back"][variant]) == true)
  }

  @Test("a load's progress follows the source's, and finishes whether or not the load succeeds")
  func progress() async throws {
    let source = SlowSource()
    let (progress, calls) = results(of: source.provider)
    let seen = Shared<[Double]>([])
    let observation = progress.observe(\.fractionCompleted, options: [.initial, .new]) { _, change in
      seen.update { $0.append(change.newValue!) }
    }
    try await eventually { source.hasStarted }
    source.progress.completedUnitCount = 40
    try await eventually { seen.value.last == 0.4 }
    #expect(!progress.isFinished)
    source.finish()
    try await eventually { seen.value.last == 1 && !calls.value.isEmpty }
    #expect(seen.value == [0, 0.4, 1] && progress.isFinished)
    observation.invalidate()

    let (failed, failures) = results(of: NSItemProvider(failingAs: .data))
    try await eventually { !failures.value.isEmpty }
    #expect(failed.isFinished)
  }

  @Test("cancelling ends the load at once, tells the source once, and drops late data")
  func cancellation() async throws {
    let source = SlowSource()
    let (progress, calls) = results(of: source.provider)
    try await eventually { source.hasStarted }
    progress.cancel()
    progress.cancel()
    try await eventually { !calls.value.isEmpty && source.cancelCount.value > 0 }
    source.finish()
    _ = try await NSItemProvider("a later load").text()
    #expect(calls.value.count == 1 && calls.value[0].data == nil && source.cancelCount.value == 1)
    #expect(
      calls.value[0].error?.domain == NSCocoaErrorDomain && calls.value[0].error?.code == NSUserCancelledError
    )
  }

  @Test("cancelling a task cancels its load")
  func taskCancellation() async throws {
    let source = SlowSource()
    let task = Task { try await source.provider.text() }
    try await eventually { source.hasStarted }
    task.cancel()
    #expect(try await failure { try await task.value }.code == NSUserCancelledError)
    try await eventually { source.cancelCount.value == 1 }
  }

  @Test("providers that block hold up no other load")
  func blockingProviders() async throws {
    let gate = DispatchSemaphore(value: 0)
    let provider = NSItemProvider()
    let startedCount = Shared(0)
    provider.registerDataRepresentation(for: .data) { done in
      startedCount.update { $0 += 1 }
      gate.wait()
      done(Data(), nil)
      return nil
    }
    for _ in 1...20 { provider.loadDataRepresentation(for: .data) { _, _ in } }
    try await eventually { startedCount.value == 20 }
    #expect(try await NSItemProvider("free").text() == "free")
    for _ in 1...20 { gate.signal() }
  }

  @Test("many loads under one parent progress add up exactly")
  func parentProgress() async throws {
    let parent = Progress(totalUnitCount: 300)
    let finishedCount = Shared(0)
    let sources = (1...300).map { _ in SlowSource() }
    for source in sources {
      let load = source.provider.loadDataRepresentation(for: .data) { _, _ in finishedCount.update { $0 += 1 }
      }
      parent.addChild(load, withPendingUnitCount: 1)
    }
    try await eventually { sources.allSatisfy(\.hasStarted) }
    DispatchQueue.concurrentPerform(iterations: sources.count) { sources[$0].finish() }
    try await eventually { finishedCount.value == 300 }
    #expect(parent.completedUnitCount == 300)
  }
}
