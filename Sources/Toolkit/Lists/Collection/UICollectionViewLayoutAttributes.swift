import DragKitGeometry
import DragKitRows
import Foundation

/// Where a layout puts one item or supplementary view, and how it looks there.
@preconcurrency @MainActor
open class UICollectionViewLayoutAttributes: NSObject, @preconcurrency NSCopying {
  /// The item or supplementary view that these are for.
  open var indexPath = IndexPath(item: 0, section: 0)
  /// Its place in the collection's contents.
  open var frame = CGRect.zero
  /// A transform about its middle.
  open var transform = CGAffineTransform.identity
  /// How opaque it is.
  open var alpha: CGFloat = 1
  /// Those with a higher number are in front.
  open var zIndex = 0
  /// Whether it is left out.
  open var isHidden = false
  /// The kind of supplementary view, or `nil` for a cell.
  public private(set) var representedElementKind: String?

  /// Whether these are for a cell or a supplementary view.
  public var representedElementCategory: UICollectionView.ElementCategory {
    representedElementKind == nil ? .cell : .supplementaryView
  }

  /// The middle of the frame.
  open var center: CGPoint {
    get { frame.center }
    set { frame = CGRect(center: newValue, size: size) }
  }

  /// The size of the frame, which changes about its middle.
  open var size: CGSize {
    get { frame.size }
    set { frame = CGRect(center: center, size: newValue) }
  }

  /// Creates the attributes of a cell.
  public convenience init(forCellWith indexPath: IndexPath) {
    self.init()
    self.indexPath = indexPath
  }

  /// Creates the attributes of a header, a footer or the like.
  public convenience init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
    self.init(forCellWith: indexPath)
    representedElementKind = elementKind
  }

  open func copy(with zone: NSZone? = nil) -> Any {
    let copy = UICollectionViewLayoutAttributes(forCellWith: indexPath)
    copy.representedElementKind = representedElementKind
    copy.frame = frame
    copy.transform = transform
    copy.alpha = alpha
    copy.zIndex = zIndex
    copy.isHidden = isHidden
    return copy
  }
}

extension UICollectionView {
  /// What a layout's attributes can be for.
  public enum ElementCategory: UInt, Sendable {
    case cell, supplementaryView, decorationView
  }
}
