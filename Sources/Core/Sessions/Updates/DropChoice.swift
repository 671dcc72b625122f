import DragKitViews
import Foundation

/// What one of our own destinations is able to do with a drag, at one place.
package struct DropChoice {
  let possible: DropOperation.Set
  /// Whether it moves the items if it can, unless the user or the app says otherwise.
  let prefersMove: Bool
  let place: RowPlace?

  package init(canCopy: Bool, canMove: Bool, prefersMove: Bool, at place: RowPlace? = nil) {
    possible = [canCopy ? .copy : [], canMove ? .move : []]
    self.prefersMove = prefersMove
    self.place = place
  }

  /// Returns the one operation that some keys ask for, or all that are possible. No key makes a drop do nothing.
  func suggestions(holding keys: UIKeyModifierFlags) -> DropOperation.Set {
    let asked = DropOperation.Set(askedForBy: keys.contains(.control) ? .control : keys).intersection(
      possible)
    return asked.isEmpty ? possible : asked
  }

  /// Returns what a drop does, given what the app's `dropConfiguration` has said, if anything.
  func operation(holding keys: UIKeyModifierFlags, configuredAs configured: DropOperation?) -> UIDropOperation
  {
    let suggested = suggestions(holding: keys)
    return switch configured {
    case nil: suggested == .move || suggested.contains(.move) && prefersMove ? .move : .copy
    case .move: suggested.contains(.move) ? .move : .copy
    case .copy, .alias: possible.contains(.copy) ? .copy : .forbidden
    case .forbidden: .forbidden
    case .cancel: .cancel
    }
  }
}

extension UIDropSession {
  /// Whether the user is holding the key that asks for a copy.
  package var isCopyAskedFor: Bool { (self as? DestinationSession)?.heldKeys.contains(.control) == true }

  /// Returns what one of our own destinations proposes, after the modifier keys and the app have had their say.
  package func proposal(for choice: DropChoice, on view: UIView?) -> UIDropProposal {
    guard let session = self as? DestinationSession, !choice.possible.isEmpty else {
      return UIDropProposal(operation: .cancel)
    }
    session.choice = choice
    let decider = view?.dropDecider
    let configured = decider?.dropConfiguration?(session.snapshot(.active, for: decider?.view))
    // A view that lets its lists move rows has not asked every other destination in it to take them away.
    let onlyPermits = configured?.operation == .move && decider?.view !== view
    return UIDropProposal(
      operation: choice.operation(
        holding: session.heldKeys, configuredAs: onlyPermits ? nil : configured?.operation))
  }

  /// Returns the session as a closure of the app's is given it, when the user has let go.
  package func dropSnapshot(for view: UIView?) -> DropSession? {
    (self as? DestinationSession).map { $0.snapshot(.ended(DropOperation($0.outlook)), for: view) }
  }
}

extension UIView {
  /// The nearest closures that have a `dropConfiguration`.
  fileprivate var dropDecider: SessionClosures? {
    enclosingAttachments(SessionClosures.self).first { $0.dropConfiguration != nil }
  }

  /// Returns whether the app would let rows move to a place in this list, where no drag takes them.
  package func allowsMove(ofRows identifiers: [AnyHashable?], to place: RowPlace?) -> Bool {
    guard let decider = dropDecider, let view = decider.view else { return true }
    let id = DragSession.ID()
    let items = identifiers.map(UIDragItem.init(stayingWithSourceAs:))
    let session = DropSession(
      id: id, phase: .active, localSession: .init(id: id, items: items), suggestedOperations: .move,
      location: .zero, size: view.bounds.size, place: place, providers: items.map(\.itemProvider))
    return decider.dropConfiguration?(session).operation == .move
  }
}

extension DestinationSession {
  func snapshot(_ phase: DropSession.Phase, for view: UIView?) -> DropSession {
    let usual = DropChoice(canCopy: true, canMove: allowsMoveOperation, prefersMove: false)
    return DropSession(
      id: id, phase: phase, localSession: localDragSession.map { .init(id: id, items: $0.items) },
      suggestedOperations: (choice ?? usual).suggestions(holding: heldKeys),
      location: view.map(location) ?? .zero, size: view?.bounds.size ?? .zero, place: choice?.place,
      providers: providers)
  }
}
