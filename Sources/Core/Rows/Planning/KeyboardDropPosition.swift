import DragKitViews
import Foundation

/// The position in a list that the arrow keys have chosen for a drop.
package struct KeyboardDropPosition: Equatable {
  /// The row that the drop would go before, or into.
  package var path: IndexPath
  package var isInside = false
  /// How deep in a tree a drop between rows would be.
  var depth = 0
}

extension KeyboardDropPosition {
  /// Creates the position of a plan that was made for a point.
  init?(_ plan: DropPlan, in counts: RowCounts) {
    if let depth = plan.depth, let insertion = plan.aim?.insertion {
      self.init(path: counts.path(ofRow: insertion), depth: depth)
    } else if let path = plan.insertionPath ?? plan.destination ?? counts.endPath {
      self.init(path: path, isInside: plan.intent == .insertInto)
    } else {
      return nil
    }
  }

  /// Returns the position, or the end of a section or a list that has since become too short for it.
  func clamped(to counts: RowCounts) -> KeyboardDropPosition? {
    guard !counts.hasRow(at: path) else { return self }
    let sectionsLeft = RowCounts(counts.prefix(path.section + 1))
    return sectionsLeft.endPath.map { KeyboardDropPosition(path: $0, depth: depth) }
  }

  /// Returns the next position that way, or `nil` at the list's edge.
  func moved(
    _ direction: Direction, in geometry: any RowGeometry, following plan: DropPlan,
    takesDropInside: (IndexPath) -> Bool
  ) -> KeyboardDropPosition? {
    let counts = geometry.counts
    let byLine = direction.isVertical != geometry.isHorizontal
    let moving = plan.reorder?.sources ?? []
    if geometry.hasRowsSideBySide(in: path.section) {
      // While rows are out of their places, the gap stands where a row of that number does in the plain layout.
      let slot = Reorder(moving, before: path).destination
      let from = counts.hasRow(at: slot) ? slot : slot.offset(by: -1)
      guard !byLine else {
        return geometry.row(direction.step, from: from, byLine: true).map {
          KeyboardDropPosition(path: Reorder(moving, to: $0).clampedPath(in: counts), isInside: isInside)
        }
      }
    } else if !byLine {
      return nil
    }

    switch plan.askedIntent {
    case .insertInto:
      return geometry.row(direction.step, from: path, byLine: false).map {
        KeyboardDropPosition(path: $0, isInside: true)
      }
    case .automatic:
      // Each row is a stop of its own, between the gaps on either side of it.
      if isInside { return KeyboardDropPosition(path: path.offset(by: max(direction.step, 0))) }
      let row = path.offset(by: min(direction.step, 0))
      if counts.hasRow(at: row), !moving.contains(row), takesDropInside(row) {
        return KeyboardDropPosition(path: row, isInside: true)
      }
      return stepped(direction.step, without: moving, counts: counts)
    case .insertAt, .unspecified:
      return stepped(direction.step, without: moving, counts: counts)
    }
  }

  /// Returns the next gap among the rows that stay where they are.
  private func stepped(_ step: Int, without moving: [IndexPath], counts: RowCounts) -> KeyboardDropPosition? {
    let staying = { counts[$0] - Reorder.rows(of: moving, in: $0).count }
    var next = Reorder(moving, before: path).destination.offset(by: step)
    if !(0...staying(path.section)).contains(next.row) {
      let section = path.section + step
      guard counts.indices.contains(section) else { return nil }
      next = IndexPath(row: step > 0 ? 0 : staying(section), section: section)
    }
    return KeyboardDropPosition(path: Reorder(moving, to: next).clampedPath(in: counts))
  }
}
