import DragKitItems
import DragKitSystem
import DragKitViews

/// Copies and pastes through the delegates that serve drags.
@MainActor
package final class CopyAndPaste {
  private let machine: DragMachine
  private var pendingCount = 0

  init(machine: DragMachine) { self.machine = machine }

  /// Whether a paste is waiting to learn what the clipboard holds, or a text control for its items.
  package var isBusy: Bool { pendingCount > 0 }

  /// Runs some work of a paste, which counts as busy until that is over.
  package func track(_ work: @escaping @MainActor @Sendable () async -> Void) {
    pendingCount += 1
    Task {
      await work()
      pendingCount -= 1
    }
  }

  /// Finds out what the clipboard holds. If that fails, it says why and passes on no items.
  package func readClipboard(then use: @escaping ([NSItemProvider]) -> Void) {
    track { [machine] in
      var providers: [NSItemProvider] = []
      do {
        providers = try await machine.platform?.pasteboard.loadItemProviders() ?? []
      } catch {
        warn("could not paste: \(error.explanation)")
      }
      machine.handle { [providers] in use(providers) }
    }
  }

  /// Puts on the pasteboard what a drag from a view would carry, and returns whether that is anything.
  func copy(from view: UIView, in window: UIWindow) -> Bool {
    guard
      let session = machine.held
        ?? unliftedSession(from: PickUpSite(revealing: view, in: window, on: machine))
    else { return false }
    session.askIfRestricted()
    machine.platform?.pasteboard.replace(
      with: session.items.map { PasteboardItem($0.itemProvider) },
      reach: session.isRestrictedToDraggingApplication ? .thisProcess : .anywhere)
    Narrator(of: session, from: view).say(.copied)
    if session === machine.held { session.putDown() } else { session.finish() }
    return true
  }

  /// Starts pasting in a window, and returns whether anything there might take it.
  func paste(in window: UIWindow) -> Bool {
    // Unlike keys, a paste goes to a view that was clicked before it goes to an older first responder.
    let focused = window.focusedView
    let responders = [focused, window.keyResponder].compactMap(\.self).flatMap(\.chain)
    guard
      responders.contains(where: { $0.pasteConfiguration != nil || ($0 as? UIView)?.isDestination == true })
    else { return false }
    readClipboard { if window.isInOpenWindow { self.deliver($0, along: responders, in: window) } }
    return true
  }

  private func unliftedSession(from site: PickUpSite) -> SourceSession? {
    let session = SourceSession(machine: machine, at: site.position)
    return site.sources(isGathering: false).contains(where: session.takeFirstItems) ? session : nil
  }

  /// Gives the items to the first responder that accepts a paste of them, or else drops them.
  private func deliver(_ providers: [NSItemProvider], along responders: [UIResponder], in window: UIWindow) {
    guard !providers.isEmpty else { return }
    for responder in responders {
      let accepted = responder.pasteableItems(among: providers)
      guard accepted.isEmpty else { return responder.paste(itemProviders: accepted) }
    }
    for case let view as UIView in responders where view.isDestination && view.window === window {
      if drop(providers, on: view, in: window) { return }
    }
  }

  /// Offers the items as a drag from another program would, and returns whether the view took them.
  private func drop(_ providers: [NSItemProvider], on view: UIView, in window: UIWindow) -> Bool {
    machine.finishLandings()
    let session = DestinationSession(visiting: providers, thumbnails: [], from: .directLine, machine: machine)
    let positions =
      session.canEnter(view)
      ? Stops.positions(in: view, near: PickUpSite(revealing: view, in: window, on: machine).position) : []
    for position in positions {
      session.move(to: position)
      guard session.operation.isDrop, session.target?.view === view else { continue }
      view.rowNavigator?.focusNextDrop()
      session.handle(.released { _ in })
      return true
    }
    session.handle(.left)
    return false
  }
}
