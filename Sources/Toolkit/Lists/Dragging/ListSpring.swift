import DragKitControls
import DragKitRows
import DragKitSessions
import DragKitViews
import Foundation

/// Selects the row that a drag rests on, or opens it if it is a closed one of an outline.
final class ListSpring: UISpringLoadedInteraction {
  private final class OverRows: NSObject, UISpringLoadedInteractionBehavior {
    func shouldAllow(
      _ interaction: UISpringLoadedInteraction, with context: any UISpringLoadedInteractionContext
    ) -> Bool {
      guard let list = interaction.view as? any ListOwner,
        let path = list.engine.shownLayout.row(at: context.location(in: list))
      else { return false }
      context.targetItem = path
      context.targetView = list.engine.cell(at: path)
      return list.askToSpringLoad(path, with: context)
    }
  }

  init() {
    super.init(interactionBehavior: OverRows(), interactionEffect: nil) { interaction, context in
      guard let list = interaction.view as? any ListOwner, let path = context.targetItem as? IndexPath,
        list.engine.counts.hasRow(at: path)
      else { return }
      if !list.expand(rowAt: path) { list.engine.selection.choose(path) }
    }
  }
}

extension UITableView: UISpringLoadedInteractionSupporting {
  public var isSpringLoaded: Bool {
    get { hasInteraction(ListSpring.self) }
    set { keepInteraction(ListSpring(), if: newValue) }
  }

  /// Returns whether a row can be spring-loaded if the delegate does not say.
  func allowsSpringLoading(at path: IndexPath) -> Bool { engine.container.phase(ofRowAt: path) == .none }
}

extension UICollectionView: UISpringLoadedInteractionSupporting {
  public var isSpringLoaded: Bool {
    get { hasInteraction(ListSpring.self) }
    set { keepInteraction(ListSpring(), if: newValue) }
  }
}
