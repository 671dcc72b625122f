import DragKitItems
import DragKitViews
import Foundation

/// Takes drops for a responder that has a paste configuration, and hands them to it as a paste.
final class PasteDestination: NSObject, UIDropInteractionDelegate {
  private let responder: UIResponder
  private(set) lazy var interaction = UIDropInteraction(delegate: self)

  init(_ responder: UIResponder, view: UIView) {
    self.responder = responder
    super.init()
    interaction.didMove(to: view)
  }

  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    !responder.pasteableItems(among: session.items.map(\.itemProvider)).isEmpty
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    UIDropProposal(operation: .copy)
  }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    responder.paste(itemProviders: matchingProviders(of: session))
  }

  private func matchingProviders(of session: any UIDropSession) -> [NSItemProvider] {
    session.items.map(\.itemProvider).filter { responder.pasteConfiguration?.accepts($0) == true }
  }
}
