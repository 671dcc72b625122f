/// The place in a list that the arrow keys have chosen for a drop.
struct DropAim: Equatable {
  /// The row that the drop would go before, or into.
  var place: IndexPath
  var isInside = false
}

extension DropAim {
  /// Creates the aim that a plan made for a point has.
  init?(_ plan: ListDropTarget.Plan, in layout: ListLayout) {
    guard let place = plan.reorder?.place ?? plan.destination ?? layout.endPlace else { return nil }
    self.init(place: place, isInside: plan.intent == .insertInto)
  }

  /// Returns the next aim that way, or `nil` at the list's edge.
  func moved(
    _ direction: Direction, in layout: ListLayout, counts: [Int], following plan: ListDropTarget.Plan
  ) -> DropAim? {
    let byLine = direction.isVertical != layout.style.isHorizontal
    let moving = plan.reorder?.sources ?? []
    if layout.hasRowsSideBySide(in: place.section) {
      // While rows are out of their places, the gap stands where a row of that number does in the plain layout.
      let slot = Reorder(moving, before: place).destination
      let from = counts.hasRow(at: slot) ? slot : slot.offset(by: -1)
      guard !byLine else {
        return layout.row(direction.step, from: from, byLine: true).map {
          DropAim(place: Reorder(moving, to: $0).clampedPlace(in: counts), isInside: isInside)
        }
      }
    } else if !byLine {
      return nil
    }

    switch plan.askedIntent {
    case .insertInto:
      return layout.row(direction.step, from: place, byLine: false).map { DropAim(place: $0, isInside: true) }
    case .automatic:
      // Each row is a stop of its own, between the gaps on either side of it.
      if isInside { return DropAim(place: place.offset(by: max(direction.step, 0))) }
      let row = place.offset(by: min(direction.step, 0))
      if counts.hasRow(at: row), !moving.contains(row) { return DropAim(place: row, isInside: true) }
      return stepped(direction.step, without: moving, counts: counts)
    case .insertAt, .unspecified:
      return stepped(direction.step, without: moving, counts: counts)
    }
  }

  /// Returns the next gap among the rows that stay where they are.
  private func stepped(_ step: Int, without moving: [IndexPath], counts: [Int]) -> DropAim? {
    let staying = { counts[$0] - Reorder.rows(of: moving, in: $0).count }
    var next = Reorder(moving, before: place).destination.offset(by: step)
    if !(0...staying(place.section)).contains(next.row) {
      let section = place.section + step
      guard counts.indices.contains(section) else { return nil }
      next = IndexPath(row: step > 0 ? 0 : staying(section), section: section)
    }
    return DropAim(place: Reorder(moving, to: next).clampedPlace(in: counts))
  }
}
