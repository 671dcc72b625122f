import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// A move of one row past its neighbours, with no drag. It is held to all that a drop there would be.
@MainActor
struct RowNudge {
  private let row: Int
  private let aim: DropAim
  private let interaction: RowInteraction
  private let closures: RowClosures
  /// Is `nil` if the list has an `onMove` instead.
  private let identifiedMove: IdentifiedMove?

  /// Returns `nil` if the row has nowhere to go that way, or may not go there.
  init?(_ row: Int, by steps: Int, in interaction: RowInteraction) {
    guard let closures = interaction.knownClosures, let view = interaction.view,
      (0..<closures.list.count).contains(row), let aim = Self.aim(ofRow: row, after: steps, in: closures)
    else { return nil }
    let id = closures.identifiers?.ofRow(row)
    identifiedMove = id.flatMap { id in
      IdentifiedMove(
        of: [.init(closures: closures, container: closures.container, identifiers: [id]) { $0 == id }],
        to: closures)
    }
    guard identifiedMove != nil || closures.movesByOffsets,
      view.allowsMove(
        ofRows: [id], to: closures.identifiers?.place(at: aim, in: closures.reorderedTree) { $0 == id })
    else { return nil }
    self.row = row
    self.aim = aim
    self.interaction = interaction
    self.closures = closures
  }

  /// Has the app move the row, gives that the focus, and says where it is. Returns whether the app was asked.
  func perform() -> Bool {
    let name = interaction.container.view(ofRowAt: closures.list.counts.path(ofRow: row))?.spokenName
    do {
      let own = OwnRows([row], of: closures, in: closures.reorderedTree)
      let landed = if let identifiedMove { try identifiedMove.perform(at: aim) } else { own.move(to: aim) }
      closures.list.rowsDidChange()
      if let landed, landed < closures.list.count { show(landed, named: name) }
      return true
    } catch {
      warn("a row was not moved, since \(error.explanation)")
      return false
    }
  }

  private func show(_ landed: Int, named name: String?) {
    guard let view = interaction.view else { return }
    let counts = closures.list.counts
    let path = counts.path(ofRow: landed)
    interaction.container.focus(rowAt: path)
    var announcement = DragAnnouncement(.dropped, of: name ?? Messages.items(1), count: 1)
    announcement.targetName = view.spokenNameOrRole
    announcement.position = (path.row + 1, counts[path.section])
    if let text = view.accessibilityText(for: announcement) {
      view.window?.platform?.announce(text, orElseFrom: view.window)
    }
  }

  private static func aim(ofRow row: Int, after steps: Int, in closures: RowClosures) -> DropAim? {
    let list = closures.list
    let tree = closures.reorderedTree
    let depth = tree?.depth(ofRow: row) ?? 0
    let siblings = list.siblings(
      ofGapBefore: steps < 0 ? row : row + 1, atDepth: depth, in: tree, below: steps > 0)
    let passed = siblings.lazy.prefix { !closures.pins.contains($0) }.prefix(Int(clamping: steps.magnitude))
    guard !closures.pins.contains(row), let last = Array(passed).last else { return nil }
    guard steps > 0 else { return .before(last) }
    guard let tree else { return .after(last, levelsUp: 0) }
    let lastOfBranch = tree.branch(ofRow: last, count: list.count).upperBound - 1
    return .after(lastOfBranch, levelsUp: tree.depth(ofRow: lastOfBranch) - depth)
  }
}
