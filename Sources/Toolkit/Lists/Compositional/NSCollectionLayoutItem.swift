import DragKitGeometry
import DragKitLayout
import DragKitSystem
import Foundation

/// One side of an item or a group.
@preconcurrency @MainActor
public final class NSCollectionLayoutDimension: NSObject {
  enum Kind {
    case fractionalWidth, fractionalHeight, absolute, estimated
  }

  let kind: Kind
  /// The fraction or the number of points.
  public let dimension: CGFloat

  private init(_ kind: Kind, _ dimension: CGFloat) {
    self.kind = kind
    self.dimension = max(0, dimension.bounded)
  }

  /// Returns a fraction of the container's width.
  public class func fractionalWidth(_ fractionalWidth: CGFloat) -> Self {
    Self(.fractionalWidth, fractionalWidth)
  }
  /// Returns a fraction of the container's height.
  public class func fractionalHeight(_ fractionalHeight: CGFloat) -> Self {
    Self(.fractionalHeight, fractionalHeight)
  }
  /// Returns a number of points.
  public class func absolute(_ absoluteDimension: CGFloat) -> Self { Self(.absolute, absoluteDimension) }
  /// Returns a guess at a height, which the cell corrects. An estimated width stays as it is given.
  public class func estimated(_ estimatedDimension: CGFloat) -> Self { Self(.estimated, estimatedDimension) }

  var isFraction: Bool { kind == .fractionalWidth || kind == .fractionalHeight }

  func length(in container: CGSize) -> CGFloat {
    dimension
      * (kind == .fractionalWidth ? container.width : kind == .fractionalHeight ? container.height : 1)
  }
}

/// The size of an item or a group.
@preconcurrency @MainActor
public final class NSCollectionLayoutSize: NSObject {
  /// The width.
  public let widthDimension: NSCollectionLayoutDimension
  /// The height.
  public let heightDimension: NSCollectionLayoutDimension

  /// Creates a size.
  public init(
    widthDimension width: NSCollectionLayoutDimension, heightDimension height: NSCollectionLayoutDimension
  ) {
    widthDimension = width
    heightDimension = height
  }

  func size(in container: CGSize) -> CGSize {
    CGSize(width: widthDimension.length(in: container), height: heightDimension.length(in: container))
  }
}

/// The room between the items of a group.
@preconcurrency @MainActor
public final class NSCollectionLayoutSpacing: NSObject {
  /// The room, or the least of it.
  public let spacing: CGFloat
  /// Whether the room grows to fill the group.
  public let isFlexible: Bool

  private init(_ spacing: CGFloat, isFlexible: Bool) {
    self.spacing = spacing.bounded
    self.isFlexible = isFlexible
  }

  /// Returns just so much room.
  public class func fixed(_ fixedSpacing: CGFloat) -> Self { Self(fixedSpacing, isFlexible: false) }
  /// Returns at least so much room.
  public class func flexible(_ flexibleSpacing: CGFloat) -> Self { Self(flexibleSpacing, isFlexible: true) }
}

/// The place of one cell in a group.
@preconcurrency @MainActor
public class NSCollectionLayoutItem: NSObject {
  /// The size, in the group that holds the item.
  public let layoutSize: NSCollectionLayoutSize
  /// The margins inside that size. Those along an estimated height are ignored.
  public var contentInsets = NSDirectionalEdgeInsets.zero

  /// Creates an item.
  public init(layoutSize: NSCollectionLayoutSize) { self.layoutSize = layoutSize }

  /// Whether the item's height depends neither on its view nor on its group's height.
  var hasOwnHeight: Bool { [.absolute, .fractionalWidth].contains(layoutSize.heightDimension.kind) }
  var isEstimated: Bool { layoutSize.heightDimension.kind == .estimated }

  /// Returns the frames of the cells, when the item is given an area.
  func frames(in area: CGRect) -> [CGRect] { [inner(area)] }

  func inner(_ area: CGRect) -> CGRect {
    let insets = contentInsets.plain
    return area.inset(by: isEstimated ? UIEdgeInsets(left: insets.left, right: insets.right) : insets)
  }
}

/// A side or a corner of a section.
public enum NSRectAlignment: Int, Sendable {
  case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing
}

/// A section's header or footer. It takes the whole width, whatever its size says.
public final class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
  /// The kind by which the view is asked for.
  public let elementKind: String
  /// Where it goes: along the top for a header, and along the bottom for a footer.
  public let alignment: NSRectAlignment
  /// Whether a header stays in sight for as long as its section does.
  public var pinToVisibleBounds = false

  /// Creates a header or a footer.
  public init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment) {
    self.elementKind = elementKind
    self.alignment = alignment
    super.init(layoutSize: layoutSize)
    if !isHeader, !isFooter {
      warn("the boundary item \(elementKind) is left out, since it is neither at the top nor at the bottom")
    }
  }

  var isHeader: Bool { [.top, .topLeading, .topTrailing].contains(alignment) }
  var isFooter: Bool { [.bottom, .bottomLeading, .bottomTrailing].contains(alignment) }
}
