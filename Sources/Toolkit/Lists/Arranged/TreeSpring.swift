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
    private weak var list: ArrangedList?

    init(list: ArrangedList) { self.list = list }

    func shouldAllow(_: UISpringLoadedInteraction, with context: any UISpringLoadedInteractionContext) -> Bool
    {
      // The keys stop at every folder for as long as it takes to hear its name.
      guard let list, let tree = list.rows.tree, case .inside(let row) = list.dropping.aim,
        list.dropping.keyboardPosition == nil
      else { return false }
      if (context.targetItem as? Target)?.row != row { context.targetItem = Target(list.rows.follow([row])) }
      context.targetView = nil
      return tree.canHaveChildren(row) && !tree.isExpanded(row)
    }
  }

  init(list: ArrangedList) {
    super.init(interactionBehavior: OverClosedRows(list: list), interactionEffect: nil) {
      [weak list] _, context in
      guard let row = (context.targetItem as? Target)?.row else { return }
      list?.rows.tree?.expand(row)
      list?.rows.rowsDidChange()
    }
    attractsDrags = false
  }
}
