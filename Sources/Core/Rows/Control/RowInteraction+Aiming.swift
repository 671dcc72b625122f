import DragKitGeometry
import DragKitSystem
import DragKitViews
import Foundation

// Here the test driver works a list by its rows. Points are in the list's coordinates.
extension RowInteraction {
  /// Where a drop goes, seen from a row.
  package enum Side {
    case before, after, onto
  }

  /// Returns the path of a row, given that or its number alone, or `nil` if there is no such row.
  package func row(at given: IndexPath) -> IndexPath? {
    let counts = container.rows.counts
    let path = given.count == 1 ? counts.path(ofRow: given[0]) : given
    return path.count == 2 && counts.hasRow(at: path) ? path : nil
  }

  package func row(withID id: AnyHashable) throws(Failure) -> IndexPath {
    guard let named = knownClosures?.identifiers else { throw Failure("the list is not reorderable") }
    return container.rows.counts.path(ofRow: try named.rows(of: [id])[0])
  }

  /// Scrolls to a row, and returns the point by which a pointer lifts it.
  package func grip(ofRowAt path: IndexPath) -> CGPoint? {
    let frame = container.reveal(KeyboardDropPosition(path: path, isInside: true), following: DropPlan())
    return (container.framesOfHandles(ofRowAt: path).first { !$0.isNull } ?? frame)?.center
  }

  /// Fixes the place of the drop at a side of a row, scrolls there, and returns the point to move to.
  package func aim(_ side: Side, rowAt path: IndexPath) -> CGPoint? {
    let rows = container.rows
    let number = rows.counts.number(of: path)
    let tree = knownClosures?.reorderedTree
    var position = KeyboardDropPosition(
      path: path, isInside: side == .onto, depth: tree?.depth(ofRow: number) ?? 0)
    if side == .after {
      position.path = path.offset(by: tree?.branch(ofRow: number, count: rows.count).count ?? 1)
    }
    return dropping.steer(to: position, following: dropping.decision?.plan ?? DropPlan())
  }

  /// Has the pointer choose the place of the drop again.
  package func stopAiming() { dropping.steering = nil }
}
