/// A drop interaction that keeps its delegate, which closures stand behind.
class ClosureDropInteraction<Value: Sendable>: UIDropInteraction {
  let destination: ClosureDestination<Value>

  init(_ closures: ClosureDestination<Value>.Closures) {
    destination = ClosureDestination(closures)
    super.init(delegate: destination)
  }
}

/// Loads the values of a drop, and gives them to a closure.
final class ClosureDestination<Value: Sendable>: NSObject, UIDropInteractionDelegate {
  struct Closures {
    let coding: DragCoding<Value>
    var isEnabled = true
    var prefersMove = false
    let action: ([Value], CGPoint) -> Bool
    var isTargeted: ((Bool) -> Void)?
    var onHover: ((CGPoint) -> Void)?
    var onError: ((any Error) -> Void)?
  }

  /// A drop goes on with those that it was made with, since by its end the view may show another value.
  var closures: Closures
  private var isOver = false { didSet { if isOver != oldValue { closures.isTargeted?(isOver) } } }

  init(_ closures: Closures) { self.closures = closures }

  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    closures.isEnabled && session.localDragSession?.hasItems(from: interaction.view) != true
      && session.items.contains { closures.coding.canLoad($0.itemProvider) }
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    isOver = closures.isEnabled
    guard isOver else { return UIDropProposal(operation: .cancel) }
    if let view = interaction.view { closures.onHover?(session.location(in: view)) }
    return UIDropProposal(operation: closures.prefersMove && session.allowsMoveOperation ? .move : .copy)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidExit _: any UIDropSession) { isOver = false }

  func dropInteraction(_: UIDropInteraction, sessionDidEnd _: any UIDropSession) { isOver = false }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    let closures = closures
    let location = interaction.view.map(session.location) ?? .zero
    isOver = false
    session.receive(closures.coding, onError: closures.onError) { closures.action($0, location) }
  }
}

extension UIDropSession {
  /// Tells a source in this process that its drop was not taken after all. Call it from `performDrop`.
  package func refuse() { (localDragSession as? DragSession)?.result = .cancel }

  /// Refuses the drop until the result is called. A move stays one only if that is told that every item was taken.
  package func withholdOutcome() -> (_ isWhole: Bool) -> Void {
    let source = localDragSession as? DragSession
    let proposed = source?.result
    refuse()
    return { isWhole in source?.result = isWhole ? proposed : .copy }
  }

  /// Whether the user has cancelled the drop's loads.
  package var wasCancelled: Bool { (self as? DropSession)?.transfer.isCancelled == true }

  /// How many items must be taken for the drop to count as a move.
  package var movableItemCount: Int { items.count { !$0.staysWithSource } }

  /// Loads every item that can be, and gives the values to `action` unless there are none or the user cancels.
  /// Call it from `performDrop`.
  ///
  /// A source in this process learns of a move only if `action` took every item, so that it never deletes one
  /// that has not arrived.
  package func receive<Value>(
    _ coding: DragCoding<Value>, onError: ((any Error) -> Void)?, action: @escaping ([Value]) -> Bool
  ) {
    let confirm = withholdOutcome()
    let loads = items.map(\.itemProvider).filter(coding.canLoad).map { provider in
      Task { try await coding.load(provider) }
    }
    Task { [itemCount = movableItemCount] in
      var values: [Value] = []
      for load in loads {
        do {
          values.append(try await load.value)
        } catch {
          if let onError { onError(error) } else { warn(error.explanation) }
        }
      }
      guard !values.isEmpty, !wasCancelled else { return }
      // A task that the action starts has no need of the source, which must not be kept waiting for it.
      Transfer.Hold.extend(nil) {
        if action(values) { confirm(values.count == itemCount) }
      }
    }
  }
}
