import DragKitItems
import DragKitSystem
import DragKitViews

/// Decides what one drop comes to, and is all that ever has a source remove its items.
///
///     hovering ─▶ loading ─────▶ settled
///                    └─▶ withheld ──┘
///
/// A drop is a move only if the destination has every item whole and has kept them, and the source can still remove
/// them. Otherwise it is a copy, or is cancelled where that loses nothing and a copy would leave two.
///
/// Our own destinations call ``withhold()`` in `performDrop`, and ``commit(removingFirst:_:)`` when they have loaded.
/// An app's delegate is judged by its loads, when those are over.
@MainActor
package final class DropTransaction {
  private enum Phase {
    case hovering, loading, withheld, settled
  }

  /// What the destination can say to a source in another program.
  package private(set) var receipt = Receipt.unconfirmed
  /// Is `nil` until the drop is settled.
  private(set) var result: UIDropOperation?
  private let transfer: Transfer
  /// Is `nil` unless the items are being dragged by this process.
  private let drag: SourceSession?
  private let visitors: [NSItemProvider]
  private var phase = Phase.hovering
  /// Whether the drop was made as a move, and may still be one.
  package private(set) var isMove = false
  private var site = DropSite(nil)
  /// The indices of the items that the destination has without loading them.
  private var takenDirectly: Set<Int> = []
  private var unplacedCount = 0
  /// Whether each reader would get every item whole, as it was when there were so many items.
  private var forecasts: [ObjectIdentifier: (itemCount: Int, isWhole: Bool)] = [:]

  init(of visitors: [NSItemProvider], from drag: SourceSession?, loadingThrough transfer: Transfer) {
    self.visitors = visitors
    self.drag = drag
    self.transfer = transfer
  }

  /// The sources that would remove items.
  package var sources: [any MoveSource] { drag?.moveSources ?? [] }

  /// The items of this process that would leave their source.
  private var movingItems: [UIDragItem] { (drag?.items ?? []).filter { !$0.staysWithSource } }

  // MARK: Before the drop

  /// Returns whether a drop would be a move, so that the pointer's badge promises no more than will happen.
  ///
  /// - Parameters:
  ///   - consent: How willing every source must be.
  ///   - plan: How the destination reads each item.
  package func wouldMove<Value>(given consent: MoveConsent, by plan: TransferPlan<Value>) -> Bool {
    guard let drag, allowsMove(given: consent) else { return false }
    let reader = ObjectIdentifier(Value.self)
    if let known = forecasts[reader], known.itemCount == drag.items.count { return known.isWhole }
    let isWhole = wouldArriveWhole(by: plan.route)
    forecasts[reader] = (drag.items.count, isWhole)
    return isWhole
  }

  package func allowsMove(given consent: MoveConsent) -> Bool {
    guard let drag, drag.allowsMoveOperation, sources.allSatisfy({ $0.consent >= consent }) else {
      return false
    }
    return drag.sources.allSatisfy {
      $0.view?.nearestDragConfiguration?.operationsWithinApp.allowMove != false
    }
  }

  /// Returns whether each item is whole by the route that a destination would read it by.
  package func wouldArriveWhole(by route: (NSItemProvider) -> Route?) -> Bool {
    (visitors + movingItems.map(\.itemProvider)).allSatisfy { $0.isWhole(by: route($0)) }
  }

  // MARK: For the destination

  /// Has the drop count as refused unless it is committed.
  package func withhold() { phase = .withheld }

  package func refuse() { settle(as: .cancel, .failed) }

  /// Has the drop be a copy at most.
  package func forgoMove() { isMove = false }

  /// Notes that the destination has some of its session's items whole, unless it goes on to load less of them.
  package func noteTakenDirectly(_ items: [UIDragItem]) {
    takenDirectly.formUnion(items.compactMap(\.itemProvider.indexInDrop))
  }

  /// Notes that a delegate has made a placeholder. It has kept that item only when the result is called.
  package func awaitPlacement() -> () -> Void {
    unplacedCount += 1
    return { [weak self] in self?.unplacedCount -= 1 }
  }

  /// Ends a drop with which a source has only put its own items in another order. Nothing is removed.
  package func settleWithin(_ source: any MoveSource) {
    let isAllOwn = movingItems.allSatisfy { $0.shared.moveSource == ObjectIdentifier(source) }
    settle(as: isMove && isAllOwn ? .move : .copy, .unconfirmed)
  }

  /// Ends a drop with which the app has been asked to move rows by their identifiers. Nothing is left to remove.
  package func settleAsReorder() { settle(as: .move, .unconfirmed) }

  /// Has the destination take what it has loaded and, if that makes a move, has the sources remove it.
  ///
  /// - Parameters:
  ///   - removingFirst: Whether lists lose their rows first, which is safe only if `take` cannot refuse.
  ///   - take: Gives the items to the app, and returns what came of that. It is not called if the drop is cancelled.
  package func commit(removingFirst: Bool = false, _ take: () -> Receipt) {
    guard phase == .withheld else { return }
    guard !transfer.isCancelled else { return refuse() }
    guard !site.isGone, site.isShown || !isMove else { return refuse(since: "its view has gone") }
    let whereabouts = isMove ? findItems() : nil
    guard whereabouts != .outOfReach else {
      return refuse(since: "what it would move can no longer be found where it was")
    }
    if whereabouts == .gone {
      warn("a drop was copied and not moved, since its items have changed at their source")
    }

    let moves = whereabouts == .inPlace && receipt(for: .kept) == .kept
    let goesFirst = { (source: any MoveSource) in removingFirst && source.mayBeRebuiltByDrop }
    let wereFirstRemoved = moves && removeItems(from: sources.filter(goesFirst))
    let answer = take()
    guard answer != .failed else { return refuse() }
    let isKept = moves && answer.allowsLettingGo(ofOnlyCopy: true)
    let wereRestRemoved = isKept && removeItems(from: sources.filter { !goesFirst($0) })
    settle(as: wereFirstRemoved && wereRestRemoved ? .move : .copy, receipt(for: answer))
  }

  /// Ends a copy with what a delegate knows of the items that it has dealt with, and which its loads cannot show.
  package func vouch(_ answer: Receipt) { settle(as: .copy, receipt(for: answer)) }

  /// Refuses the drop, and says why on standard error.
  package func refuse(since reason: String) {
    warn("a drop was not taken, since \(reason)")
    refuse()
  }

  // MARK: For the sessions

  func begin(as operation: UIDropOperation, on view: UIView?) {
    phase = .loading
    isMove = operation == .move
    site = DropSite(view)
  }

  func destinationDidPerform() { site.dropWasPerformed() }

  /// Whether a move may yet turn out to be none.
  var isMoveInDoubt: Bool {
    guard isMove, phase != .settled else { return false }
    return phase == .withheld || transfer.hasStartedLoads || !sources.isEmpty
  }

  func loadsDidEnd() {
    switch phase {
    case .loading:
      let isMoved = isMove && delegateHasAll && findItems() == .inPlace && removeItems(from: sources)
      settle(as: isMoved ? .move : .copy, receipt(for: .unconfirmed))
    case .withheld:
      // Another program is let go when it has been idle for a while, and what has loaded may still be committed.
      isMove = false
      drag?.result = .cancel
      receipt = .failed
    case .hovering, .settled:
      break
    }
  }

  // MARK: Judging

  /// Returns what a destination has answered, or less if its loads do not bear that out.
  private func receipt(for answer: Receipt) -> Receipt {
    guard !transfer.hasFailed else { return .failed }
    return answer == .kept && !haveAllArrived() ? .unconfirmed : answer
  }

  /// Returns whether the destination has each item whole, but for those that stay or that it does not need.
  private func haveAllArrived(unless isNeedless: (UIDragItem) -> Bool = { _ in false }) -> Bool {
    let arrivals = transfer.arrivals
    let items = drag?.items
    for index in items?.indices ?? visitors.indices {
      if arrivals.isWhole(itemAt: index) ?? takenDirectly.contains(index) { continue }
      guard let item = items?[index], item.staysWithSource || isNeedless(item) else { return false }
    }
    return true
  }

  /// An app that made an item itself, or gave it a local object, knows best what its own delegate needs of it.
  private var delegateHasAll: Bool {
    guard !transfer.hasFailed, unplacedCount == 0, site.isScreenShown || !transfer.hasStartedLoads else {
      return false
    }
    return haveAllArrived { $0.shared.moveSource == nil || $0.localObject != nil }
  }

  private func findItems() -> ItemWhereabouts {
    sources.map { $0.consent == .never ? .gone : $0.findItems() }.max() ?? .inPlace
  }

  private func removeItems(from sources: [any MoveSource]) -> Bool {
    !sources.map { $0.removeItems() }.contains(false)
  }

  private func settle(as operation: UIDropOperation, _ receipt: Receipt) {
    phase = .settled
    self.receipt = receipt
    result = operation
    drag?.result = operation
  }
}

extension UIDropSession {
  /// Decides what the drop comes to.
  package var transaction: DropTransaction {
    guard let session = self as? DestinationSession else {
      preconditionFailure("A \(type(of: self)) is not a session that DragKit made.")
    }
    return session.ownTransaction
  }
}
