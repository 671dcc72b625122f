import DragKitApp
import DragKitViews
import Foundation

/// A storyboard of an app that is built from an Xcode project.
@preconcurrency @MainActor
public final class UIStoryboard: NSObject, SceneRootSource {
  /// A storyboard as the Xcode tool has compiled it.
  @_spi(Xcode)
  public struct Design {
    /// Makes a scene's controller. A closure that is given makes it in place of its class's `init(coder:)`.
    public typealias Scene = @MainActor (NibLoader, Creator?) -> UIViewController
    /// Makes a controller from a coder.
    public typealias Creator = (NSCoder) -> UIViewController?

    let initial: String?
    /// The controllers' names in the file, by their storyboard identifiers.
    let identifiers: [String: String]
    let scenes: [String: Scene]

    /// Creates a design whose scenes go by their controllers' names in the file.
    public init(initial: String?, identifiers: [String: String], scenes: [String: Scene]) {
      self.initial = initial
      self.identifiers = identifiers
      self.scenes = scenes
    }
  }

  /// The app's storyboards, by name.
  @_spi(Xcode) public static var designs: [String: Design] = [:]

  private let name: String
  private let design: Design

  /// Finds a storyboard by its file's name, without the extension.
  public init(name: String, bundle storyboardBundleOrNil: Bundle?) {
    guard let design = Self.designs[name] else {
      preconditionFailure("The app has no storyboard named \(name).")
    }
    self.name = name
    self.design = design
  }

  /// Makes the controller that the storyboard begins with.
  public func instantiateInitialViewController() -> UIViewController? {
    design.initial.map { instantiate($0) }
  }

  /// Makes that controller through an initializer of the app's choice.
  public func instantiateInitialViewController<Controller: UIViewController>(
    creator: ((NSCoder) -> Controller?)?
  )
    -> Controller?
  {
    design.initial.flatMap { instantiate($0, creator: creator) as? Controller }
  }

  /// Makes the controller that has a storyboard identifier.
  public func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
    instantiateViewController(identifier: identifier)
  }

  /// Makes the controller that has a storyboard identifier, through an initializer of the app's choice.
  public func instantiateViewController<Controller: UIViewController>(
    identifier: String, creator: ((NSCoder) -> Controller?)? = nil
  ) -> Controller {
    guard let id = design.identifiers[identifier] else {
      preconditionFailure("The storyboard \(name) has no controller with the identifier \(identifier).")
    }
    let made = instantiate(id, creator: creator)
    guard let controller = made as? Controller else {
      preconditionFailure(
        "\(identifier) in the storyboard \(name) is a \(type(of: made)), not a \(Controller.self).")
    }
    return controller
  }

  /// Makes the controller that has a name in the file.
  @_spi(Xcode)
  public func instantiate(_ id: String, creator: Design.Creator? = nil) -> UIViewController {
    guard let scene = design.scenes[id] else {
      preconditionFailure("The storyboard \(name) has no scene \(id).")
    }
    let loader = NibLoader()
    let controller = scene(loader, creator)
    controller.screen.storyboard = controller.screen.storyboard ?? self
    loader.wake()
    return controller
  }
}

extension UIViewController {
  /// The storyboard that the controller came from.
  public var storyboard: UIStoryboard? { screen.storyboard }
}
