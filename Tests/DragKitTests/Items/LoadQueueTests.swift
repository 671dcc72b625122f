@Suite struct LoadQueueTests {
  @Test("jobs that block hold up neither each other nor a flood of quick ones")
  func blocking() async throws {
    let (gate, blocked, quick) = (DispatchSemaphore(value: 0), Shared(0), Shared(0))
    defer { for _ in 0..<20 { gate.signal() } }
    for _ in 0..<20 {
      LoadQueue.run {
        blocked.update { $0 += 1 }
        gate.wait()
      }
      for _ in 0..<1000 { LoadQueue.run { quick.update { $0 += 1 } } }
    }
    try await eventually { blocked.value == 20 && quick.value == 20_000 }
  }
}
