import DragKit

/// What a list does with the things that are dropped on it.
@MainActor
final class EntryReceiver {
  /// Prints each thing that is dropped.
  let printer: Printer?
  let keepsDrops: Bool
  /// How many drops are still loading.
  fileprivate(set) var runningCount = 0

  /// A shelf only keeps things, so a drop on it is no transfer of the kind that ends the command.
  var isShelf: Bool { printer == nil }

  init(printer: Printer?, keepsDrops: Bool) {
    self.printer = printer
    self.keepsDrops = keepsDrops
  }
}

extension EntryList: UITableViewDropDelegate {
  func tableView(
    _: UITableView, dropSessionDidUpdate session: any UIDropSession, withDestinationIndexPath path: IndexPath?
  )
    -> UITableViewDropProposal
  {
    let hasPlace = style.isEditable && !style.isCompact && path?.section == Section.entries.rawValue
    let intent: UITableViewDropProposal.Intent = hasPlace ? .insertAtDestinationIndexPath : .unspecified
    guard let dragged = session.localDragSession?.localContext as? DraggedEntries else {
      return UITableViewDropProposal(operation: .copy, intent: intent)
    }
    let canMove = hasPlace && dragged.entries.count < entries.count
    return canMove
      ? UITableViewDropProposal(operation: .move, intent: intent)
      : UITableViewDropProposal(operation: .cancel)
  }

  func tableView(_: UITableView, performDropWith coordinator: any UITableViewDropCoordinator) {
    let path = coordinator.destinationIndexPath
    let row = coordinator.proposal.intent == .unspecified ? entries.count : path?.row ?? entries.count
    guard let dragged = coordinator.session.localDragSession?.localContext as? DraggedEntries else {
      let providers = coordinator.items.map(\.dragItem.itemProvider)
      return receive(providers, before: entries.dropFirst(row).first, in: coordinator.session.transaction)
    }
    dragged.wasDroppedAtHome = true
    let start = move(dragged.entries, to: row)
    for (offset, item) in coordinator.items.enumerated() {
      coordinator.drop(
        item.dragItem, toRowAt: IndexPath(row: start + offset, section: Section.entries.rawValue))
    }
  }

  /// Loads things, and then puts them before an entry or, if that has gone meanwhile, at the end.
  func receive(_ providers: [NSItemProvider], before next: Entry?, in transaction: DropTransaction? = nil) {
    guard let receiver else { return }
    let meter = DropMeter { _, _ in }
    receiver.runningCount += 1
    Task {
      let things = await DragContent.load(
        providers, prefersPictures: receiver.isShelf, printer: receiver.printer, meter: meter)
      meter.finish()
      receiver.runningCount -= 1
      if receiver.keepsDrops { insert(things.map(Entry.init), before: next) }
      transaction?.vouch(meter.receipt)
      show(status: meter.firstFailure)
      if !receiver.isShelf { onTransfer(meter.firstFailure == nil) }
    }
  }
}
