import DragKitItems
import Foundation

/// A drop interaction that keeps its delegate, which closures stand behind.
final class ClosureDropInteraction<Value: Transferable>: UIDropInteraction {
  let destination: ClosureDestination<Value>

  init(_ closures: ClosureDestination<Value>.Closures) {
    destination = ClosureDestination(closures)
    super.init(delegate: destination)
  }

  override var isLastResort: Bool { destination.closures.servesLists }
}

/// Loads the values of a drop, and gives them to a closure.
final class ClosureDestination<Value: Transferable>: NSObject, UIDropInteractionDelegate {
  struct Closures {
    let isEnabled: Bool
    let prefersMove: Bool
    /// Whether the lists inside the view take its drops for it, and it has only those that miss them.
    let servesLists: Bool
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
    if let drag = session.localDragSession,
      drag.hasItems(from: view) || closures.servesLists && drag.hasRows(from: view)
    {
      return false
    }
    return session.items.contains { plan.canLoad(from: $0.itemProvider) }
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    isOver = closures.isEnabled
    guard isOver else { return UIDropProposal(operation: .cancel) }
    if let view = interaction.view { closures.onHover?(session.location(in: view)) }
    let canMove = session.transaction.wouldMove(given: .onRequest, by: plan)
    return session.proposal(
      for: DropChoice(canCopy: true, canMove: canMove, prefersMove: closures.prefersMove),
      on: interaction.view)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidExit _: any UIDropSession) { isOver = false }

  func dropInteraction(_: UIDropInteraction, sessionDidEnd _: any UIDropSession) { isOver = false }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    let closures = closures
    isOver = false
    guard let drop = session.dropSnapshot(for: interaction.view) else { return session.transaction.refuse() }
    session.receive(plan, onError: closures.onError) { values in
      session.transaction.commit { closures.action(values, drop) ? .kept : .failed }
    }
  }
}
