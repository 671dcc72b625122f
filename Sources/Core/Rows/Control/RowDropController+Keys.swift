import DragKitGeometry
import DragKitSessions
import DragKitViews
import Foundation

extension RowDropController {
  /// Fixes the place of the drop, one step on or where it is, and scrolls there.
  ///
  /// - Returns: The point for the drag to move to, or `nil` at the list's end.
  func steer(_ step: RowStep?) -> CGPoint? {
    guard var plan = decision?.plan, let offer = presentOffer else { return nil }
    // A stack reports no change of its rows, so those that move may have other numbers by now.
    plan.reorder = plan.reorder.map { Reorder(offer.movingPaths, before: $0.insertionPath) }
    let geometry = container.geometry
    let counts = geometry.counts
    guard let start = steering?.position(in: counts) ?? KeyboardDropPosition(plan, in: counts) else {
      return nil
    }
    let pageLength = max(container.shownRows.count { !$0.cell.visibleFrame.isEmpty } - 1, 1)
    let next =
      switch step {
      case nil: start
      case .arrow(let arrow): self.step(arrow, from: start, in: geometry, following: plan, for: offer)
      case .page(let way): leap(by: way * pageLength, from: start, following: plan, for: offer)
      case .start: leap(by: -counts.total, from: start, following: plan, for: offer)
      case .end: leap(by: counts.total, from: start, following: plan, for: offer)
      }
    return next.flatMap { steer(to: $0, following: plan) }
  }

  /// Fixes the place of the drop, scrolls there, and returns the point for the drag to move to.
  func steer(to position: KeyboardDropPosition, following plan: DropPlan) -> CGPoint? {
    guard let view = interaction.view else { return nil }
    steering = KeyboardSteering(to: position, among: container.rows)
    let frame = container.reveal(position, following: plan)
    let area = view.convert(view.visibleFrame, from: nil)
    return (frame ?? area).center.clamped(to: area.insetBy(dx: 1, dy: 1))
  }

  /// Says where the drop would go.
  func describe(in announcement: inout DragAnnouncement) {
    let counts = container.rows.counts
    guard let plan = decision?.plan,
      let path = plan.destination ?? steering?.position(in: counts)?.path ?? counts.endPath
    else { return }
    guard plan.intent != .insertInto else {
      announcement.targetName = container.view(ofRowAt: path)?.spokenName ?? announcement.targetName
      return
    }
    let leaving = Reorder.rows(of: plan.reorder?.sources ?? [], in: path.section).count
    announcement.position = (path.row + 1, counts[path.section] - leaving + 1)
    guard counts.count > 1, let list = announcement.targetName else { return }
    let section = container.name(ofSection: path.section) ?? Messages.section(path.section + 1)
    announcement.targetName = "\(list), \(section)"
  }

  /// Returns the position some rows on or back, or the nearest short of that which takes the drop.
  private func leap(
    by distance: Int, from start: KeyboardDropPosition, following plan: DropPlan, for offer: any RowDropOffer
  ) -> KeyboardDropPosition? {
    let counts = container.rows.counts
    let isInside = plan.askedIntent == .insertInto
    let row = min(max(counts.number(of: start.path) + distance, 0), counts.total - (isInside ? 1 : 0))
    guard row >= 0 else { return nil }
    let path = row == 0 && !isInside ? IndexPath(flat: 0) : counts.path(ofRow: row)
    guard !isInside else { return KeyboardDropPosition(path: path, isInside: true) }
    guard let tree = offer.tree else { return KeyboardDropPosition(path: offer.nearestAllowedPath(to: path)) }
    let depth = TreeGap(before: row, in: tree, count: counts.total).depths.lowerBound
    let position = KeyboardDropPosition(path: path, depth: depth)
    return offer.allows(position)
      ? position : step(-distance.signum(), from: position, in: tree, counts: counts, for: offer)
  }

  /// Returns the next position that can be seen, or `nil` at the list's edge or a pinned row.
  private func step(
    _ arrow: Direction, from start: KeyboardDropPosition, in geometry: any RowGeometry,
    following plan: DropPlan, for offer: any RowDropOffer
  ) -> KeyboardDropPosition? {
    let counts = geometry.counts
    let direction = arrow.asRead(rightToLeft: geometry.isRightToLeft)
    if let tree = offer.tree, direction.isVertical {
      return step(direction.step, from: start, in: tree, counts: counts, for: offer)
    }
    let onward = sequence(first: start) {
      $0.moved(direction, in: geometry, following: plan, takesDropInside: offer.takesDrop)
    }
    let isHidden = container.rows.isHidden
    let next = onward.dropFirst().first { position in
      let passed = position.path.offset(by: direction.step > 0 && !position.isInside ? -1 : 0)
      return !counts.hasRow(at: passed) || !isHidden(counts.number(of: passed))
    }
    guard let next else { return nil }
    return next.isInside || offer.allows(next) ? next : nil
  }

  /// Returns the next place in a tree that takes the drop, and that is not the same as the one before it.
  private func step(
    _ step: Int, from start: KeyboardDropPosition, in tree: any RowTree, counts: RowCounts,
    for offer: any RowDropOffer
  ) -> KeyboardDropPosition? {
    let leaving = Set(offer.movingPaths.map(counts.number))
    let onward = sequence(first: start) { $0.moved(by: step, in: tree, counts: counts) }
    return onward.dropFirst().first { position in
      let row = counts.number(of: position.path)
      guard !position.isInside else {
        return !leaving.contains(row) && offer.takesDrop(inside: position.path)
      }
      let gap = TreeGap(before: row, in: tree, count: counts.total)
      let siblingAbove = gap.siblings(atDepth: position.depth, below: false).prefix(1)
      return !siblingAbove.contains(where: leaving.contains) && offer.allows(position)
    }
  }
}

extension Direction {
  /// Returns the direction in which the arrow goes through the rows.
  func asRead(rightToLeft: Bool) -> Direction { rightToLeft && !isVertical ? reversed : self }
}
