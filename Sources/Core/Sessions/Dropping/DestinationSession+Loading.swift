import DragKitItems
import DragKitSystem
import Foundation
import Synchronization

extension DestinationSession {
  @discardableResult
  package func loadObjects(
    ofClass aClass: any NSItemProviderReading.Type,
    completion: @escaping ([any NSItemProviderReading]) -> Void
  ) -> Progress {
    let providers = items.map(\.itemProvider).filter { $0.canLoadObject(ofClass: aClass) }
    let batch = Batch(count: providers.count, hold: transfer.hold(), completion: Unchecked(completion))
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
    /// Keeps the source for any load that the completion starts.
    var hold: Transfer.Hold?
    var loads: [Progress] = []
    weak var progress: LoadProgress?
  }

  private let state: Mutex<State>
  private let completion: Unchecked<([any NSItemProviderReading]) -> Void>

  init(count: Int, hold: Transfer.Hold?, completion: Unchecked<([any NSItemProviderReading]) -> Void>) {
    state = Mutex(State(objects: Array(repeating: nil, count: count), remaining: count, hold: hold))
    self.completion = completion
    if count == 0 { deliver() }
  }

  /// Returns a progress that covers the loads.
  func follow(_ loads: [Progress]) -> Progress {
    let progress = LoadProgress { for load in loads { load.cancel() } }
    state.withLock {
      $0.loads = loads
      $0.progress = progress
    }
    Sampler.repeatingSparingly { [self] in
      let (loads, progress) = state.withLock { ($0.loads, $0.remaining == 0 ? nil : $0.progress) }
      progress?.advance(to: loads.reduce(0) { $0 + $1.fractionCompleted } / Double(loads.count))
      return progress != nil
    }
    return progress
  }

  func receive(_ result: Result<any NSItemProviderReading, any Error>, at index: Int) {
    if case .failure(let error) = result, LoadFailure(error) != .cancelled {
      warn(error.explanation)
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
      let objects = state.withLock { exchange(&$0.objects, with: []) }.compactMap { $0?.value }
      let hold = state.withLock { $0.hold.take() }
      state.withLock { $0.progress }?.finish()
      Transfer.Hold.extend(hold) { completion.value(objects) }
    }
  }
}
