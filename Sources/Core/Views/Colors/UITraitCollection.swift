import Foundation

/// The light or the dark theme.
public enum UIUserInterfaceStyle: Int, Sendable {
  case unspecified, light, dark
}

/// What a window's surroundings ask of its views.
public struct UITraitCollection: Hashable, Sendable {
  /// Whether the theme is light or dark.
  public package(set) var userInterfaceStyle: UIUserInterfaceStyle
  /// How many pixels there are to a point.
  public package(set) var displayScale: CGFloat

  /// Creates the traits of a theme.
  public init(userInterfaceStyle: UIUserInterfaceStyle) { self.init(style: userInterfaceStyle, scale: 1) }

  package init(style: UIUserInterfaceStyle, scale: CGFloat) {
    userInterfaceStyle = style
    displayScale = scale
  }
}
