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

  @Test("waiting for all the values throws the first failure")
  func throwing() async throws {
    let items = [NSItemProvider("a"), NSItemProvider(failingAs: .utf8PlainText), SlowSource().provider]
    let error = try await failure {
      try await LoadBatch.values(of: items, loading: String.transferPlan.startLoading)
    }
    #expect(error.localizedDescription.contains("on fire"))
  }
}
