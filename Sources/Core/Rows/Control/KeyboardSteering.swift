/// The position that the arrow keys have chosen for a drop, which stays with its row while the list changes.
@MainActor
struct KeyboardSteering {
  private var chosen: KeyboardDropPosition
  /// Is `nil` at the end of a section, where there is no row to follow.
  private let follower: (() -> [Int]?)?

  init(to position: KeyboardDropPosition, among rows: any RowSequence) {
    let counts = rows.counts
    chosen = position
    follower = counts.hasRow(at: position.path) ? rows.follow([counts.number(of: position.path)]) : nil
  }

  /// Returns where the position has got to. If its row has gone, it stays where that last was.
  mutating func position(in counts: RowCounts) -> KeyboardDropPosition? {
    guard let follower else {
      var end = chosen
      end.path.row = .max
      return end.clamped(to: counts)
    }
    if let row = follower()?.first { chosen.path = counts.path(ofRow: row) }
    return chosen.clamped(to: counts)
  }
}
