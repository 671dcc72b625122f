import DragKitSystem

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

  // These fill the pool or starve it, so each has a process to itself.

  @Test("jobs that compute are bounded, however many that block lie between them", arguments: [0, 3])
  func bound(blockedBetween: Int) async {
    await #expect(processExitsWith: .success) { [blockedBetween = blockedBetween as Int] in
      let cores = BusyCores()
      let gate = DispatchSemaphore(value: 0)
      for _ in 0..<ThreadPool.busyLimit * 3 {
        ThreadPool.run { cores.compute() }
        for _ in 0..<blockedBetween { ThreadPool.run { gate.wait() } }
      }
      try await eventually { cores.count >= ThreadPool.busyLimit && cores.hasSettled }
      #expect(cores.count == ThreadPool.busyLimit)
    }
  }

  @Test("a cancellation, and an exchange with another program, do not wait for full cores")
  func promptJobs() async {
    await #expect(processExitsWith: .success) {
      let cores = BusyCores()
      try await cores.fill()
      let failure = Shared<LoadFailure?>(nil)
      NSItemProvider("waiting").loadDataRepresentation(for: .text) {
        failure.value = $1.map(LoadFailure.init)
      }.cancel()
      try await eventually { failure.value == .cancelled }
      #expect(try await BlockingIO.run(silence: .seconds(1)) { _ in "heard" } == "heard")
    }
  }

  @Test("a job that was refused a thread runs when there is one again")
  func refusedThread() async {
    await #expect(processExitsWith: .success) {
      let done = Shared(0)
      try withoutNewThreads { ThreadPool.run { done.update { $0 += 1 } } }
      #expect(done.value == 0)
      ThreadPool.run { done.update { $0 += 1 } }
      try await eventually { done.value == 2 }
    }
  }
}

/// Runs code while the system refuses this process new threads. The process cannot be root again.
private func withoutNewThreads(_ body: () -> Void) throws {
  // The limit does not bind root.
  if getuid() == 0 { try #require(setuid(65534) == 0) }
  let processes = __rlimit_resource_t(__RLIMIT_NPROC.rawValue)
  var usual = rlimit()
  getrlimit(processes, &usual)
  var none = rlimit(rlim_cur: 0, rlim_max: usual.rlim_max)
  setrlimit(processes, &none)
  body()
  setrlimit(processes, &usual)
}
