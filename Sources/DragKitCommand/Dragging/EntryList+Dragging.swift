import DragKit

/// The entries of one drag.
final class Cargo {
  private(set) var entries: [Entry] = []
  /// Whether the drag only reordered the list.
  var wasDroppedAtHome = false
  private var identities: Set<ObjectIdentifier> = []

  /// Returns the entries that are new to the drag. A selection that has the top row would otherwise carry some twice.
  fileprivate func newcomers(among wanted: [Entry]) -> [Entry] {
    wanted.filter { identities.insert(ObjectIdentifier($0)).inserted }
  }

  fileprivate func add(_ added: [Entry]) { entries += added }
}

extension EntryList: UITableViewDragDelegate {
  /// With more items than this, a file's type is told from its name alone.
  private static let sniffingLimit = 1000

  func startDragging() {
    table.dragDelegate = self
    for case let interaction as UIDragInteraction in table.interactions {
      interaction.onTransferEnd = { [unowned self] in transferDidEnd(of: $0.localContext as? Cargo) }
    }
  }

  func tableView(_: UITableView, itemsForBeginning session: any UIDragSession, at path: IndexPath)
    -> [UIDragItem]
  {
    let cargo = session.localContext as? Cargo ?? Cargo()
    if session.localContext == nil { show(status: nil) }
    session.localContext = cargo
    let wanted = cargo.newcomers(among: style.dragsAll ? entries : entries(at: path))
    var present: [Entry] = []
    for entry in wanted {
      if entry.isMissing { report(missing: entry) } else { present.append(entry) }
    }
    cargo.add(present)
    return present.map {
      UIDragItem(itemProvider: $0.thing.makeProvider(sniffing: wanted.count <= Self.sniffingLimit))
    }
  }

  private func report(missing entry: Entry) {
    let message = "\(entry.name) is missing, and was left out"
    Terminal.complain(Failure(message))
    show(status: message)
  }

  private func transferDidEnd(of cargo: Cargo?) {
    guard let cargo, !cargo.wasDroppedAtHome else { return }
    if style.removesDragged { remove(cargo.entries) }
    onTransfer(true)
    if entries.isEmpty { onExhausted?() }
  }
}
