import DragKitItems
import DragKitViews
import Foundation

extension UIView {
  /// Makes the view take drops and pastes of a type, except those that come from the view itself.
  ///
  ///     well.dropDestination(for: UIImage.self) { [weak well] images, _ in
  ///       well?.image = images.first
  ///       return true
  ///     }
  ///
  /// Calling this again for the same type replaces the earlier call, even in mid-drag. Among destinations for
  /// different types, the first that can load any item takes the drag.
  ///
  /// - Parameters:
  ///   - payloadType: The type of the values.
  ///   - isEnabled: Whether drops are taken for now.
  ///   - prefersMove: Whether values from this app are moved, if their source allows that and they arrive whole.
  ///     Otherwise they are copied. With Ctrl the user asks for a copy, and with Shift for a move.
  ///   - action: Is given the values that loaded, in order, and where in the view they were dropped, and returns
  ///     whether it took them. It is not called if there are none.
  ///   - isTargeted: Is told when a drag that has such values comes over the view, and when it is gone.
  ///   - onHover: Is told where in the view such a drag is, at each move.
  ///   - onError: Is told of each item that failed to load. By default that goes to standard error.
  /// - Returns: The view.
  @discardableResult
  public func dropDestination<T: Transferable>(
    for payloadType: T.Type = T.self, isEnabled: Bool = true, prefersMove: Bool = false,
    action: @escaping (_ items: [T], _ location: CGPoint) -> Bool,
    isTargeted: @escaping (Bool) -> Void = { _ in }, onHover: ((_ location: CGPoint) -> Void)? = nil,
    onError: ((any Error) -> Void)? = nil
  ) -> Self {
    takeDrops(
      ClosureDestination<T>.Closures(
        isEnabled: isEnabled, prefersMove: prefersMove, action: { action($0, $1.location) },
        isTargeted: isTargeted, onHover: onHover, onError: onError))
    return self
  }

  /// Makes the view take the drops of a type that no list inside it takes.
  package func takeDrops<T: Transferable>(
    beside lists: any ServedLists, isEnabled: Bool, action: @escaping ([T], DropSession) -> Void,
    onError: ((any Error) -> Void)?
  ) {
    takeDrops(
      ClosureDestination<T>.Closures(
        isEnabled: isEnabled, prefersMove: false, lists: lists,
        action: { values, session in
          action(values, session)
          return true
        }, onError: onError))
  }

  private func takeDrops<T>(_ closures: ClosureDestination<T>.Closures) {
    guard let earlier = interaction(ClosureDropInteraction<T>.self) else {
      return enable(ClosureDropInteraction(closures))
    }
    let wasEnabled = exchange(&earlier.destination.closures, with: closures).isEnabled
    if wasEnabled != closures.isEnabled { earlier.reconsiderDrags() }
  }
}
