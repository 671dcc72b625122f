import DragKitItems
import Foundation

/// One thing being dragged.
///
/// A drop session's items are equal to those of the drag session, but those of another program cannot be
/// loaded before the drop is performed.
@preconcurrency @MainActor
open class UIDragItem: NSObject {
  /// What the source's item and the destination's have in common.
  @MainActor final class Shared {
    var localObject: Any?
    var staysWithSource = false
    var identifier: AnyHashable?
    var rowSize: CGSize?
    /// Stands for the ``MoveSource`` that would remove the item.
    var moveSource: ObjectIdentifier?
    var hasPreview = false
    var previewProvider: (() -> UIDragPreview?)?
    var onPreviewChange: (() -> Void)?
    var onDropPreviewUpdate: (() -> Void)?
  }

  /// The item's data.
  public let itemProvider: NSItemProvider
  nonisolated let shared: Shared
  /// The size of the item's picture as it is dropped, or zero if none can be seen.
  package internal(set) var previewSize = CGSize.zero
  /// Whether the item has a picture that its destination can send somewhere, as the first few of a drop do.
  package var hasPreview: Bool { shared.hasPreview }

  /// Creates an item whose data comes from a provider.
  public init(itemProvider: NSItemProvider) {
    self.itemProvider = itemProvider
    shared = Shared()
  }

  /// Creates the item of a row that carries no value, and can only be reordered.
  package convenience init(stayingWithSourceAs identifier: AnyHashable?) {
    self.init(itemProvider: NSItemProvider())
    shared.staysWithSource = true
    shared.identifier = identifier
  }

  /// Creates the destination's side of an item.
  init(_ item: UIDragItem, at index: Int, loadingThrough transfer: Transfer) {
    itemProvider = transfer.guarding(item.itemProvider, at: index)
    shared = item.shared
  }

  /// The same for the source's item and the destination's. Comparing it is far quicker than `==`.
  var identity: ObjectIdentifier { ObjectIdentifier(shared) }

  /// Anything that a destination in this process should have at once. It never leaves the process.
  public var localObject: Any? {
    get { shared.localObject }
    set { shared.localObject = newValue }
  }

  /// Whether the source keeps the item even after a move, so that a destination need not take it.
  package var staysWithSource: Bool {
    get { shared.staysWithSource }
    set { shared.staysWithSource = newValue }
  }

  /// What the app knows the item's row or value by.
  package var identifier: AnyHashable? {
    get { shared.identifier }
    set { shared.identifier = newValue }
  }

  /// The size of the row that was taken hold of, if this is its item.
  package var rowSize: CGSize? {
    get { shared.rowSize }
    set { shared.rowSize = newValue }
  }

  /// Makes the picture that follows the pointer, in place of the lift's. It can be set in mid-drag.
  ///
  /// A closure that returns `nil` hides the item.
  public var previewProvider: (() -> UIDragPreview?)? {
    get { shared.previewProvider }
    set {
      shared.previewProvider = newValue
      shared.onPreviewChange?()
    }
  }

  /// Has the destination asked for this item's drop preview again, if the drop is still animating.
  public func setNeedsDropPreviewUpdate() { shared.onDropPreviewUpdate?() }

  nonisolated open override func isEqual(_ object: Any?) -> Bool {
    (object as? UIDragItem)?.shared === shared
  }
  nonisolated open override var hash: Int { ObjectIdentifier(shared).hashValue }
}
