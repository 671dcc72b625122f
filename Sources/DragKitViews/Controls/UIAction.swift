/// A closure for a control to call.
@preconcurrency @MainActor
public final class UIAction: NSObject {
  /// The title that a button made from the action takes.
  public let title: String
  /// The image that a button made from the action takes.
  public let image: UIImage?
  /// The control that is calling the action, during the call.
  public private(set) var sender: Any?
  private let handler: @MainActor (UIAction) -> Void

  /// Creates an action that calls a closure.
  public init(title: String = "", image: UIImage? = nil, handler: @escaping @MainActor (UIAction) -> Void) {
    self.title = title
    self.image = image
    self.handler = handler
  }

  func perform(from sender: UIControl) {
    self.sender = sender
    defer { self.sender = nil }
    handler(self)
  }
}
