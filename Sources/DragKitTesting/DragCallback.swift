/// A delegate method that the drag machine called, named by the label that tells it from the others.
public struct DragCallback: Hashable, Sendable, CustomStringConvertible {
  private let callback: Callback

  init(_ callback: Callback) { self.callback = callback }

  public var description: String { callback.rawValue }

  // The source's.
  public static let itemsForBeginning = Self(.itemsForBeginning)
  public static let sessionForAddingItems = Self(.sessionForAddingItems)
  public static let itemsForAddingTo = Self(.itemsForAddingTo)
  public static let willAdd = Self(.willAdd)
  public static let previewForLifting = Self(.previewForLifting)
  public static let willAnimateLift = Self(.willAnimateLift)
  public static let sessionWillBegin = Self(.sessionWillBegin)
  public static let sessionAllowsMoveOperation = Self(.sessionAllowsMoveOperation)
  public static let sessionIsRestrictedToDraggingApplication = Self(.sessionIsRestrictedToDraggingApplication)
  public static let prefersFullSizePreviews = Self(.prefersFullSizePreviews)
  public static let sessionDidMove = Self(.sessionDidMove)
  public static let willEnd = Self(.willEnd)
  public static let previewForCancelling = Self(.previewForCancelling)
  public static let willAnimateCancel = Self(.willAnimateCancel)
  public static let didEnd = Self(.didEnd)
  public static let sessionDidTransferItems = Self(.sessionDidTransferItems)

  // The destination's.
  public static let canHandle = Self(.canHandle)
  public static let sessionDidEnter = Self(.sessionDidEnter)
  public static let sessionDidUpdate = Self(.sessionDidUpdate)
  public static let sessionDidExit = Self(.sessionDidExit)
  public static let performDrop = Self(.performDrop)
  public static let previewForDropping = Self(.previewForDropping)
  public static let willAnimateDrop = Self(.willAnimateDrop)
  public static let concludeDrop = Self(.concludeDrop)
  public static let sessionDidEnd = Self(.sessionDidEnd)
}
