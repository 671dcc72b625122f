import DragKitItems
import DragKitViews
import Foundation

/// A drop interaction that keeps its delegate, which closures stand behind.
final class ClosureDropInteraction<Value: Transferable>: UIDropInteraction {
  let destination: ClosureDestination<Value>

  init(_ closures: ClosureDestination<Value>.Closures) {
    destination = ClosureDestination(closures)
    super.init(delegate: destination)
  }

  override var hearsOfEachItem: Bool { false }

  override var servedLists: (any ServedLists)? {
    destination.closures.isEnabled ? destination.closures.lists : nil
  }
}

/// Loads the values of a drop, and gives them to a closure.
final class ClosureDestination<Value: Transferable>: NSObject, UIDropInteractionDelegate {
  struct Closures {
    let isEnabled: Bool
    let prefersMove: Bool
    var lists: (any ServedLists)?
    let action: ([Value], DropSession) -> Bool
    var isTargeted: (Bool) -> Void = { _ in }
    var onHover: ((CGPoint) -> Void)?
    var onError: ((any Error) -> Void)?
  }

  /// A drop goes on with those that it was made with, since by its end the view may show another value.
  var closures: Closures
  private let plan = Value.transferPlan
  private var isOver = false { didSet { if isOver != oldValue { closures.isTargeted(isOver) } } }

  init(_ closures: Closures) { self.closures = closures }

  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    guard closures.isEnabled, let view = interaction.view else { return false }
    if let drag = session.localDragSession {
      let hasMissedLists =
        closures.lists.map { drag.hasRows(from: view) || $0.wouldReorder(session) } ?? false
      guard !drag.hasItems(from: view), !hasMissedLists else { return false }
    }
    return session.offeredProviders.contains(where: plan.canLoad)
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    isOver = closures.isEnabled
    guard isOver else { return UIDropProposal(operation: .cancel) }
    if let view = interaction.view { closures.onHover?(session.location(in: view)) }
    return proposal(for: session, on: interaction.view)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidExit _: any UIDropSession) { isOver = false }

  func dropInteraction(_: UIDropInteraction, sessionDidEnd _: any UIDropSession) { isOver = false }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    let closures = closures
    isOver = false
    // The app is asked once more since the user saw its answer, and a move needs both.
    let operation = proposal(for: session, on: interaction.view).operation
    if operation != .move { session.transaction.forgoMove() }
    guard operation.isDrop, let drop = session.dropSnapshot(for: interaction.view) else {
      return session.transaction.refuse()
    }
    session.receive(plan, onError: closures.onError) { values in
      session.transaction.commit { closures.action(values, drop) ? .kept : .failed }
    }
  }

  private func proposal(for session: any UIDropSession, on view: UIView?) -> UIDropProposal {
    // An action that expects a place in a list may well ignore values that have none.
    let hasMissedLists = closures.lists?.areThere == true
    let canMove = !hasMissedLists && session.transaction.wouldMove(given: .onRequest, by: plan)
    return session.proposal(
      for: DropChoice(canCopy: true, canMove: canMove, prefersMove: closures.prefersMove), on: view)
  }
}
