import DragKitGeometry
import DragKitRows
import DragKitSessions
import DragKitViews
import Foundation

/// One drop on a list: its items, and where the delegate has sent each. Both kinds of coordinator wrap it.
@MainActor
final class DropCoordinator: RowLanding {
  /// Where an item lands.
  private enum Spot {
    /// The item turns into a cell, which is hidden until it has.
    case cell(UIView, UIDragPreviewParameters?)
    /// The item shrinks to fit an area of the list.
    case area(CGRect)
    case target(UIDragPreviewTarget)
  }

  let session: any UIDropSession
  let items: [CoordinatedItem]
  let proposal: UIDropProposal
  let plan: DropPlan
  private weak var engine: ListEngine?
  private var landings: [ObjectIdentifier: (spot: Spot?, animator: DeferredAnimator)] = [:]
  private var lastPlaceholder: (asked: IndexPath, id: Int)?

  init(_ session: any UIDropSession, proposal: UIDropProposal, plan: DropPlan, engine: ListEngine) {
    self.session = session
    self.proposal = proposal
    self.plan = plan
    self.engine = engine
    let lifted = engine.dragHandler.sources(of: session)
    let sources = Dictionary(zip(lifted.items.map(\.identity), lifted.paths)) { first, _ in first }
    items = session.items.map { CoordinatedItem($0, source: sources[$0.identity]) }
  }

  var intent: DropIntent { plan.intent == .automatic ? .insertAt : plan.intent }
  var destination: IndexPath? { plan.destination }

  /// Lands each item on the row that it came from, which a reorder has moved.
  func landOnMovedRows(_ reorder: Reorder) {
    for item in items where item.dragItem.hasPreview {
      guard let offset = item.sourceIndexPath.flatMap(reorder.sources.sortedIndex) else { continue }
      land(item.dragItem, onRowAt: reorder.destination.offset(by: offset))
    }
  }

  @discardableResult
  func land(_ item: UIDragItem, onRowAt path: IndexPath) -> any UIDragAnimating {
    guard let engine else { return DeferredAnimator() }
    guard item.hasPreview else { return land(item, on: nil, with: DeferredAnimator()) }
    let cell = engine.cell(at: path).map { cell in
      // The delegate cuts the preview to the frames of the cell's subviews.
      cell.layoutIfNeeded()
      return Spot.cell(cell, engine.owner.askPreviewParameters(at: path, isDropping: true))
    }
    return land(item, on: cell, with: DeferredAnimator())
  }

  /// Lands an item in a rectangle of a row's cell.
  func land(_ item: UIDragItem, inside rect: CGRect, ofRowAt path: IndexPath) -> any UIDragAnimating {
    let frame = engine?.layout.frame(of: .row(path))
    return land(
      item, on: frame.map { .area(rect.offsetBy(dx: $0.minX, dy: $0.minY)) }, with: DeferredAnimator())
  }

  func land(_ item: UIDragItem, at target: UIDragPreviewTarget) -> any UIDragAnimating {
    land(item, on: .target(target), with: DeferredAnimator())
  }

  /// Puts a placeholder in the list and lands an item on it.
  func land(
    _ item: UIDragItem, onPlaceholderAt asked: IndexPath, height: CGFloat?, cell: PlaceholderCell,
    parameters: (UIView) -> UIDragPreviewParameters?
  ) -> PlaceholderContext {
    guard let engine else {
      return PlaceholderContext(item, id: 0, engine: nil, transaction: session.transaction)
    }
    guard engine.counts.indices.contains(asked.section) else {
      preconditionFailure(
        "A placeholder cannot go at \(asked.phrase): the list has \(engine.counts.count) sections.")
    }
    // Apps give a drop's placeholders either the same path or rising ones, and mean the same by both.
    let previous = lastPlaceholder.flatMap {
      [$0.asked, $0.asked.offset(by: 1)].contains(asked) ? engine.placeholders.insertionPath(of: $0.id) : nil
    }
    let insertionPath =
      previous
      ?? IndexPath(row: min(max(asked.row, 0), engine.counts[asked.section]), section: asked.section)
    let id = engine.placeholders.insert(at: insertionPath, height: height?.bounded)
    engine.placeholderCells[id] = cell
    lastPlaceholder = (asked, id)
    // A preview needs a cell to land on. The other placeholders, of which there may be thousands, share one layout.
    if item.hasPreview { engine.animateLayoutChange() } else { engine.setNeedsAnimatedLayout() }
    if item.hasPreview { engine.views[.placeholder(id)]?.layoutIfNeeded() }
    let spot = engine.views[.placeholder(id)].map { Spot.cell($0, parameters($0)) }
    let context = PlaceholderContext(item, id: id, engine: engine, transaction: session.transaction)
    return land(item, on: spot, with: context)
  }

  private func land<Animator: DeferredAnimator>(_ item: UIDragItem, on spot: Spot?, with animator: Animator)
    -> Animator
  {
    landings[item.identity] = (spot, animator)
    return animator
  }

  func preview(for item: UIDragItem, default preview: UITargetedDragPreview) -> UITargetedDragPreview? {
    guard let engine else { return preview }
    switch landings[item.identity]?.spot {
    case nil:
      return preview
    case .cell(let cell, let parameters):
      return cell.window == nil ? preview : engine.preview(of: cell, parameters)
    case .target(let target):
      return preview.retargetedPreview(with: target)
    case .area(let area):
      let fit = CGAffineTransform(scale: preview.size.scale(toFit: area.size))
      return preview.retargetedPreview(
        with: UIDragPreviewTarget(container: engine.owner, center: area.center, transform: fit))
    }
  }

  func animate(_ item: UIDragItem, with animator: any UIDragAnimating) {
    guard let landing = landings[item.identity] else { return }
    if case .cell(let cell, _) = landing.spot, item.previewSize != .zero {
      cell.isHidden = true
      animator.addCompletion { [weak engine] _ in
        if engine?.views.values.contains(where: { $0 === cell }) == true { cell.isHidden = false }
      }
    }
    landing.animator.attach(to: animator)
  }
}

/// An item of a drop on either kind of list.
final class CoordinatedItem: NSObject, UITableViewDropItem, UICollectionViewDropItem {
  let dragItem: UIDragItem
  let sourceIndexPath: IndexPath?

  init(_ item: UIDragItem, source: IndexPath?) {
    dragItem = item
    sourceIndexPath = source
  }

  var previewSize: CGSize { dragItem.previewSize }
}

/// Holds what a delegate adds during `performDropWith`, until the drop's animation exists.
class DeferredAnimator: NSObject, UIDragAnimating {
  private var waiting: [(any UIDragAnimating) -> Void] = []
  private var animator: (any UIDragAnimating)?

  func addAnimations(_ animations: @escaping () -> Void) { use { $0.addAnimations(animations) } }

  func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
    use { $0.addCompletion(completion) }
  }

  func attach(to animator: any UIDragAnimating) {
    self.animator = animator
    for call in exchange(&waiting, with: []) { call(animator) }
  }

  private func use(_ call: @escaping (any UIDragAnimating) -> Void) {
    if let animator { call(animator) } else { waiting.append(call) }
  }
}
