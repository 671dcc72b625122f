// Each of these adds an ordinary interaction, which keeps its closure, and turns on `isUserInteractionEnabled`.
extension UIView {
  /// Makes the view draggable. `value` is called as a drag starts, and may return `nil` for no drag.
  ///
  ///     label.onDrag { "Hello" }
  @discardableResult
  public func onDrag<Value: DragValue>(_ value: @escaping () -> Value?) -> UIDragInteraction {
    onDrag { value().map { [$0] } ?? [] }
  }

  /// Makes the view draggable, with an item for each value.
  @discardableResult
  public func onDrag<Value: DragValue>(_ values: @escaping () -> [Value]) -> UIDragInteraction {
    onDrag { values().map(Value.dragCoding.makeProvider) }
  }

  /// Makes the view draggable as a value in JSON, under a type.
  @discardableResult
  public func onDrag<Value: Codable & Sendable>(as type: UTType, _ value: @escaping () -> Value?)
    -> UIDragInteraction
  {
    onDrag { value().map { [DragCoding.json(type).makeProvider($0)] } ?? [] }
  }

  /// Makes the view draggable, with an item for each provider.
  @discardableResult
  public func onDrag(_ providers: @escaping () -> [NSItemProvider]) -> UIDragInteraction {
    let interaction = ClosureDragInteraction(source: ClosureSource(providers))
    isUserInteractionEnabled = true
    addInteraction(interaction)
    return interaction
  }
}

private final class ClosureDragInteraction: UIDragInteraction {
  private let source: ClosureSource

  init(source: ClosureSource) {
    self.source = source
    super.init(delegate: source)
  }
}

private final class ClosureSource: NSObject, UIDragInteractionDelegate {
  private let providers: () -> [NSItemProvider]

  init(_ providers: @escaping () -> [NSItemProvider]) { self.providers = providers }

  func dragInteraction(_: UIDragInteraction, itemsForBeginning _: any UIDragSession) -> [UIDragItem] {
    providers().map(UIDragItem.init)
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, itemsForAddingTo session: any UIDragSession, withTouchAt _: CGPoint
  ) -> [UIDragItem] {
    session.hasItems(from: interaction.view) ? [] : providers().map(UIDragItem.init)
  }
}

extension UIDragSession {
  /// Returns whether a view has given the session any of its items.
  func hasItems(from view: UIView?) -> Bool {
    (self as? DragSession)?.sources.contains { $0.view === view } == true
  }
}
