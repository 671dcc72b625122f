import DragKitItems
import DragKitViews
import Foundation

/// A drag that started in this process.
///
///     lifted ─▶ dragging ─▶ handedOver ─▶ ending ─▶ transferring ─▶ over
///
/// A lift that is put back skips to `ending`, a drop in this app skips `handedOver`, and a drag that
/// is cancelled skips `transferring`.
@MainActor
package final class SourceSession: NSObject, UIDragSession {
  enum Phase {
    /// The items are held above their places. No delegate has heard `sessionWillBegin`.
    case lifted
    case dragging
    /// The button came up over another program, which has yet to say whether it took the items.
    case handedOver
    /// The outcome is settled and its animation is running.
    case ending
    /// The destination is still loading.
    case transferring
    case over
  }

  /// What the platform reports of a drag.
  package enum Input {
    /// The pointer moved over one of the app's windows, or left them for `nil`.
    case moved(to: WindowPosition?)
    /// The button came up over one of the app's windows, or over nothing that takes the items.
    case released
    case cancelled
    /// The DragKit program under the pointer would do this.
    case proposedElsewhere(UIDropOperation)
    case droppedElsewhere
    case takenElsewhere(DropOperation)
    /// The destination will ask for nothing more.
    case transferEnded(Receipt)
  }

  /// An item, and where it came from.
  struct Entry {
    let item: UIDragItem
    let interaction: UIDragInteraction
    /// The preview that it lifted with.
    var home: UITargetedDragPreview?
    /// Its card, while it is held above its place.
    var overlay: CardOverlay?
  }

  let id = DragSession.ID()
  let machine: DragMachine
  private(set) var phase = Phase.lifted
  var entries: [Entry] = []
  /// Each interaction that gave items, with its view, which is kept so that it can hear the end.
  var sources: [(interaction: UIDragInteraction, view: UIView?)] = []
  var moveSources: [any MoveSource] = []
  var liftAnimator: DragAnimator?
  var lastLocations = LastLocations()
  /// What other programs may see, as it was when there were so many items.
  var knownOffer: (itemCount: Int, entries: [(item: UIDragItem, provider: NSItemProvider)])?
  /// Where the pointer is, or `nil` if it is outside the app's windows.
  package private(set) var position: WindowPosition?
  package private(set) var picture: DragPicture?
  private var carrier: (any DragCarrier)?
  package private(set) var drop: DestinationSession?
  /// Is set once spring loading has acted, which often replaces the page that the items came from.
  var outlivesItsViews = false
  private weak var homeWindow: UIWindow?
  private var prefersFullSize = false
  private var proposalElsewhere = UIDropOperation.cancel
  /// What is known of the items at their destination, once that will ask for nothing more.
  package private(set) var receipt: Receipt?
  private var hasToldOutcome = false
  private var reporter = DragReporter()
  /// Which of the items the pointer took hold of.
  private(set) var grabbedIndex = 0

  package internal(set) var items: [UIDragItem] = []
  package var localContext: Any?
  /// What kept another program from getting the items.
  package var failure: (any Error)?
  /// How the drag ended. After a drop in this app, its ``DropTransaction`` has the last word.
  var result: UIDropOperation?
  package private(set) var allowsMoveOperation = true
  package private(set) var isRestrictedToDraggingApplication = false

  init(machine: DragMachine, at position: WindowPosition) {
    self.machine = machine
    self.position = position
    homeWindow = position.window
    lastLocations.note(position)
  }

  package func location(in view: UIView) -> CGPoint { lastLocations.location(in: view) }

  /// Whether the user still has the items, so that more can join them.
  var isInHand: Bool { phase == .lifted || phase == .dragging }

  var isTransferring: Bool { phase == .transferring }
  var movesInSteps: Bool { carrier?.movesInSteps == true }

  /// What a drop would do now.
  package var operation: UIDropOperation { position == nil ? proposalElsewhere : drop?.operation ?? .cancel }

  package func send(_ input: Input) { machine.handle { self.handle(input) } }

  func handle(_ input: Input) {
    if phase == .dragging, case .released = input { drop?.updateIfKeysHaveChanged() }
    switch (phase, input) {
    case (.dragging, .moved(let position)):
      move(to: position?.ifWindowIsOpen)
    case (.dragging, .proposedElsewhere(let operation)):
      proposalElsewhere = operation
      updatePicture()
    case (.dragging, .released) where position != nil && operation.isDrop:
      dropInApp()
    case (.dragging, .released):
      cancel(as: operation == .forbidden ? .forbidden : .cancel)
    case (.dragging, .droppedElsewhere), (.dragging, .takenElsewhere):
      move(to: nil)
      guard isOfferedElsewhere else { return cancel(as: .cancel) }
      phase = .handedOver
      drop.take()?.end()
      handle(input)
    case (.handedOver, .takenElsewhere(let operation)):
      willEnd(with: operation)
      letGoOfPointer(keepingPictureFor: 0)
      didEnd(with: operation)
    case (.lifted, .cancelled):
      putDown()
    case (.dragging, .cancelled), (.handedOver, .cancelled):
      cancel(as: .cancel)
    case (_, .transferEnded(let receipt)):
      self.receipt = receipt
      guard phase == .transferring else { break }
      if hasToldOutcome { didTransfer() } else { didEnd(with: DropOperation(result ?? .cancel)) }
    default:
      break
    }
  }

  /// Ends the session if every view that it came from has gone.
  func checkViews() {
    guard isInHand else { return }
    let homes = outlivesItsViews ? [homeWindow] : sources.map(\.view)
    if !homes.contains(where: { $0?.isInOpenWindow == true }) {
      handle(.cancelled)
    } else if phase == .dragging, position?.window.isInOpenWindow == false {
      move(to: nil)
    }
  }

  // MARK: Dragging

  /// Turns the lift into a drag, which the pointer has taken from `origin` as far as `point`.
  ///
  /// The platform carries it, unless another carrier is given.
  func begin(from origin: WindowPosition, to point: CGPoint, by chosenCarrier: (any DragCarrier)? = nil) {
    phase = .dragging
    position = origin
    lastLocations.note(origin)
    let picture = makePicture(at: origin)
    self.picture = picture
    grabbedIndex = picture.topItem.flatMap { top in items.firstIndex { $0 === top } } ?? 0
    liftAnimator.take()?.complete(at: .end)
    tellSources(.sessionWillBegin) { $0.dragInteraction($1, sessionWillBegin: self) }
    allowsMoveOperation = !tellSources(.sessionAllowsMoveOperation) {
      $0.dragInteraction($1, sessionAllowsMoveOperation: self)
    }.contains(false)
    askIfRestricted()
    prefersFullSize = tellSources(.prefersFullSizePreviews) {
      $0.dragInteraction($1, prefersFullSizePreviewsFor: self)
    }.contains(true)
    followPreviewProviders(of: items)
    reporter.greetSources(of: self)

    carrier =
      origin.window.isInOpenWindow
      ? chosenCarrier ?? machine.platform?.startDrag(self, from: origin.window) : nil
    guard carrier != nil else { return cancel(as: .cancel) }
    drop = DestinationSession(of: self)
    drop?.onProposal = { [weak self] _ in self?.updatePicture() }
    drop?.reporter.dragDidBegin()
    move(to: origin.window.bounds.contains(point) ? WindowPosition(point, in: origin.window) : nil)
  }

  func askIfRestricted() {
    isRestrictedToDraggingApplication = tellSources(.sessionIsRestrictedToDraggingApplication) {
      $0.dragInteraction($1, sessionIsRestrictedToDraggingApplication: self)
    }.contains(true)
  }

  private func move(to newPosition: WindowPosition?) {
    if newPosition != nil { proposalElsewhere = .cancel }
    position = newPosition
    if let newPosition {
      lastLocations.note(newPosition)
      tellSources(.sessionDidMove) { $0.dragInteraction($1, sessionDidMove: self) }
      reporter.report(.active, of: self)
    }
    drop?.move(to: newPosition)
    updatePicture()
  }

  func itemsDidJoin() {
    reporter.greetSources(of: self)
    drop?.itemsDidJoin()
    updatePicture()
  }

  private func updatePicture() {
    guard phase == .dragging, let picture else { return }
    let isFullSizeWanted = prefersFullSize || drop?.proposal?.prefersFullSizePreview == true
    if !isFullSizeWanted || items.count > 1 || position == nil { picture.shrink() }
    if let position, let place = drop?.previewPlace(forCardOf: picture.restingFrame.size) {
      picture.keep(place, at: position)
    }
    picture.setBadge(Badge(count: items.count, operation: operation))
    picture.show(at: carrier?.showsPictureEverywhere == true ? nil : position, gliding: movesInSteps)
  }

  // MARK: Ending

  /// Ends a lift that never became a drag.
  func putDown() {
    phase = .ending
    animateLiftBack { self.finish() }
  }

  private func dropInApp() {
    guard let drop = drop.take(), let picture else { return }
    let operation = drop.operation
    willEnd(with: DropOperation(operation))
    letGoOfPointer(keepingPictureFor: 0)
    drop.perform(
      snapshots: picture.snapshot(of:), afterLanding: { self.didLand(as: operation, in: drop.transaction) },
      afterLoading: { self.handle(.transferEnded(drop.transaction.receipt)) })
  }

  /// A delegate that hears of a move deletes its items, so it hears only when that is certain.
  private func didLand(as proposed: UIDropOperation, in transaction: DropTransaction) {
    if transaction.isMoveInDoubt {
      phase = .transferring
    } else {
      didEnd(with: DropOperation(proposed == .move ? result ?? .cancel : proposed))
    }
  }

  private func cancel(as operation: DropOperation) {
    let fades = phase == .dragging && position == nil
    willEnd(with: operation)
    drop.take()?.end()
    if fades { picture?.fadeOut() }
    letGoOfPointer(keepingPictureFor: fades ? DragPicture.fadeDuration : 0)
    animateReturn { self.didEnd(with: operation) }
  }

  private func letGoOfPointer(keepingPictureFor duration: TimeInterval) {
    carrier.take()?.end(keepingPictureFor: duration)
    picture?.show(at: nil)
    for item in items { item.shared.onPreviewChange = nil }
  }

  private func willEnd(with outcome: DropOperation) {
    let operation = UIDropOperation(outcome)
    phase = .ending
    result = operation
    tellSources(.willEnd) { $0.dragInteraction($1, session: self, willEndWith: operation) }
    reporter.report(.ending(outcome), of: self)
  }

  private func didEnd(with outcome: DropOperation) {
    let operation = UIDropOperation(outcome)
    phase = .transferring
    hasToldOutcome = true
    tellSources(.didEnd) { $0.dragInteraction($1, session: self, didEndWith: operation) }
    reporter.report(.ended(outcome), of: self)
    if !operation.isDrop { finish() } else if receipt != nil { didTransfer() }
  }

  private func didTransfer() {
    tellSources(.sessionDidTransferItems) { $0.dragInteraction($1, sessionDidTransferItems: self) }
    for source in sources { source.interaction.onTransferEnd?(self) }
    reporter.report(.dataTransferCompleted, of: self)
    finish()
  }

  /// Lets go of every view, since an app may keep the session.
  func finish() {
    phase = .over
    for source in sources { source.interaction.onSessionOver?(self) }
    releaseGradually(exchange(&entries, with: []))
    releaseGradually(knownOffer?.entries ?? [])
    sources = []
    moveSources = []
    reporter = DragReporter()
    position = nil
    picture = nil
    machine.drags.removeAll { $0 === self }
  }

  /// Makes a call to each interaction that gave items, and returns the answers.
  @discardableResult
  func tellSources<Answer>(
    _ callback: Callback, _ body: (any UIDragInteractionDelegate, UIDragInteraction) -> Answer
  )
    -> [Answer]
  {
    sources.compactMap { source in machine.call(callback, source.interaction) { body($0, source.interaction) }
    }
  }
}
