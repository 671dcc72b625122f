import Synchronization

extension DropSession {
  @discardableResult
  package func loadObjects(
    ofClass aClass: any NSItemProviderReading.Type,
    completion: @escaping ([any NSItemProviderReading]) -> Void
  ) -> Progress {
    let providers = items.map(\.itemProvider).filter { $0.canLoadObject(ofClass: aClass) }
    let batch = Batch(count: providers.count, completion: Unchecked(completion))
    let loads = providers.enumerated().map { index, provider in
      provider.loadObject(reading: aClass) { batch.receive($0, at: index) }
    }
    return batch.follow(loads)
  }
}

/// The loads of one `loadObjects` call.
private final class Batch: Sendable {
  private struct State {
    var objects: [Unchecked<any NSItemProviderReading>?]
    var remaining: Int
    var loads: [Progress] = []
    weak var progress: LoadProgress?
  }

  private let state: Mutex<State>
  private let completion: Unchecked<([any NSItemProviderReading]) -> Void>

  init(count: Int, completion: Unchecked<([any NSItemProviderReading]) -> Void>) {
    state = Mutex(State(objects: Array(repeating: nil, count: count), remaining: count))
    self.completion = completion
    if count == 0 { deliver() }
  }

  /// Returns a progress that covers the loads.
  func follow(_ loads: [Progress]) -> Progress {
    let progress = LoadProgress { for load in loads { load.cancel() } }
    state.withLock { ($0.loads, $0.progress) = (loads, progress) }
    Sampler.repeating { [self] in
      let (loads, progress) = state.withLock { ($0.loads, $0.remaining == 0 ? nil : $0.progress) }
      progress?.advance(to: loads.reduce(0) { $0 + $1.fractionCompleted } / Double(loads.count))
      return progress != nil
    }
    return progress
  }

  func receive(_ result: Result<any NSItemProviderReading, any Error>, at index: Int) {
    if case .failure(let error) = result, (error as NSError).code != NSUserCancelledError {
      warn(error.cause)
    }
    let object = (try? result.get()).map(Unchecked.init)
    let isLast = state.withLock {
      $0.objects[index] = object
      $0.remaining -= 1
      return $0.remaining == 0
    }
    if isLast { deliver() }
  }

  private func deliver() {
    DispatchQueue.main.async { [self] in
      let (objects, progress) = state.withLock { (exchange(&$0.objects, with: []), $0.progress) }
      progress?.finish()
      completion.value(objects.compactMap { $0?.value })
    }
  }
}
