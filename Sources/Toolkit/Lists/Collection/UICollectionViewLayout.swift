import DragKitGeometry
import DragKitMetadata
import DragKitRows
import Foundation

/// What places a collection's items. For a layout of your own, override ``prepare()``, ``collectionViewContentSize`` and
/// ``layoutAttributesForElements(in:)``.
///
/// During a drop your layout is asked with the counts that the drop would give, in which the gap and each placeholder
/// are items too. `dataSourceIndexPath(forPresentationIndexPath:)` turns such a path into the model's.
@preconcurrency @MainActor
open class UICollectionViewLayout: NSObject {
  /// The collection that has this layout.
  public internal(set) weak var collectionView: UICollectionView?

  /// Creates a layout.
  public override init() {}

  /// Is called before the collection asks for its sizes or attributes afresh.
  open func prepare() {}

  /// Has the collection ask again. It is also called ahead of each ``prepare()`` of a layout of your own.
  open func invalidateLayout() {
    if collectionView?.presentation == nil { collectionView?.engine.invalidateSizes() }
  }

  /// The size of all that is in the collection.
  open var collectionViewContentSize: CGSize { stacked?.contentSize ?? .zero }

  /// Returns the attributes of all that lies in an area.
  open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    stacked?.elements(in: rect).compactMap { attributes(of: $0.element) }
  }

  /// Returns the attributes of an item.
  open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    stacked?.element(inSlot: indexPath).flatMap(attributes)
  }

  /// Returns the attributes of a supplementary view.
  open func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    [ListElement.header(indexPath.section), .footer(indexPath.section)].first { kind(of: $0) == elementKind }
      .flatMap(attributes)
  }

  /// Returns whether a layout of your own is asked again when the collection scrolls. It always is when that changes size.
  open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }

  /// Returns where an item that the app is moving would end up. By default it takes the slot at the position.
  open func targetIndexPath(
    forInteractivelyMovingItem previousIndexPath: IndexPath, withPosition position: CGPoint
  ) -> IndexPath {
    collectionView?.engine.interactiveMove?.destination(at: position) ?? previousIndexPath
  }

  // MARK: For the collection

  /// Whether DragKit works out the frames itself, from each section's metrics.
  var isBuiltIn: Bool { false }

  /// Whether the frames are whatever ``layoutAttributesForElements(in:)`` says.
  var placesByAttributes: Bool { !isBuiltIn || Override.layoutAttributes.exists(for: self) }

  func kind(of element: ListElement) -> String? {
    switch element {
    case .header: UICollectionView.elementKindSectionHeader
    case .footer: UICollectionView.elementKindSectionFooter
    case .supplementary(let kind, _): kind
    case .row, .gap, .placeholder: nil
    }
  }

  func listConfiguration(ofSection section: Int) -> UICollectionLayoutListConfiguration? { nil }

  /// Asks for everything, with the counts of a layout's slots.
  func placement(of layout: ListLayout) -> CustomPlacement {
    collectionView?.presentation = layout
    defer { collectionView?.presentation = nil }
    invalidateLayout()
    prepare()
    let size = collectionViewContentSize.bounded
    var all: [ListElement: UICollectionViewLayoutAttributes] = [:]
    for attributes in layoutAttributesForElements(
      in: CGRect(origin: .zero, size: size).insetBy(dx: -1, dy: -1)) ?? []
    {
      let path = attributes.indexPath
      let element =
        attributes.representedElementKind.map { ListElement.supplementary($0, path) }
        ?? layout.element(inSlot: path)
      if let element { all[element] = attributes.copy() as? UICollectionViewLayoutAttributes }
    }
    return CustomPlacement(all, contentSize: size)
  }

  /// The frames that DragKit has worked out, if it does that for this kind of layout.
  private var stacked: ListLayout? {
    isBuiltIn ? (collectionView?.presentation ?? collectionView?.engine.layout)?.withoutCustomPlacement : nil
  }

  private func attributes(of element: ListElement) -> UICollectionViewLayoutAttributes? {
    guard let stacked, let frame = stacked.frame(of: element) else { return nil }
    let attributes =
      if let kind = kind(of: element), let section = element.section {
        UICollectionViewLayoutAttributes(
          forSupplementaryViewOfKind: kind, with: IndexPath(item: 0, section: section))
      } else {
        stacked.slot(of: element).map(UICollectionViewLayoutAttributes.init(forCellWith:))
      }
    attributes?.frame = frame
    return attributes
  }
}
