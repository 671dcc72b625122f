/// A selector and the object to call it on, which is held weakly.
@MainActor
package struct TargetAction {
  package private(set) weak var target: AnyObject?
  package let action: Selector
  private let hadTarget: Bool

  package init(_ target: Any?, _ action: Selector) {
    self.target = target.map { $0 as AnyObject }
    self.action = action
    hadTarget = target != nil
  }

  /// Makes the call. With no target it goes to the first responder or, failing that, up the chain from `origin`.
  package func send(from sender: Any?, startingAt origin: UIResponder?) {
    if hadTarget || action.applies(to: nil) {
      if target != nil || !hadTarget { action.call(on: target, sender: sender) }
      return
    }
    let starts = [(origin as? UIView)?.window?.firstResponder, origin].compactMap(\.self)
    guard let responder = starts.lazy.flatMap(\.chain).first(where: action.applies) else { return }
    action.call(on: responder, sender: sender)
  }

  /// Returns whether this is the given pair, in which `nil` stands for any.
  package func matches(_ target: Any?, _ action: Selector?) -> Bool {
    (target.map { $0 as AnyObject === self.target } ?? true) && (action ?? self.action) == self.action
  }
}
