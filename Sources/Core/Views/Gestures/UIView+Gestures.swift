extension UIView {
  /// The view's recognisers, in the order added.
  public var gestureRecognizers: [UIGestureRecognizer]? {
    get { recognizers.isEmpty ? nil : recognizers }
    set {
      recognizers.forEach(removeGestureRecognizer)
      newValue?.forEach(addGestureRecognizer)
    }
  }

  /// Adds a recogniser, first taking it off any view that has it.
  public func addGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
    gestureRecognizer.view?.removeGestureRecognizer(gestureRecognizer)
    gestureRecognizer.view = self
    recognizers.append(gestureRecognizer)
  }

  /// Takes a recogniser off the view, if the view has it.
  public func removeGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
    guard gestureRecognizer.view === self else { return }
    gestureRecognizer.cancel()
    gestureRecognizer.view = nil
    recognizers.removeAll { $0 === gestureRecognizer }
  }

  /// Whether the view has a recogniser that may take a moving press from the drag sources around it.
  package var hasPan: Bool { recognizers.contains { $0 is any PanRecognizing && $0.isEnabled } }

  /// The enabled recognisers of this view and those around it, from the inside out, and each view's newest first.
  package var recognizersInReach: [UIGestureRecognizer] {
    ancestry.flatMap { $0.recognizers.reversed() }.filter(\.isEnabled)
  }
}
