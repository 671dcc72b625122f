import DragKitViews

/// What a drop does, as SwiftUI names it.
public enum DropOperation: Hashable, Sendable {
  /// Nothing.
  case cancel
  /// Nothing, and the place shows that it refuses the drag.
  case forbidden
  case copy
  case move
  /// A file manager links to the files. Within the app it is a copy.
  case alias

  /// Several operations.
  public struct Set: OptionSet, Hashable, Sendable {
    /// The destination gets a copy.
    public static let copy = Set(rawValue: 1)
    /// The items leave their source.
    public static let move = Set(rawValue: 2)
    /// A file manager links to the files.
    public static let alias = Set(rawValue: 4)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Creates the operation that the user asks for by holding some keys, or none.
    package init(askedForBy keys: UIKeyModifierFlags) {
      self =
        switch (keys.contains(.control), keys.contains(.shift)) {
        case (true, true): .alias
        case (true, false): .copy
        case (false, true): .move
        case (false, false): []
        }
    }
  }

  package init(_ operation: UIDropOperation) {
    self =
      switch operation {
      case .cancel: .cancel
      case .forbidden: .forbidden
      case .copy: .copy
      case .move: .move
      }
  }
}

extension UIDropOperation {
  init(_ operation: DropOperation) {
    self =
      switch operation {
      case .cancel: .cancel
      case .forbidden: .forbidden
      case .copy, .alias: .copy
      case .move: .move
      }
  }
}
