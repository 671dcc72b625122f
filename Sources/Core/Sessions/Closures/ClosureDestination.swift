import DragKitItems
import Foundation

/// A drop interaction that keeps its delegate, which closures stand behind.
final class ClosureDropInteraction<Value: Transferable>: UIDropInteraction {
  let destination: ClosureDestination<Value>

  init(_ closures: ClosureDestination<Value>.Closures) {
    destination = ClosureDestination(closures)
    super.init(delegate: destination)
  }
}

/// Loads the values of a drop, and gives them to a closure.
final class ClosureDestination<Value: Transferable>: NSObject, UIDropInteractionDelegate {
  struct Closures {
    let isEnabled: Bool
    let prefersMove: Bool
    let action: ([Value], CGPoint) -> Bool
    let isTargeted: (Bool) -> Void
    let onHover: ((CGPoint) -> Void)?
    let onError: ((any Error) -> Void)?
  }

  /// A drop goes on with those that it was made with, since by its end the view may show another value.
  var closures: Closures
  private let plan = Value.transferPlan
  private var isOver = false { didSet { if isOver != oldValue { closures.isTargeted(isOver) } } }

  init(_ closures: Closures) { self.closures = closures }

  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    closures.isEnabled && session.localDragSession?.hasItems(from: interaction.view) != true
      && session.items.contains { plan.canLoad(from: $0.itemProvider) }
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    isOver = closures.isEnabled
    guard isOver else { return UIDropProposal(operation: .cancel) }
    if let view = interaction.view { closures.onHover?(session.location(in: view)) }
    let isMove = closures.prefersMove && session.transaction.wouldMove(given: .onRequest, by: plan)
    return UIDropProposal(operation: isMove ? .move : .copy)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidExit _: any UIDropSession) { isOver = false }

  func dropInteraction(_: UIDropInteraction, sessionDidEnd _: any UIDropSession) { isOver = false }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    let closures = closures
    let location = interaction.view.map(session.location) ?? .zero
    isOver = false
    session.receive(plan, onError: closures.onError) { values in
      session.transaction.commit { closures.action(values, location) ? .kept : .failed }
    }
  }
}
