import DragKit
import DragKitSystem

/// The entries of one drag.
final class DraggedEntries {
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
      interaction.onTransferEnd = { [unowned self] in transferDidEnd(of: $0) }
    }
  }

  func tableView(_: UITableView, itemsForBeginning session: any UIDragSession, at path: IndexPath)
    -> [UIDragItem]
  {
    let dragged = session.localContext as? DraggedEntries ?? DraggedEntries()
    if session.localContext == nil { show(status: nil) }
    session.localContext = dragged
    let wanted = dragged.newcomers(among: style.dragsAll ? entries : entries(at: path))
    var present: [Entry] = []
    for entry in wanted {
      if entry.isMissing { report(missing: entry) } else { present.append(entry) }
    }
    dragged.add(present)
    let selection = table.indexPathsForSelectedRows ?? []
    let carriesSeveral = dragged.entries.count > 1 || selection.count > 1 && selection.contains(path)
    return present.map { entry in
      let provider = entry.content.makeProvider(sniffing: wanted.count <= Self.sniffingLimit)
      // With a name, text goes as a file to a program that takes the files of a drag and nothing else.
      if case .text = entry.content, carriesSeveral {
        provider.suggestedName = "\(entry.name.prefix(40)).txt"
      }
      return UIDragItem(itemProvider: provider)
    }
  }

  private func report(missing entry: Entry) {
    let message = "\(entry.name) is missing, and was left out"
    Terminal.complain(Failure(message))
    show(status: message)
  }

  private func transferDidEnd(of session: any UIDragSession) {
    guard let dragged = session.localContext as? DraggedEntries, !dragged.wasDroppedAtHome,
      let receipt = session.finalReceipt
    else { return }
    guard receipt != .failed else {
      let failure = session.dropError ?? Failure("the other program did not keep all that was dropped")
      Terminal.complain(failure)
      return show(status: failure.explanation)
    }
    for entry in dragged.entries { entry.hasBeenDragged = true }
    // Neither `--remove-dragged` nor `--and-exit` may throw away what has gone nowhere for certain.
    if style.removesDragged {
      let leaving = dragged.entries.filter { receipt.allowsLettingGo(ofOnlyCopy: $0.isOnlyCopy) }
      remove(leaving)
      guard leaving.count == dragged.entries.count else {
        return show(status: "Kept here, since it may be the only copy")
      }
    }
    guard receiver?.isShelf != true || entries.allSatisfy({ $0.hasBeenDragged || !$0.isOnlyCopy }) else {
      return
    }
    onTransfer(true)
    if entries.isEmpty { onExhausted?() }
  }
}
