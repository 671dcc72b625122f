import DragKit
import DragKitSystem

/// Follows one drop from item to item, in the window and on the terminal.
@MainActor
final class DropMeter {
  private(set) var firstFailure: String?
  private let show: (_ name: String, _ fraction: Double) -> Void
  private var current: (name: String, index: Int, count: Int)?

  init(show: @escaping (_ name: String, _ fraction: Double) -> Void) { self.show = show }

  /// What became of the items, if the work on each was to keep it.
  var receipt: Receipt { firstFailure == nil ? .kept : .failed }

  /// Does some work for each item in turn. One that fails is reported, and spoils no other.
  func forEach(_ providers: [NSItemProvider], _ work: (NSItemProvider) async throws -> Void) async {
    for (index, provider) in providers.enumerated() {
      guard !Task.isCancelled else { return fail(Failure("the drop was cancelled")) }
      current = (provider.suggestedName ?? "Item \(index + 1)", index, providers.count)
      advance(to: 0)
      do { try await work(provider) } catch {
        fail(error is CancellationError ? Failure("the drop was cancelled") : error)
      }
    }
  }

  /// Notes how far along the present item is.
  func advance(to fraction: Double) {
    guard let current else { return }
    let whole = (Double(current.index) + min(fraction, 1)) / Double(current.count)
    show(current.name, whole)
    Terminal.showProgress(whole, of: current.name)
  }

  /// Runs a load, whose progress is the first `share` of the present item's.
  func load<Value: Sendable>(
    share: Double = 1, _ start: (@escaping NSItemProvider.Completion<Value>) -> Progress
  ) async throws -> Value {
    let (results, result) = AsyncThrowingStream<Value, any Error>.makeStream()
    let progress = start { result.yield(with: $0) }
    let index = current?.index
    let observation = progress.observe(\.fractionCompleted) { progress, _ in
      let fraction = progress.fractionCompleted
      DispatchQueue.main.async { if self.current?.index == index { self.advance(to: fraction * share) } }
    }
    defer { observation.invalidate() }
    for try await value in results { return value }
    progress.cancel()
    throw CancellationError()
  }

  func fail(_ error: any Error) {
    firstFailure = firstFailure ?? error.explanation
    Terminal.complain(error)
  }

  func finish() {
    current = nil
    Terminal.clearProgress()
  }
}
