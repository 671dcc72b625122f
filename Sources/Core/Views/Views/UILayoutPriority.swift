/// How much a constraint matters, up to 1,000, at which it must hold. Lower ones never outweigh it together.
public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
  public let rawValue: Float
  public init(rawValue: Float) { self.rawValue = rawValue }
  /// Creates a priority of a number.
  public init(_ rawValue: Float) { self.rawValue = rawValue }

  /// It must hold.
  public static let required = Self(1000)
  /// That with which a view resists being made smaller than its contents.
  public static let defaultHigh = Self(750)
  /// That with which a view resists being made larger than its contents.
  public static let defaultLow = Self(250)
  /// That of the target size in `systemLayoutSizeFitting`.
  public static let fittingSizeLevel = Self(50)

  public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
  /// Returns a higher priority.
  public static func + (priority: Self, step: Float) -> Self { Self(priority.rawValue + step) }
  /// Returns a lower priority.
  public static func - (priority: Self, step: Float) -> Self { Self(priority.rawValue - step) }
}
