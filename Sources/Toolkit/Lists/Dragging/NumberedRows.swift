import DragKitRows
import DragKitSystem
import Foundation

/// A table's or a collection's rows, counted through all its sections.
final class NumberedRows: RowSequence {
  private final class Follower {
    var paths: [IndexPath]?

    init(_ paths: [IndexPath]) { self.paths = paths }
  }

  /// A slow drop may outlast the list.
  private weak var engine: ListEngine?
  private var followers = WeakList<Follower>()

  init(engine: ListEngine) { self.engine = engine }

  var counts: RowCounts { engine?.counts ?? [] }

  var hasSections: Bool { true }

  var revision: Int? { engine?.revision }

  var tree: (any RowTree)? { (engine?.owner as? UICollectionView).flatMap(OutlineTree.init) }

  func follow(_ rows: [Int]) -> () -> [Int]? {
    let follower = Follower(rows.map(counts.path))
    followers.insert(follower)
    return { [self] in engine == nil ? nil : follower.paths?.map(counts.number) }
  }

  func rowsDidChange() {
    if let engine, engine.owner.askRowCounts() != engine.counts { engine.reload() }
  }

  /// An update, unlike a reload, lets the selection and other drags stay with their rows.
  func rowsDidChange(removing rows: IndexSet) {
    guard let engine else { return }
    let newCounts = engine.owner.askRowCounts()
    guard newCounts != counts else { return }
    var update = ListUpdate()
    update.rows.deleted = Set(rows.map(counts.path))
    if update.inconsistency(from: counts, to: newCounts) == nil {
      engine.apply(update, isAnimated: true)
    } else {
      engine.reload()
    }
  }

  func move(_ rows: IndexSet, before destination: Int, by move: () -> Bool) {
    let revision = engine?.revision
    let isAsAsked = move()
    rowsDidChange()
    // The app may have updated the list itself. Otherwise only it knows which section a row has gone to.
    guard let engine, engine.revision == revision else { return }
    guard isAsAsked, counts.count == 1 else { return engine.reload() }
    let reorder = Reorder(rows.map(counts.path), before: counts.path(ofRow: destination))
    engine.apply(reorder.update, isAnimated: true)
  }

  var isHidden: (Int) -> Bool {
    { [counts, layout = engine?.layout] in layout?.frame(of: .row(counts.path(ofRow: $0)))?.isEmpty ?? false }
  }

  /// Is told where each row has gone in an update.
  func update(by map: (IndexPath) -> IndexPath?) {
    for follower in followers.objects {
      let moved = follower.paths?.compactMap(map)
      follower.paths = moved?.count == follower.paths?.count ? moved : nil
    }
  }
}
