import DragKitGeometry
import DragKitViews
import Foundation

/// What a view decides about the look of its text.
package struct TextAppearance: Equatable {
  package var font: UIFont
  package var color = UIColor.label
  package var alignment = NSTextAlignment.natural
  package var linkColor = UIColor.systemBlue
  package var theme = UIUserInterfaceStyle.light
  /// The width to which lines are wrapped, if they are.
  package var width: CGFloat?
  /// Whether each character is shown as a dot.
  package var isMasked = false

  package init(font: UIFont) { self.font = font }

  /// The style that text inherits.
  package var base: TextStyle { TextStyle(font: font, color: color, alignment: alignment) }

  package func resolve(_ color: UIColor) -> RGBA { color.cgColor.resolved(for: theme) }
}
