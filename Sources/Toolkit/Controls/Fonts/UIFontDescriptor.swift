import DragKitViews
import Foundation

/// Describes a font, so that its bold or italic relative can be asked for.
///
///     let bold = font.fontDescriptor.withSymbolicTraits(.traitBold).map { UIFont(descriptor: $0, size: 0) }
public final class UIFontDescriptor: NSObject, Sendable {
  /// The ways in which a font differs from the plain one of its family.
  public struct SymbolicTraits: OptionSet, Sendable {
    public let rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// It slants.
    public static let traitItalic = Self(rawValue: 1 << 0)
    /// It is semibold or heavier.
    public static let traitBold = Self(rawValue: 1 << 1)
  }

  fileprivate let font: UIFont

  fileprivate init(_ font: UIFont) { self.font = font }

  /// The font's traits.
  public var symbolicTraits: SymbolicTraits {
    let weight: SymbolicTraits = font.isBold ? .traitBold : []
    return weight.union(font.isItalic ? .traitItalic : [])
  }

  /// Describes the font of the same family and size that has just these traits.
  public func withSymbolicTraits(_ symbolicTraits: SymbolicTraits) -> UIFontDescriptor? {
    let weighted = font.bold(symbolicTraits.contains(.traitBold))
    return UIFontDescriptor(weighted.with(isItalic: symbolicTraits.contains(.traitItalic)))
  }
}

extension UIFont {
  /// Creates the font that is described, in a size, or in its own for zero.
  public convenience init(descriptor: UIFontDescriptor, size pointSize: CGFloat) {
    let font = descriptor.font
    self.init(
      family: font.familyName, size: pointSize > 0 ? pointSize : font.pointSize, weight: font.weight,
      isItalic: font.isItalic)
  }

  /// What describes this font.
  public var fontDescriptor: UIFontDescriptor { UIFontDescriptor(self) }

  package var isBold: Bool { weight.rawValue >= Weight.semibold.rawValue }

  package func bold(_ isWanted: Bool) -> UIFont {
    isWanted == isBold ? self : with(weight: isWanted ? .bold : .regular)
  }
}
