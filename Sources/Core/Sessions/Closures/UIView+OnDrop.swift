extension UIView {
  /// Makes the view take drops and pastes of a type, except those that come from the view itself.
  ///
  /// Unlike `dropDestination`, each call adds one more interaction.
  ///
  /// - Parameters:
  ///   - type: The type of the values.
  ///   - perform: Is given the values that loaded, in order, and where in the view they were dropped. It is
  ///     not called if there are none.
  ///   - onHover: Is told when a drag that has such values comes over the view, and when it is gone.
  ///   - onError: Is told of each item that failed to load. By default that goes to standard error.
  /// - Returns: The interaction that was added, which keeps the closures.
  @discardableResult
  public func onDrop<Value: DragValue>(
    of type: Value.Type, perform: @escaping (_ values: [Value], _ location: CGPoint) -> Void,
    onHover: ((_ isOver: Bool) -> Void)? = nil, onError: ((any Error) -> Void)? = nil
  ) -> UIDropInteraction {
    onDrop(Value.dragCoding, perform: perform, onHover: onHover, onError: onError)
  }

  /// Makes the view take values that were dragged in JSON under a type.
  ///
  /// The closures are those of ``onDrop(of:perform:onHover:onError:)``.
  @discardableResult
  public func onDrop<Value: Codable & Sendable>(
    of _: Value.Type, as type: UTType, perform: @escaping (_ values: [Value], _ location: CGPoint) -> Void,
    onHover: ((_ isOver: Bool) -> Void)? = nil, onError: ((any Error) -> Void)? = nil
  ) -> UIDropInteraction {
    onDrop(.json(type), perform: perform, onHover: onHover, onError: onError)
  }

  private func onDrop<Value>(
    _ coding: DragCoding<Value>, perform: @escaping ([Value], CGPoint) -> Void, onHover: ((Bool) -> Void)?,
    onError: ((any Error) -> Void)?
  ) -> UIDropInteraction {
    let action = { (values: [Value], location: CGPoint) in
      perform(values, location)
      return true
    }
    return enable(
      ClosureDropInteraction(.init(coding: coding, action: action, isTargeted: onHover, onError: onError)))
  }
}
