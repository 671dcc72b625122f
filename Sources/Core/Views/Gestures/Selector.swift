import Foundation

/// What a control or a gesture calls on its target.
///
/// Linux has no `#selector`. A selector is made from a method, which is what the Xcode tool writes in its place, or
/// from a closure, which needs no target:
///
///     button.addTarget(self, action: Selector("clear", BoardController.clear), for: .touchUpInside)
///     view.addGestureRecognizer(UITapGestureRecognizer(target: nil, action: Selector { _ in board.clear() }))
public struct Selector: Hashable, CustomStringConvertible, @unchecked Sendable {
  // It is Sendable since its closures are only ever called on the main actor.
  private typealias Call = @MainActor (_ arguments: [Any?]) -> Void

  /// The method's name, with its labels if they were given.
  public let description: String
  /// Returns the call to make on an object, or `nil` if that has no such method.
  private let bind: (Any?) -> Call?

  /// Creates a selector that gives a closure the sender, whatever the target is.
  public init(_ handler: @escaping @MainActor (_ sender: Any?) -> Void) {
    description = UUID().uuidString
    bind = { _ in { handler($0[0]) } }
  }

  /// Creates a selector for a method with no parameters.
  @preconcurrency
  public init<Target, Result>(_ name: String, _ method: @escaping (Target) -> @MainActor () -> Result) {
    self.init(name, method) { bound in { _ in _ = bound() } }
  }

  /// Creates a selector for a method that takes the sender.
  @preconcurrency
  public init<Target, Sender, Result>(
    _ name: String, _ method: @escaping (Target) -> @MainActor (Sender) -> Result
  ) {
    self.init(name, method) { bound in { _ = bound(Self.pass($0[0], to: name)) } }
  }

  /// Creates a selector for a method that takes the sender and an event.
  @preconcurrency
  public init<Target, Sender, Event, Result>(
    _ name: String, _ method: @escaping (Target) -> @MainActor (Sender, Event) -> Result
  ) {
    self.init(name, method) { bound in { _ = bound(Self.pass($0[0], to: name), Self.pass($0[1], to: name)) } }
  }

  /// Creates a selector for methods of one name in several classes.
  package init(anyOf selectors: [Selector]) {
    description = selectors.first?.description ?? ""
    bind = { target in selectors.lazy.compactMap { $0.bind(target) }.first { _ in true } }
  }

  private init<Target, Bound>(
    _ name: String, _ method: @escaping (Target) -> Bound, call: @escaping (Bound) -> Call
  ) {
    description = name
    bind = { ($0 as? Target).map(method).map(call) }
  }

  /// A name without labels stands for the same method as that name with them.
  public static func == (left: Selector, right: Selector) -> Bool {
    left.description == right.description || left.baseName == right.description
      || left.description == right.baseName
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(baseName) }

  package func applies(to target: Any?) -> Bool { bind(target) != nil }

  @MainActor package func call(on target: Any?, sender: Any?, event: UIEvent? = nil) {
    guard let call = bind(target) else {
      preconditionFailure("\(target.map { "\(type(of: $0))" } ?? "nil") has no method \(description).")
    }
    call([sender, event ?? UIEvent(modifiers: [])])
  }

  private var baseName: Substring { description.prefix { $0 != "(" } }

  private static func pass<Parameter>(_ argument: Any?, to name: String) -> Parameter {
    // Objective-C passes the sender whatever the type, and apps rely on that being true in `endEditing(_:)`.
    guard let value = argument as? Parameter ?? true as? Parameter else {
      preconditionFailure("\(name) takes a \(Parameter.self), but was sent \(String(describing: argument)).")
    }
    return value
  }
}
