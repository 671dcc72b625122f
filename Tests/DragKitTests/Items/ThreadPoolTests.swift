@Suite struct LoadQueueTests {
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
}
