import DragKitLists
import DragKitViews
import Foundation

/// A nib of an app that is built from an Xcode project.
@preconcurrency @MainActor
public final class UINib: NSObject {
  /// Names an option for loading. There are none here.
  public enum OptionsKey: Hashable, Sendable {}

  /// Makes a nib's top objects, as the Xcode tool has compiled it.
  @_spi(Xcode) public typealias Design = @MainActor (NibLoader) -> [AnyObject]

  /// The app's nibs, by name.
  @_spi(Xcode) public static var designs: [String: Design] = [:]

  /// The name that a nib has for its owner.
  private static let ownerID = "-1"

  private let name: String

  /// Finds a nib by its file's name, without the extension.
  public init(nibName name: String, bundle bundleOrNil: Bundle?) { self.name = name }

  /// Makes the nib's objects, connects them to an owner, and returns those at its top.
  @discardableResult
  public func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [OptionsKey: Any]? = nil) -> [Any]
  {
    guard let design = Self.designs[name] else { preconditionFailure("The app has no nib named \(name).") }
    let loader = NibLoader()
    loader.name(Self.ownerID, ownerOrNil.map { $0 as AnyObject })
    let objects = design(loader)
    loader.wake()
    return objects
  }

  /// Returns the nib that a controller names, or else the one that is named after its class.
  static func designed(for controller: UIViewController) -> UINib? {
    let className = "\(type(of: controller))"
    let shortName =
      className.hasSuffix("ViewController") ? String(className.dropLast("Controller".count)) : className
    let names = controller.nibName.map { [$0] } ?? [shortName, className]
    return names.first(where: designs.keys.contains).map { UINib(nibName: $0, bundle: nil) }
  }

  /// Returns a closure that makes the nib's view for a list.
  fileprivate func maker<View: UIView>() -> () -> View {
    { [self] in
      guard let view = instantiate(withOwner: nil).lazy.compactMap({ $0 as? View }).first else {
        preconditionFailure("The nib \(name) has no \(View.self) at its top.")
      }
      return view
    }
  }
}

extension Bundle {
  /// Makes a nib's objects, connects them to an owner, and returns those at its top.
  @discardableResult @preconcurrency @MainActor
  public func loadNibNamed(_ name: String, owner: Any?, options: [UINib.OptionsKey: Any]? = nil) -> [Any]? {
    UINib(nibName: name, bundle: self).instantiate(withOwner: owner)
  }
}

extension UITableView {
  /// Has the table make cells from a nib.
  public func register(_ nib: UINib, forCellReuseIdentifier identifier: String) {
    register(identifier, maker: nib.maker())
  }

  /// Has the table make headers and footers from a nib.
  public func register(_ nib: UINib, forHeaderFooterViewReuseIdentifier identifier: String) {
    registerHeaderFooter(identifier, maker: nib.maker())
  }
}

extension UICollectionView {
  /// Has the collection make cells from a nib.
  public func register(_ nib: UINib, forCellWithReuseIdentifier identifier: String) {
    register(identifier, kind: nil, maker: nib.maker())
  }

  /// Has the collection make supplementary views of a kind from a nib.
  public func register(
    _ nib: UINib, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
  ) {
    register(identifier, kind: kind, maker: nib.maker())
  }
}
