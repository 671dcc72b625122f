import DragKitItems
import DragKitViews

extension UIView {
  /// Makes the view draggable. Calling this again replaces the earlier call.
  ///
  ///     tile.draggable(note)
  ///     tile.draggable(note, allowsMove: true, onEnd: { if $0 == .move { store.remove(note) } })
  ///
  /// The view keeps the closures, and `payload` is one. A value that comes from the view or its owner belongs in
  /// the form that takes a closure, which can capture them weakly.
  ///
  /// - Parameters:
  ///   - payload: The value, which is worked out as a drag starts.
  ///   - allowsMove: Whether a destination in this app may move the value. Other programs only ever copy.
  ///   - preview: Returns what follows the pointer, in place of the view's own look. It need not be on screen.
  ///   - onEnd: Is told how the drag ended, once its destination has the value. After `.move`, remove yours.
  /// - Returns: The view.
  @discardableResult
  public func draggable<T: Transferable>(
    _ payload: @autoclosure @escaping () -> T, allowsMove: Bool = false, preview: (() -> UIView?)? = nil,
    onEnd: ((UIDropOperation) -> Void)? = nil
  ) -> Self {
    draggable(allowsMove: allowsMove, { [payload()] }, preview: preview, onEnd: onEnd)
  }

  /// Makes the view draggable as the value that a closure returns, which is `nil` for no drag.
  ///
  ///     label.draggable { [weak label] in label?.text }
  ///
  /// See ``draggable(_:allowsMove:preview:onEnd:)``.
  @discardableResult
  public func draggable<T: Transferable>(
    allowsMove: Bool = false, _ payload: @escaping () -> T?, preview: (() -> UIView?)? = nil,
    onEnd: ((UIDropOperation) -> Void)? = nil
  ) -> Self {
    draggable(allowsMove: allowsMove, { payload().map { [$0] } ?? [] }, preview: preview, onEnd: onEnd)
  }

  /// Makes the view draggable, with an item for each value that a closure returns.
  ///
  /// See ``draggable(_:allowsMove:preview:onEnd:)``.
  @discardableResult
  public func draggable<T: Transferable>(
    allowsMove: Bool = false, _ payloads: @escaping () -> [T], preview: (() -> UIView?)? = nil,
    onEnd: ((UIDropOperation) -> Void)? = nil
  ) -> Self {
    let values = {
      let plan = T.transferPlan
      return payloads().map { DraggedValue($0, in: plan.makeProvider) }
    }
    let closures = ClosureSource.Closures(
      values: values, allowsMove: allowsMove, preview: preview, onEnd: onEnd)
    if let earlier = interaction(ClosureDragInteraction.self) {
      earlier.source.closures = closures
    } else {
      enable(ClosureDragInteraction(closures))
    }
    return self
  }

  /// Adds an interaction to a view that may so far have taken no input, as a label does not.
  func enable(_ interaction: some UIInteraction) {
    isUserInteractionEnabled = true
    addInteraction(interaction)
  }
}
