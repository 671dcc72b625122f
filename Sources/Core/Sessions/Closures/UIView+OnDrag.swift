// Unlike `draggable`, each of these adds one more interaction, and returns it so that it can be removed.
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
    enable(ClosureDragInteraction(.init(values: { providers().map { DraggedValue($0) { $0 } } })))
  }
}
