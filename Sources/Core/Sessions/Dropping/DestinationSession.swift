import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

/// A drag over this process's windows, from here or from another program.
///
///     tracking ─▶ landing ─▶ loading ─▶ over
///
/// A drag that ends with no drop here goes straight to `over`.
@MainActor
package final class DestinationSession: NSObject, UIDropSession {
  private enum Phase {
    case tracking, landing, loading, over
  }

  /// What the platform reports of a drag from another program.
  package enum Input {
    case moved(to: WindowPosition?)
    /// The drag left the window or was cancelled: a desktop does not say which.
    case left
    /// The button came up. The closure is called once, when the source is no longer needed.
    case released(onFinish: (_ wasTaken: Bool) -> Void)
  }

  let id: DragSession.ID
  let machine: DragMachine
  nonisolated let transfer: Transfer
  let ownTransaction: DropTransaction
  /// Is called with what a drop would do, each time that the destination has been asked.
  package var onProposal: ((UIDropOperation) -> Void)?
  /// The interaction under the pointer that has taken an interest.
  private(set) var target: UIDropInteraction?
  private(set) var proposal: UIDropProposal?
  /// What the destination could have done, if it is one of our own.
  var choice: DropChoice?
  private(set) lazy var reporter = DropReporter(for: self)
  package private(set) var position: WindowPosition?
  private let source: SourceSession?
  private let thumbnails: [Thumbnail]
  private var phase = Phase.tracking
  private var lastLocations = LastLocations()
  private var finder = TargetFinder()
  /// Each interaction that was entered, with its view, which is kept so that it can hear the end.
  private var entered: [(interaction: UIDropInteraction, view: UIView?)] = []
  private var enteredSet: Set<UIDropInteraction> = []
  private let autoscroll = Autoscroll()
  let spring: SpringLoader
  private var hasLoaded = false
  private var sheet: ProgressSheet.Pending?
  /// The keys that were held when the destination was last asked.
  private(set) var heldKeys: UIKeyModifierFlags = []

  /// The source's side of each item, if it is in this process.
  private var originals: [UIDragItem]
  /// Each item's provider, as its source has it.
  private(set) lazy var providers = originals.map(\.itemProvider)
  /// The first items. They are made when somebody looks, which one that takes only values does for very few.
  private var madeItems: [UIDragItem] = []
  package var progressIndicatorStyle = UIDropSessionProgressIndicatorStyle.default

  /// Creates a session for items that are not being dragged by this process.
  package convenience init(
    visiting providers: [NSItemProvider], thumbnails: [Thumbnail], from origin: Transfer.Source,
    machine: DragMachine
  ) {
    self.init(source: nil, visitors: providers, thumbnails: thumbnails, from: origin, machine: machine)
    machine.handle(machine.finishLandings)
  }

  convenience init(of source: SourceSession) {
    self.init(source: source, visitors: [], thumbnails: [], from: .thisProcess, machine: source.machine)
  }

  private init(
    source: SourceSession?, visitors: [NSItemProvider], thumbnails: [Thumbnail], from origin: Transfer.Source,
    machine: DragMachine
  ) {
    id = source?.id ?? DragSession.ID()
    transfer = Transfer(from: origin)
    ownTransaction = DropTransaction(of: visitors, from: source, loadingThrough: transfer)
    originals = source?.items ?? []
    self.source = source
    self.thumbnails = thumbnails
    self.machine = machine
    spring = SpringLoader(machine: machine)
    super.init()
    if source == nil { providers = visitors }
    spring.willActivate = { [weak source] in source?.outlivesItsViews = true }
    spring.didActivate = { [weak self] in self?.move(to: self?.position) }
    machine.drops.append(self)
  }

  package var items: [UIDragItem] { firstItems(providers.count) }

  /// The items that may have a picture.
  var shownItems: [UIDragItem] { source == nil ? firstItems(Landing.previewLimit) : items }

  private func firstItems(_ limit: Int) -> [UIDragItem] {
    for index in madeItems.count..<max(madeItems.count, min(limit, providers.count)) {
      madeItems.append(
        source == nil
          ? UIDragItem(itemProvider: transfer.guarding(providers[index], at: index))
          : UIDragItem(originals[index], at: index, loadingThrough: transfer))
    }
    return limit < madeItems.count ? Array(madeItems[..<limit]) : madeItems
  }

  package var localDragSession: (any UIDragSession)? { source }
  package var allowsMoveOperation: Bool { source?.allowsMoveOperation ?? false }
  package var isRestrictedToDraggingApplication: Bool { source?.isRestrictedToDraggingApplication ?? false }
  nonisolated package var progress: Progress { transfer.progress }

  package func location(in view: UIView) -> CGPoint { lastLocations.location(in: view) }

  /// What a drop would do now.
  package var operation: UIDropOperation {
    guard let operation = proposal?.operation, operation != .move || allowsMoveOperation else {
      return .cancel
    }
    return operation
  }

  /// What a drop that has been made has come to, or will if its loads succeed.
  var outlook: UIDropOperation { ownTransaction.result ?? (ownTransaction.isMove ? .move : .copy) }

  var showsProgress: Bool { sheet?.isShown ?? false }

  var isTransferring: Bool { phase == .loading }

  /// Whether the session still follows the pointer. It stops by itself when its window closes.
  package var isTracking: Bool { phase == .tracking }

  /// Returns whether this session is over an interaction now.
  func isTracking(_ interaction: UIDropInteraction) -> Bool { phase == .tracking && target === interaction }

  package func send(_ input: Input) { machine.handle { self.handle(input) } }

  func handle(_ input: Input) {
    switch (phase, input) {
    case (.tracking, .moved(let position)):
      reporter.dragDidBegin()
      move(to: position?.ifWindowIsOpen)
    case (.tracking, .left):
      move(to: nil)
      end()
    case (.tracking, .released(let onFinish)) where operation.isDrop:
      perform(
        snapshots: incomingSnapshots(from: thumbnails), afterLanding: {}, afterLoading: { onFinish(true) })
    case (.tracking, .released(let onFinish)):
      end()
      onFinish(false)
    case (_, .released(let onFinish)):
      onFinish(false)
    default:
      break
    }
  }

  // MARK: Tracking

  func move(to newPosition: WindowPosition?) {
    position = newPosition
    newPosition.map { lastLocations.note($0) }
    let views = newPosition?.views ?? []
    retarget(among: views)
    update()
    spring.follow(newPosition, over: views)
    // The keyboard scrolls a step at a time.
    guard source?.movesInSteps != true else { return }
    guard let newPosition, let clock = machine.platform?.clock,
      views.contains(where: { $0 is any ScrollingView })
    else {
      return autoscroll.stop()
    }
    let scrollers = { newPosition.views.scrollers as [any Scroller] }
    autoscroll.follow(newPosition.point, over: scrollers, on: clock) { [weak self] in
      guard let self else { return }
      machine.handle { [self] in if phase == .tracking { move(to: position) } }
    }
  }

  func itemsDidJoin() {
    originals = source?.items ?? []
    providers = originals.map(\.itemProvider)
    finder.forgetRefusals()
    move(to: position)
  }

  /// Has an interaction asked again whether it can handle the session.
  func reconsider(_ interaction: UIDropInteraction) {
    guard phase == .tracking else { return }
    finder.forgetAnswer(of: interaction)
    move(to: position)
  }

  /// Returns whether a view has a destination with an interest in the session.
  func canEnter(_ view: UIView) -> Bool { finder.interested(in: self, of: view) }

  /// Returns whether anything at a place has an interest in the session, without moving there.
  package func isWanted(at position: WindowPosition) -> Bool {
    var answer = true
    machine.handle {
      answer = self.isTracking && position.views.contains { $0.isSpringTarget || self.canEnter($0) }
    }
    return answer
  }

  /// Leaves a destination that has gone, and ends a visit to a window that has closed.
  func checkViews() {
    guard phase == .tracking, let position else { return }
    if !position.window.isInOpenWindow {
      if source == nil { handle(.left) }
    } else if retarget(among: position.views) {
      update()
    }
  }

  /// Moves to the destination under the pointer, and returns whether that is another one.
  @discardableResult
  private func retarget(among views: [UIView]) -> Bool {
    let found = finder.target(among: views, for: self)
    guard found !== target else { return false }
    proposal = nil
    if let old = exchange(&target, with: found) {
      machine.call(.sessionDidExit, old) { $0.dropInteraction(old, sessionDidExit: self) }
    }
    guard let found else { return true }
    if enteredSet.insert(found).inserted { entered.append((found, found.view)) }
    machine.call(.sessionDidEnter, found) { $0.dropInteraction(found, sessionDidEnter: self) }
    return true
  }

  /// Asks the destination again if a modifier key has gone down or up, of which a desktop may report no move.
  func updateIfKeysHaveChanged() {
    if phase == .tracking, heldKeys != machine.platform?.heldModifiers { update() }
  }

  private func update() {
    heldKeys = machine.platform?.heldModifiers ?? []
    choice = nil
    proposal = target.flatMap { target in
      machine.call(.sessionDidUpdate, target) { $0.dropInteraction(target, sessionDidUpdate: self) }
    }
    if let point = position?.point { DebugLog.note("hovering at \(point.x), \(point.y): would \(operation)") }
    reporter.dragDidMove(over: target?.view)
    onProposal?(operation)
  }

  // MARK: Ending

  /// Hands the items to the destination. `snapshots` gives each item's card, relative to the pointer.
  func perform(
    snapshots: (UIDragItem) -> PreviewSnapshot?, afterLanding: @escaping () -> Void,
    afterLoading: @escaping @MainActor () -> Void
  ) {
    guard let target, let position else { return }
    phase = .landing
    autoscroll.stop()
    spring.stop()
    for item in shownItems {
      guard let snapshot = snapshots(item) else { continue }
      item.shared.hasPreview = true
      if snapshot.placement.opacity > 0 || source != nil { item.previewSize = snapshot.content.size }
    }
    sheet = ProgressSheet.Pending(for: self, in: position.window)
    transaction.begin(as: operation, on: target.view)
    if target.delegate == nil { transaction.refuse() }
    transfer.perform {
      machine.call(.performDrop, target) { $0.dropInteraction(target, performDrop: self) }
      transaction.destinationDidPerform()
      Transfer.Hold.extend(nil) { reporter.dragDidEnd(with: outlook) }
    } onFinish: {
      self.machine.handle {
        self.hasLoaded = true
        self.transaction.loadsDidEnd()
        self.sheet.take()?.dismiss()
        self.reporter.loadsDidEnd()
        if self.phase == .loading { self.finish() }
        afterLoading()
      }
    }
    animateLanding(on: target, at: position, snapshots: snapshots) { [self] in
      machine.call(.concludeDrop, target) { $0.dropInteraction(target, concludeDrop: self) }
      end()
      afterLanding()
    }
  }

  /// Tells each interaction that was entered that the session is over.
  func end() {
    let isLoading = phase == .landing && !hasLoaded
    phase = .loading
    autoscroll.stop()
    spring.stop()
    for (interaction, _) in entered {
      machine.call(.sessionDidEnd, interaction) { $0.dropInteraction(interaction, sessionDidEnd: self) }
    }
    reporter.dragDidEnd(with: operation == .forbidden ? .forbidden : .cancel)
    // An app may keep the session, so it lets go of every view.
    entered = []
    enteredSet = []
    finder = TargetFinder()
    target = nil
    position = nil
    onProposal = nil
    if !isLoading { finish() }
  }

  private func finish() {
    phase = .over
    machine.drops.removeAll { $0 === self }
    if source == nil { releaseGradually(providers) }
    releaseGradually(madeItems)
  }
}
