import DragKitItems
import DragKitViews
import Foundation

/// A drag interaction that keeps its delegate, which closures stand behind.
final class ClosureDragInteraction: UIDragInteraction {
  let source: ClosureSource

  init(_ closures: ClosureSource.Closures) {
    source = ClosureSource(closures)
    super.init(delegate: source)
  }
}

/// Starts drags with what a closure supplies.
final class ClosureSource: NSObject, UIDragInteractionDelegate {
  struct Closures {
    let values: () -> [DraggedValue]
    let allowsMove: Bool
    let preview: (() -> UIView?)?
    let onEnd: ((UIDropOperation) -> Void)?
  }

  /// A drag goes on with those that it began with, since by its end the view may show another value.
  var closures: Closures
  private var drags: [ObjectIdentifier: ValueDrag] = [:]

  init(_ closures: Closures) { self.closures = closures }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    let closures = closures
    let values = closures.values()
    guard !values.isEmpty else { return [] }
    let items = values.map { $0.makeItem() }
    let allowsMove =
      interaction.view?.nearestDragConfiguration?.operationsWithinApp.allowMove ?? closures.allowsMove
    let drag = ValueDrag(of: values.map(\.value), allowsMove: allowsMove, onEnd: closures.onEnd) {
      [weak self] moved in
      for other in self?.drags.values.filter({ $0 !== moved }) ?? [] { other.noteMove(of: moved) }
    }
    drags[ObjectIdentifier(session)] = drag
    session.enlist(drag, for: items)
    interaction.onSessionOver = { [weak self] in self?.sessionIsOver($0) }
    if let view = closures.preview?() {
      let preview = UIDragPreview(fitting: view)
      for item in items { item.previewProvider = { preview } }
    }
    return items
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, itemsForAddingTo session: any UIDragSession, withTouchAt _: CGPoint
  ) -> [UIDragItem] {
    session.hasItems(from: interaction.view) ? [] : dragInteraction(interaction, itemsForBeginning: session)
  }

  func dragInteraction(_: UIDragInteraction, sessionAllowsMoveOperation session: any UIDragSession) -> Bool {
    drags[ObjectIdentifier(session)]?.consent == .always
  }

  private func sessionIsOver(_ session: any UIDragSession) {
    let drag = drags.removeValue(forKey: ObjectIdentifier(session))
    if let outcome = session.outcome { drag?.end(with: outcome) }
    releaseGradually(drag?.values ?? [])
  }
}

extension UIDragSession {
  /// Returns whether a view has given the session any of its items.
  package func hasItems(from view: UIView?) -> Bool {
    (self as? SourceSession)?.sources.contains { $0.view === view } == true
  }

  /// Returns whether any of the session's items is a row of a list in a view.
  func hasRows(from view: UIView) -> Bool {
    let lists = (self as? SourceSession)?.sources.compactMap(\.view).filter(\.isList) ?? []
    return lists.contains { $0.enclosingViews.contains(view) }
  }

  /// Cancels the drag after the change that is under way, if it is still in the user's hand and a condition holds.
  package func cancelSoon(if condition: @escaping @MainActor () -> Bool = { true }) {
    guard let session = self as? SourceSession else { return }
    session.machine.platform?.clock.schedule(after: 0) {
      if session.isInHand, condition() { session.send(.cancelled) }
    }
  }

  /// What became of the items, or `nil` if they were only lifted or copied to the pasteboard.
  package var outcome: UIDropOperation? { (self as? SourceSession)?.result }

  /// What is known of the items at their destination, once that will ask for nothing more.
  package var finalReceipt: Receipt? { (self as? SourceSession)?.receipt }
}
