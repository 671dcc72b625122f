/// What places a collection's items. The one kind is ``UICollectionViewFlowLayout``.
@preconcurrency @MainActor
open class UICollectionViewLayout: NSObject {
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
  open var itemSize = CGSize(width: 50, height: 50) { didSet { invalidate(if: itemSize != oldValue) } }
  open var minimumLineSpacing: CGFloat = 10 { didSet { invalidate(if: minimumLineSpacing != oldValue) } }
  open var minimumInteritemSpacing: CGFloat = 10 {
    didSet { invalidate(if: minimumInteritemSpacing != oldValue) }
  }
  open var sectionInset = UIEdgeInsets.zero { didSet { invalidate(if: sectionInset != oldValue) } }
  open var headerReferenceSize = CGSize.zero { didSet { invalidate(if: headerReferenceSize != oldValue) } }
  open var footerReferenceSize = CGSize.zero { didSet { invalidate(if: footerReferenceSize != oldValue) } }
  open var scrollDirection = UICollectionView.ScrollDirection.vertical {
    didSet { invalidate(if: scrollDirection != oldValue) }
  }

  public init() { super.init(ofKnownKind: ()) }

  private func invalidate(if hasChanged: Bool) { if hasChanged { invalidateLayout() } }
}
