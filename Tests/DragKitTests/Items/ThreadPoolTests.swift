@Suite struct ThreadPoolTests {
  @Test("jobs that block hold up neither each other nor a flood of quick ones")
  func blocking() async throws {
    let gate = DispatchSemaphore(value: 0)
    let blocked = Shared(0)
    let quick = Shared(0)
    defer { for _ in 0..<20 { gate.signal() } }
    for _ in 0..<20 {
      ThreadPool.run {
        blocked.update { $0 += 1 }
        gate.wait()
      }
      for _ in 0..<1000 { ThreadPool.run { quick.update { $0 += 1 } } }
    }
    try await eventually { blocked.value == 20 && quick.value == 20_000 }
  }

  @Test("hundreds of blocked handlers stop neither another load nor a cancellation")
  func manyBlockedHandlers() async throws {
    let count = 600
    let gate = DispatchSemaphore(value: 0)
    let blocked = Shared(0)
    let failure = Shared<LoadFailure?>(nil)
    defer { for _ in 0..<count { gate.signal() } }
    let provider = NSItemProvider()
    provider.registerDataRepresentation(for: .data) { _ in
      blocked.update { $0 += 1 }
      gate.wait()
      return nil
    }
    let first = provider.loadDataRepresentation(for: .data) { failure.value = $1.map(LoadFailure.init) }
    for _ in 1..<count { provider.loadDataRepresentation(for: .data) { _, _ in } }
    try await eventually { blocked.value == count }
    #expect(try await NSItemProvider("free").text() == "free")
    first.cancel()
    try await eventually { failure.value == .cancelled }
  }
}
