/// A data source whose list is changed by snapshots alone.
@MainActor
protocol DiffableSource: AnyObject {}

/// Keeps a diffable data source's contents, and brings its list into line with them.
@MainActor
final class DiffableModel<Section: Hashable & Sendable, Item: Hashable & Sendable> {
  typealias Contents = DiffableContents<Section, Item>

  private(set) var contents = Contents()
  private(set) weak var list: (any ListOwner)?
  weak var source: (any DiffableSource)?

  init(of list: any ListOwner) { self.list = list }

  /// The engine, unless the list has been given another data source since.
  private var engine: ListEngine? { list?.dataSourceObject === source ? list?.engine : nil }

  func apply(_ snapshot: Contents.Snapshot, isAnimated: Bool, completion: (() -> Void)?) {
    show(contents.showing(snapshot), reloading: snapshot.reloaded, isAnimated: isAnimated)
    engine?.reconfigure(snapshot.reconfigured.compactMap(contents.path))
    finish(isAnimated: isAnimated, completion)
  }

  func reload(with snapshot: Contents.Snapshot, completion: (() -> Void)?) {
    contents = contents.showing(snapshot)
    engine?.reload()
    finish(isAnimated: false, completion)
  }

  func show(_ new: Contents, reloading reloaded: Set<Item> = [], isAnimated: Bool) {
    let old = exchange(&contents, with: new)
    // A list that has yet to ask will find the change made.
    guard let engine, engine.knownCounts != nil else { return }
    guard engine.batch == nil else { return engine.reload() }
    var update = old.update(to: new)
    update.rows.reloaded = Set(reloaded.compactMap(old.path))
    engine.apply(update, isAnimated: isAnimated, committing: engine.committingPlaceholder.take())
    engine.refreshCells()
  }

  /// Calls a completion on the main queue, once the list's animation is over.
  func finish(isAnimated: Bool, _ completion: (() -> Void)?) {
    guard let completion else { return }
    guard isAnimated, let engine, engine.owner.isInOpenWindow else {
      MainQueueClock.shared.schedule(after: 0) { completion() }
      return
    }
    engine.afterAnimations { _ in completion() }
  }

  /// Waits for an operation that takes a completion.
  func wait(for operation: (@escaping () -> Void) -> Void) async {
    await withCheckedContinuation { continuation in operation { continuation.resume() } }
  }
}
