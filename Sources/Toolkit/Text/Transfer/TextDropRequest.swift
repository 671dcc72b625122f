import DragKitSessions
import Foundation

/// A drag at one place in a control's text.
final class TextDropRequest: NSObject, UITextDropRequest {
  let dropPosition: UITextPosition
  let dropSession: any UIDropSession
  let suggestedProposal: UITextDropProposal
  /// What the session has of the same control's text.
  let dragged: DraggedText?
  /// Is set if the delegate has no `willPerformDrop` of its own.
  var wasIgnored = false

  init(
    at offset: Int, of session: any UIDropSession, dragged: DraggedText?,
    suggesting operation: UIDropOperation
  ) {
    dropPosition = UITextPosition(offset)
    dropSession = session
    suggestedProposal = UITextDropProposal(operation: operation)
    self.dragged = dragged
  }

  var isSameView: Bool { dragged != nil }
}
