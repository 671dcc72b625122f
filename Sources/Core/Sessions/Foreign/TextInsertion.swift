import DragKitItems
import DragKitViews
import Foundation

extension ForeignView {
  /// Has values of a type be dropped in the widget's text, and returns whether it has any text.
  package func insertInText<Value: Transferable>(
    _ action: @escaping (Int, [Value]) -> Void, onError: ((any Error) -> Void)?
  ) -> Bool {
    guard let places = textPlaces else { return false }
    if !hasInteraction(TextInsertion<Value>.self) { addInteraction(TextInsertion<Value>(in: places)) }
    interaction(TextInsertion<Value>.self)?.destination.action = action
    interaction(TextInsertion<Value>.self)?.destination.onError = onError
    return true
  }
}

/// Takes values of one type at a caret that follows the pointer through another toolkit's text.
private final class TextInsertion<Value: Transferable>: UIDropInteraction {
  final class Destination: NSObject, UIDropInteractionDelegate {
    var action: ((Int, [Value]) -> Void)?
    var onError: ((any Error) -> Void)?
    private let places: any ForeignTextPlaces
    private let plan = Value.transferPlan
    private let caret = UIView()

    init(in places: any ForeignTextPlaces) { self.places = places }

    func dropInteraction(_: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
      session.offeredProviders.contains(where: plan.canLoad)
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
      -> UIDropProposal
    {
      guard let view = interaction.view, let place = places.caretRect(near: session.location(in: view)) else {
        caret.removeFromSuperview()
        return UIDropProposal(operation: .cancel)
      }
      let proposal = session.proposal(
        for: DropChoice(canCopy: true, canMove: false, prefersMove: false), on: view)
      caret.isHidden = !proposal.operation.isDrop
      caret.frame = place.insetBy(dx: -1, dy: 0)
      caret.backgroundColor = places.accentColor
      caret.isUserInteractionEnabled = false
      if caret.superview == nil { view.addSubview(caret) }
      proposal.previewPlace = .besidePointer
      return proposal
    }

    func dropInteraction(_: UIDropInteraction, sessionDidExit _: any UIDropSession) {
      caret.removeFromSuperview()
    }

    func dropInteraction(_: UIDropInteraction, sessionDidEnd _: any UIDropSession) {
      caret.removeFromSuperview()
    }

    func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
      caret.removeFromSuperview()
      let follower = places.follow(placeNear: interaction.view.map(session.location) ?? .zero)
      session.receive(plan, onError: onError) { [action] values in
        guard let offset = follower() else {
          return session.transaction.refuse(since: "the text that it was dropped on has gone")
        }
        session.transaction.commit {
          action?(offset, values)
          return .kept
        }
      }
    }
  }

  let destination: Destination

  init(in places: any ForeignTextPlaces) {
    destination = Destination(in: places)
    super.init(delegate: destination)
  }
}
