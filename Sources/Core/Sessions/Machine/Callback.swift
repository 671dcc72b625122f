/// A delegate method, named by the label that tells it from the others.
package enum Callback: String, Sendable {
  case itemsForBeginning, sessionForAddingItems, itemsForAddingTo, willAdd
  case previewForLifting, willAnimateLift
  case sessionWillBegin, sessionAllowsMoveOperation, sessionIsRestrictedToDraggingApplication
  case prefersFullSizePreviews, sessionDidMove
  case willEnd, previewForCancelling, willAnimateCancel, didEnd, sessionDidTransferItems

  case canHandle, sessionDidEnter, sessionDidUpdate, sessionDidExit
  case performDrop, previewForDropping, willAnimateDrop, concludeDrop, sessionDidEnd
}
