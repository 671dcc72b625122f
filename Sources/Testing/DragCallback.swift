import DragKitSessions

/// A delegate method that the drag machine called, named by the label that tells it from the others.
public struct DragCallback: Hashable, Sendable, CustomStringConvertible {
  private let callback: Callback

  init(_ callback: Callback) { self.callback = callback }

  public var description: String { callback.rawValue }

  /// The source's `itemsForBeginning`.
  public static let itemsForBeginning = Self(.itemsForBeginning)
  /// The source's `sessionForAddingItems`.
  public static let sessionForAddingItems = Self(.sessionForAddingItems)
  /// The source's `itemsForAddingTo`.
  public static let itemsForAddingTo = Self(.itemsForAddingTo)
  /// The source's `willAdd`.
  public static let willAdd = Self(.willAdd)
  /// The source's `previewForLifting`.
  public static let previewForLifting = Self(.previewForLifting)
  /// The source's `willAnimateLiftWith`.
  public static let willAnimateLift = Self(.willAnimateLift)
  /// The source's `sessionWillBegin`.
  public static let sessionWillBegin = Self(.sessionWillBegin)
  /// The source's `sessionAllowsMoveOperation`.
  public static let sessionAllowsMoveOperation = Self(.sessionAllowsMoveOperation)
  /// The source's `sessionIsRestrictedToDraggingApplication`.
  public static let sessionIsRestrictedToDraggingApplication = Self(.sessionIsRestrictedToDraggingApplication)
  /// The source's `prefersFullSizePreviewsFor`.
  public static let prefersFullSizePreviews = Self(.prefersFullSizePreviews)
  /// The source's `sessionDidMove`.
  public static let sessionDidMove = Self(.sessionDidMove)
  /// The source's `willEndWith`.
  public static let willEnd = Self(.willEnd)
  /// The source's `previewForCancelling`.
  public static let previewForCancelling = Self(.previewForCancelling)
  /// The source's `willAnimateCancelWith`.
  public static let willAnimateCancel = Self(.willAnimateCancel)
  /// The source's `didEndWith`.
  public static let didEnd = Self(.didEnd)
  /// The source's `sessionDidTransferItems`.
  public static let sessionDidTransferItems = Self(.sessionDidTransferItems)

  /// The destination's `canHandle`.
  public static let canHandle = Self(.canHandle)
  /// The destination's `sessionDidEnter`.
  public static let sessionDidEnter = Self(.sessionDidEnter)
  /// The destination's `sessionDidUpdate`.
  public static let sessionDidUpdate = Self(.sessionDidUpdate)
  /// The destination's `sessionDidExit`.
  public static let sessionDidExit = Self(.sessionDidExit)
  /// The destination's `performDrop`.
  public static let performDrop = Self(.performDrop)
  /// The destination's `previewForDropping`.
  public static let previewForDropping = Self(.previewForDropping)
  /// The destination's `willAnimateDropWith`.
  public static let willAnimateDrop = Self(.willAnimateDrop)
  /// The destination's `concludeDrop`.
  public static let concludeDrop = Self(.concludeDrop)
  /// The destination's `sessionDidEnd`.
  public static let sessionDidEnd = Self(.sessionDidEnd)
}
