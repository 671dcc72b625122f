@Suite struct LoadBatchTests {
  private let failures = Shared<[String]>([])
  private let values = Shared<[String]?>(nil)

  @discardableResult
  private func load(_ items: [NSItemProvider]) -> LoadBatch<String> {
    LoadBatch(of: items, loading: String.transferPlan.startLoading) { error in
      failures.update { $0.append(error.localizedDescription) }
    } completion: {
      values.value = $0
    }
  }

  @Test(
    "values come in the items' order, without the items that have none", arguments: [0, 1, 256, 257, 2000])
  func order(count: Int) async throws {
    load((0..<count).map { $0 % 7 == 3 ? NSItemProvider(Data(), as: .png) : NSItemProvider("\($0)") })
    try await eventually { values.value != nil }
    #expect(values.value == (0..<count).filter { $0 % 7 != 3 }.map { "\($0)" })
  }

  @Test("a failure is told while a later item is still loading")
  func earlyFailure() async throws {
    let slow = SlowSource()
    load([NSItemProvider(failingAs: .utf8PlainText), slow.provider])
    try await eventually { failures.value.count == 1 && slow.hasStarted }
    slow.finish()
    try await eventually { values.value != nil }
    #expect(values.value == ["late"])
  }

  @Test("cancelling ends every load, those that have yet to start too")
  func cancelling() async throws {
    let sources = (0..<1000).map { _ in SlowSource() }
    load(sources.map(\.provider)).makeProgress().cancel()
    try await eventually { values.value != nil }
    #expect(failures.value.count == sources.count)
  }

  @Test("its progress counts the items that have ended, and finishes with the last")
  func progress() async throws {
    let slow = SlowSource()
    let progress = load([slow.provider, NSItemProvider("a")]).makeProgress()
    try await eventually { progress.fractionCompleted == 0.5 && slow.hasStarted }
    slow.finish()
    try await eventually { progress.isFinished }
  }

  @Test("a provider that counts past its total stands for no more than its own item")
  func overcounting() async throws {
    let (eager, slow) = (SlowSource(), SlowSource())
    eager.progress.completedUnitCount = 500
    let progress = load([eager.provider, slow.provider]).makeProgress()
    defer { progress.cancel() }
    try await eventually { progress.fractionCompleted > 0 }
    #expect(progress.fractionCompleted == 0.5)
  }

  @Test("cancelling the task that waits for the values cancels their loads")
  func cancellingTask() async throws {
    let slow = SlowSource()
    let task = Task {
      try await LoadBatch.values(of: [slow.provider], loading: String.transferPlan.startLoading)
    }
    try await eventually { slow.hasStarted }
    task.cancel()
    #expect(LoadFailure(try await failure { try await task.value }) == .cancelled)
    try await eventually { slow.cancelCount.value == 1 }
  }

  @Test("waiting for all the values throws the first failure")
  func throwing() async throws {
    let items = [NSItemProvider("a"), NSItemProvider(failingAs: .utf8PlainText), SlowSource().provider]
    let error = try await failure {
      try await LoadBatch.values(of: items, loading: String.transferPlan.startLoading)
    }
    #expect(error.localizedDescription.contains("on fire"))
  }
}
