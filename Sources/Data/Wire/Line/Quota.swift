import DragKitSystem

/// A limited number of places, for which loads wait in turn.
@LineActor
final class Quota {
  private let limit: Int
  private var holders: Set<LoadID> = []
  private var waiting = Queue<LoadID>()
  private var work: [LoadID: () -> Void] = [:]
  private var isAdmitting = false

  init(limit: Int) { self.limit = limit }

  /// Calls `start` when a load has been given a place.
  func acquire(for id: LoadID, then start: @escaping () -> Void) {
    work[id] = start
    waiting.append(id)
    admitWaiting()
  }

  func isHeld(by id: LoadID) -> Bool { holders.contains(id) }

  /// Gives a load a place at once, even if that goes over the limit.
  func seize(for id: LoadID) { holders.insert(id) }

  /// Frees the loads' places, or ends their wait.
  func release(_ ids: [LoadID]) {
    for id in ids {
      holders.remove(id)
      work[id] = nil
    }
    admitWaiting()
  }

  private func admitWaiting() {
    // A load that fails as it starts releases its place from inside this loop.
    guard !isAdmitting else { return }
    isAdmitting = true
    defer { isAdmitting = false }
    while holders.count < limit {
      guard let id = waiting.popFirst() else { return }
      guard let start = work.removeValue(forKey: id) else { continue }
      holders.insert(id)
      start()
    }
  }
}
