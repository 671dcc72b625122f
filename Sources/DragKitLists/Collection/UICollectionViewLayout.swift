/// What places a collection's items. The one kind is ``UICollectionViewFlowLayout``.
@preconcurrency @MainActor
open class UICollectionViewLayout: NSObject {
  /// The collection that has this layout.
  public internal(set) weak var collectionView: UICollectionView?

  /// Not public, so that a layout of another kind fails to compile and is never silently ignored.
  init(ofKnownKind: Void) {}

  /// Is called before the collection asks for its sizes afresh.
  open func prepare() {}

  /// Has the collection ask for its sizes again.
  open func invalidateLayout() { collectionView?.engine.invalidateSizes() }
}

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
  /// The way that the collection scrolls.
  open var scrollDirection = UICollectionView.ScrollDirection.vertical {
    didSet { invalidate(if: scrollDirection != oldValue) }
  }

  /// Creates a layout that scrolls vertically.
  public init() { super.init(ofKnownKind: ()) }

  private func invalidate(if hasChanged: Bool) { if hasChanged { invalidateLayout() } }
}
