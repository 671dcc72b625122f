import DragKitItems

/// A value that an app has given for a drag, and the item that carries it.
package struct DraggedValue {
  package let value: Any
  package let provider: NSItemProvider

  package init<Value>(_ value: Value, in makeProvider: (Value) -> NSItemProvider) {
    self.value = value
    provider = makeProvider(value)
  }

  @MainActor package func makeItem() -> UIDragItem {
    let item = UIDragItem(itemProvider: provider)
    item.identifier = (value as? any Identifiable)?.erasedID
    return item
  }
}

extension Identifiable {
  fileprivate var erasedID: AnyHashable { id }
}

/// The values that one session has taken from a `draggable` view.
final class ValueDrag: MoveSource {
  let consent: MoveConsent
  let values: [Any]
  private var onEnd: ((UIDropOperation) -> Void)?
  private let didMove: (ValueDrag) -> Void
  private var whereabouts = ItemWhereabouts.inPlace

  /// Creates a drag that calls `didMove` when its values have moved.
  init(
    of values: [Any], allowsMove: Bool, onEnd: ((UIDropOperation) -> Void)?,
    didMove: @escaping (ValueDrag) -> Void
  ) {
    self.values = values
    self.didMove = didMove
    self.onEnd = onEnd
    consent = allowsMove ? .always : .never
  }

  func findItems() -> ItemWhereabouts { whereabouts }

  func removeItems() -> Bool {
    didMove(self)
    end(with: .move)
    return true
  }

  /// Tells the app how the drag ended, unless it has been told.
  func end(with outcome: UIDropOperation) { onEnd.take()?(outcome) }

  /// Is told that another drag from the same view has moved its values. Those that cannot be compared may be these.
  func noteMove(of other: ValueDrag) {
    let moved = Set(other.values.map(Fingerprint.init))
    if values.contains(where: { moved.contains(Fingerprint(of: $0)) }) { whereabouts = .outOfReach }
  }
}
