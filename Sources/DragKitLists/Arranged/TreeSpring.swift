/// Expands the row of a tree that a drag rests on.
final class TreeSpring: UISpringLoadedInteraction {
  /// The mark already shows which row that is, so nothing blinks.
  private final class OverClosedRows: NSObject, UISpringLoadedInteractionBehavior {
    private weak var list: ArrangedList?

    init(list: ArrangedList) { self.list = list }

    func shouldAllow(_: UISpringLoadedInteraction, with context: any UISpringLoadedInteractionContext) -> Bool
    {
      guard let list, let tree = list.rows.tree, case .inside(let row) = list.dropping.aim else {
        return false
      }
      context.targetItem = row
      context.targetView = nil
      return tree.canHaveChildren(row) && !tree.isExpanded(row)
    }
  }

  init(list: ArrangedList) {
    super.init(interactionBehavior: OverClosedRows(list: list), interactionEffect: nil) {
      [weak list] _, context in
      guard let row = context.targetItem as? Int else { return }
      list?.rows.tree?.expand(row)
      list?.rows.rowsDidChange()
    }
  }
}
