import DragKitGeometry
import Foundation

/// Puts as many items in each line as fit.
open class UICollectionViewFlowLayout: UICollectionViewLayout {
  /// The size of items for which the delegate gives none.
  open var itemSize = CGSize(width: 50, height: 50) { didSet { invalidate(if: itemSize != oldValue) } }
  /// The room between one line and the next.
  open var minimumLineSpacing: CGFloat = 10 { didSet { invalidate(if: minimumLineSpacing != oldValue) } }
  /// The least room between items in a line.
  open var minimumInteritemSpacing: CGFloat = 10 {
    didSet { invalidate(if: minimumInteritemSpacing != oldValue) }
  }
  /// The margins around each section's items.
  open var sectionInset = UIEdgeInsets.zero { didSet { invalidate(if: sectionInset != oldValue) } }
  /// The size of headers. Only the length along the scrolling counts.
  open var headerReferenceSize = CGSize.zero { didSet { invalidate(if: headerReferenceSize != oldValue) } }
  /// The size of footers. Only the length along the scrolling counts.
  open var footerReferenceSize = CGSize.zero { didSet { invalidate(if: footerReferenceSize != oldValue) } }
  /// Whether a header stays in sight for as long as its section does.
  open var sectionHeadersPinToVisibleBounds = false { didSet { invalidateLayout() } }
  /// The way that the collection scrolls.
  open var scrollDirection = UICollectionView.ScrollDirection.vertical {
    didSet { invalidate(if: scrollDirection != oldValue) }
  }

  /// Creates a layout that scrolls vertically.
  public override init() {}

  override var isBuiltIn: Bool { true }

  private func invalidate(if hasChanged: Bool) { if hasChanged { invalidateLayout() } }
}
