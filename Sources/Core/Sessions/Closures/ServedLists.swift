import DragKitViews

/// The lists inside a view, which take between their rows the drops that its `dropDestination` is there for.
@MainActor
package protocol ServedLists {
  /// Whether the view has any such list now.
  var areThere: Bool { get }

  /// Returns whether a session has rows that one of the lists would move, had they not missed it.
  func wouldReorder(_ session: any UIDropSession) -> Bool
}

extension UIView {
  /// What each of the view's destinations that takes drops for now has for its lists.
  package var servedLists: [any ServedLists] {
    interactions.compactMap { ($0 as? UIDropInteraction)?.servedLists }
  }
}
