/// What removes a drag's items from where they were lifted. Only ``DropTransaction`` tells it to.
///
/// Rows, text and `draggable` each have one. An app's own drag delegate does not, and is told the outcome.
@MainActor
package protocol MoveSource: AnyObject {
  var consent: MoveConsent { get }
  /// Whether the app's taking the items could lose track of them here, as when it rebuilds all its lists.
  var mayBeRebuiltByDrop: Bool { get }

  /// Looks for the items, which a slow drop has given time to change.
  func findItems() -> ItemWhereabouts
  /// Removes the items, and returns whether that could be done.
  func removeItems() -> Bool
}

extension MoveSource {
  package var mayBeRebuiltByDrop: Bool { false }
}

/// Which destinations may move a source's items.
package enum MoveConsent: Comparable {
  case never
  /// Those whose app has asked for a move.
  case onRequest
  /// Those too that move whatever they can, as a list does.
  case always
}

/// What has become of a source's items since they were lifted.
package enum ItemWhereabouts: Comparable {
  /// They can be removed.
  case inPlace
  /// They have changed or gone, so that the drag may have the only ones.
  case gone
  /// They are somewhere that they cannot be removed from, as when another drag has moved them.
  case outOfReach
}

extension UIDragSession {
  /// Has a source remove some of the session's items if they move. Call it as they are lifted.
  package func enlist(_ source: any MoveSource, for items: [UIDragItem]) {
    guard let session = self as? SourceSession else { return }
    if !session.moveSources.contains(where: { $0 === source }) { session.moveSources.append(source) }
    for item in items { item.shared.moveSource = ObjectIdentifier(source) }
  }
}
