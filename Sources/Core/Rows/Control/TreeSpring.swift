import DragKitSessions
import Foundation

/// Expands the row of a tree that the pointer's drag rests on.
final class TreeSpring: UISpringLoadedInteraction {
  /// The row that is rested on, wherever it has got to.
  private final class Target: NSObject {
    let follower: () -> [Int]?

    init(_ follower: @escaping () -> [Int]?) { self.follower = follower }

    var row: Int? { follower()?.first }
  }

  /// The mark already shows which row that is, so nothing blinks.
  private final class OverClosedRows: NSObject, UISpringLoadedInteractionBehavior {
    private weak var dropping: RowDropController?

    init(following dropping: RowDropController) { self.dropping = dropping }

    func shouldAllow(_: UISpringLoadedInteraction, with context: any UISpringLoadedInteractionContext) -> Bool
    {
      // The keys stop at every folder for as long as it takes to hear its name.
      guard let dropping, dropping.steering == nil, case .inside(let row) = dropping.plan?.aim else {
        return false
      }
      let rows = dropping.container.rows
      guard let tree = rows.tree else { return false }
      if (context.targetItem as? Target)?.row != row { context.targetItem = Target(rows.follow([row])) }
      context.targetView = nil
      return tree.canHaveChildren(row) && !tree.isExpanded(row)
    }
  }

  init(following dropping: RowDropController) {
    super.init(interactionBehavior: OverClosedRows(following: dropping), interactionEffect: nil) {
      [weak dropping] _, context in
      guard let rows = dropping?.container.rows, let row = (context.targetItem as? Target)?.row else {
        return
      }
      rows.tree?.expand(row)
      rows.rowsDidChange()
    }
    attractsDrags = false
  }
}
