import DragKitViews
import Foundation

/// A view that turns clicks into actions.
open class UIControl: UIView {
  /// What can happen to a control.
  public struct Event: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The button went down on the control.
    public static let touchDown = Self(rawValue: 1 << 0)
    /// The button came up on the control.
    public static let touchUpInside = Self(rawValue: 1 << 6)
    /// The button came up somewhere else.
    public static let touchUpOutside = Self(rawValue: 1 << 7)
    /// The press became a drag or a scroll.
    public static let touchCancel = Self(rawValue: 1 << 8)
    /// The control's value was changed.
    public static let valueChanged = Self(rawValue: 1 << 12)
    /// The control's main purpose was carried out, by whatever means.
    public static let primaryActionTriggered = Self(rawValue: 1 << 13)
    /// A text field became first responder.
    public static let editingDidBegin = Self(rawValue: 1 << 16)
    /// The user changed a text field's text.
    public static let editingChanged = Self(rawValue: 1 << 17)
    /// A text field stopped being first responder.
    public static let editingDidEnd = Self(rawValue: 1 << 18)
    /// Return was pressed in a text field.
    public static let editingDidEndOnExit = Self(rawValue: 1 << 19)
    /// Anything.
    public static let allEvents = Self(rawValue: .max)
  }

  /// What a control is doing.
  public struct State: OptionSet, Hashable, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Enabled, and neither pressed nor selected.
    public static let normal: Self = []
    /// Being pressed.
    public static let highlighted = Self(rawValue: 1 << 0)
    /// Not enabled.
    public static let disabled = Self(rawValue: 1 << 1)
    /// Selected by the app.
    public static let selected = Self(rawValue: 1 << 2)
  }

  /// Whether the control responds.
  open var isEnabled = true { didSet { stateDidChange() } }
  /// Whether the control shows its selected state.
  open var isSelected = false { didSet { stateDidChange() } }
  /// Whether the button is down over the control.
  open var isHighlighted = false { didSet { stateDidChange() } }
  private var actions: [(action: UIAction, events: Event)] = []
  private var targets: [(pair: TargetAction, events: Event)] = []

  /// What the control is doing now.
  public var state: State {
    (isHighlighted ? State.highlighted : []).union(isEnabled ? [] : .disabled).union(
      isSelected ? .selected : [])
  }

  /// Has an action called for any of these events.
  public func addAction(_ action: UIAction, for controlEvents: Event) {
    actions.append((action, controlEvents))
  }

  /// Stops an action being called for these events.
  public func removeAction(_ action: UIAction, for controlEvents: Event) {
    for index in actions.indices where actions[index].action === action {
      actions[index].events.subtract(controlEvents)
    }
    actions.removeAll { $0.events.isEmpty }
  }

  /// Has a target's method called for any of these events. With `nil`, the first responder that has it is called.
  open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
    if target != nil { removeTarget(target, action: action, for: controlEvents) }
    targets.append((TargetAction(target, action), controlEvents))
  }

  /// Stops a method being called for these events. `nil` stands for any target, or any method.
  open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
    for index in targets.indices where targets[index].pair.matches(target, action) {
      targets[index].events.subtract(controlEvents)
    }
    targets.removeAll { $0.events.isEmpty }
  }

  /// Calls the actions for any of these events.
  open func sendActions(for controlEvents: Event) {
    for (action, events) in actions where !events.isDisjoint(with: controlEvents) {
      action.perform(from: self)
    }
    for (pair, events) in targets where !events.isDisjoint(with: controlEvents) {
      pair.send(from: self, startingAt: self)
    }
  }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard isEnabled else { return }
    isHighlighted = true
    sendActions(for: .touchDown)
  }

  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    isHighlighted = isEnabled && touches.contains { bounds.contains($0.location(in: self)) }
  }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard isEnabled else { return }
    isHighlighted = false
    if touches.contains(where: { bounds.contains($0.location(in: self)) }) {
      activate()
    } else {
      sendActions(for: .touchUpOutside)
    }
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    isHighlighted = false
    if isEnabled { sendActions(for: .touchCancel) }
  }

  /// Does what a click does.
  package func activate() { sendActions(for: [.touchUpInside, .primaryActionTriggered]) }

  func stateDidChange() {}
}

extension UIControl: ControlView, PlainHitTesting {
  package static var plainClasses: [AnyClass] { [UIControl.self, UIButton.self] }
}
