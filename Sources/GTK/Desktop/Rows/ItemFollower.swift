internal import DragKitCGTK
import DragKitSystem

/// Keeps up with where some of a `GListModel`'s items are.
@MainActor
final class ItemFollower {
  /// Is `nil` once any of them has left the model.
  private(set) var rows: [Int]?
  private let items: [Object<GObject>?]
  private var changes: SignalHandler?

  init(_ rows: [Int], in model: Object<GListModel>) {
    self.rows = rows
    items = rows.map(model.item)
    changes = model.observe("items-changed") { [weak self] change in
      let start = Int(change.uint(0))
      self?.replace(start..<start + Int(change.uint(1)), with: start..<start + Int(change.uint(2)), in: model)
    }
  }

  /// A model that is sorted or filtered again says that items were replaced, though they are among the new ones.
  private func replace(_ removed: Range<Int>, with added: Range<Int>, in model: Object<GListModel>) {
    guard let old = rows else { return }
    var places: [UnsafeMutableRawPointer?: Int] = [:]
    if old.contains(where: removed.contains) {
      for row in added.reversed() { places[model.item(at: row)?.raw] = row }
    }
    let new = zip(old, items).compactMap { row, item -> Int? in
      if removed.contains(row) { return places[item?.raw] }
      return row < removed.lowerBound ? row : row + added.count - removed.count
    }
    rows = Set(new).count == old.count ? new : nil
  }
}
