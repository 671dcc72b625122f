import DragKit

/// What a list does with the things that are dropped on it.
@MainActor
final class EntryReceiver {
  /// Prints each thing. Without one the list is a shelf, on which a drop is no transfer of the kind that ends the command.
  let printer: Printer?
  let keepsDrops: Bool
  /// How many drops are still loading.
  fileprivate(set) var runningCount = 0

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
    guard let cargo = session.localDragSession?.localContext as? Cargo else {
      return UITableViewDropProposal(operation: .copy, intent: intent)
    }
    let canMove = hasPlace && cargo.entries.count < entries.count
    return canMove
      ? UITableViewDropProposal(operation: .move, intent: intent)
      : UITableViewDropProposal(operation: .cancel)
  }

  func tableView(_: UITableView, performDropWith coordinator: any UITableViewDropCoordinator) {
    let path = coordinator.destinationIndexPath
    let row = coordinator.proposal.intent == .unspecified ? entries.count : path?.row ?? entries.count
    guard let cargo = coordinator.session.localDragSession?.localContext as? Cargo else {
      return receive(coordinator.items.map(\.dragItem.itemProvider), before: entries.dropFirst(row).first)
    }
    cargo.wasDroppedAtHome = true
    remove(cargo.entries)
    let start = min(row, entries.count)
    entries.insert(contentsOf: cargo.entries, at: start)
    for (offset, item) in coordinator.items.enumerated() {
      coordinator.drop(
        item.dragItem, toRowAt: IndexPath(row: start + offset, section: Section.entries.rawValue))
    }
  }

  /// Loads things, and then puts them before an entry or, if that has gone meanwhile, at the end.
  func receive(_ providers: [NSItemProvider], before next: Entry?) {
    guard let receiver else { return }
    let meter = DropMeter { _, _ in }
    receiver.runningCount += 1
    Task {
      var things: [Thing] = []
      await meter.forEach(providers) { provider in
        let thing = try await Thing.load(provider, prefersPicture: receiver.printer == nil, meter: meter)
        receiver.printer?.print(thing)
        things.append(thing)
      }
      meter.finish()
      receiver.runningCount -= 1
      if receiver.keepsDrops {
        entries.insert(
          contentsOf: things.map(Entry.init), at: entries.firstIndex { $0 === next } ?? entries.count)
      }
      show(status: meter.firstFailure)
      if receiver.printer != nil { onTransfer(meter.firstFailure == nil) }
    }
  }
}
