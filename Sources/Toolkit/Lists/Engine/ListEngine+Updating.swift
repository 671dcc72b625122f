import DragKitControls
import DragKitGeometry
import DragKitRows
import DragKitViews
import Foundation

extension ListEngine {
  private static let scrollingRoundLimit = 4

  private var mayAnimate: Bool { Animation.isEnabled && !UIView.isWithoutAnimation }

  /// Forgets every row, placeholder and selection. The data source is asked again when the list is next used.
  ///
  /// Measured heights stay as estimates, so that the list does not jump.
  func reload() {
    revision += 1
    swipe.close(animated: false)
    let shown = exchange(&views, with: [:])
    retire(Array(shown.values), isAnimated: false)
    placeholders.removeAll()
    placeholderCells = [:]
    interactiveMove.take()?.abandon()
    needsAnimatedLayout = false
    knownCounts = nil
    batch?.update = ListUpdate()
    selection.update { _ in nil }
    dragHandler.update(keepingSources: false) { _ in nil }
    container.update { _ in nil }
    prefetcher.update { _ in nil }
    swipe.update { _ in nil }
    deleter.update(isReload: true) { _ in nil }
    for (element, view) in shown { owner.tellDisplay(of: view, for: element, hasBegun: false) }
  }

  /// Starts a batch. A list that has never been shown learns its counts now, before the model changes.
  func beginUpdates() {
    _ = counts
    if batch == nil { batch = Batch() }
    batch?.depth += 1
  }

  func endUpdates() {
    batch?.depth -= 1
    guard let ended = batch, ended.depth == 0 else { return }
    batch = nil
    apply(ended.update, isAnimated: ended.isAnimated)
  }

  func performBatch(_ updates: () -> Void, completion: ((Bool) -> Void)?) {
    beginUpdates()
    updates()
    endUpdates()
    // As in UIKit, an animation that has no window to run in is not finished.
    let isFinished = owner.window != nil || !mayAnimate
    if let completion { afterAnimations { completion($0 && isFinished) } }
  }

  func afterAnimations(_ completion: @escaping (Bool) -> Void) {
    let wait = Animation(Timing(duration: 0.25))
    wait.onCompletion(completion)
    wait.run(on: owner.window?.platform)
  }

  /// Adds a change to the open batch, or else makes it now.
  func change(isAnimated: Bool = true, _ edit: (inout ListUpdate) -> Void) {
    if owner.isDiffable {
      preconditionFailure(
        "A \(type(of: owner)) with a diffable data source is changed by applying a snapshot, and not by its own methods."
      )
    }
    // The batch is taken out, since changing a copy of it would cost as much as all the changes before.
    let isBatched = batch != nil
    var changes = batch.take() ?? Batch()
    edit(&changes.update)
    changes.isAnimated = changes.isAnimated && isAnimated
    if isBatched { batch = changes } else { apply(changes.update, isAnimated: isAnimated) }
  }

  /// Makes an update that the data source already shows. `committed` is a placeholder that becomes its one new row.
  func apply(_ update: ListUpdate, isAnimated: Bool, committing committed: Int? = nil) {
    // A list that has yet to ask its data source will find the change made.
    guard let old = knownCounts else { return }
    let new = owner.askRowCounts()
    let mapping = ListMapping(update)
    if let problem = mapping.inconsistency(from: old, to: new) {
      preconditionFailure(
        "Invalid update of a \(type(of: owner)): \(problem). Change the model and the list together, or call reloadData()."
      )
    }
    let isAnimated = isAnimated && mayAnimate
    swipe.close(animated: isAnimated)
    let before = shownLayout
    revision += 1
    let isCommit = committed.map { update.onlyInserts(at: placeholders.insertionPath(of: $0)) } ?? false
    let isUnseen = isCommit && committed.flatMap { views[.placeholder($0)] } == nil
    if let committed {
      if isCommit { placeholders.commit(committed) } else { placeholders.remove(committed) }
      placeholderCells[committed] = nil
    }
    if !isCommit {
      for id in placeholders.follow(mapping, counts: new) { placeholderCells[id] = nil }
    }
    moveFittedSizes(by: mapping)
    for (section, offset) in exchange(&sideOffsets, with: [:]) {
      if let moved = mapping.section(section) { sideOffsets[moved] = offset }
    }
    if interactiveMove?.update(by: mapping.row) == false { interactiveMove.take()?.abandon() }
    knownCounts = new
    selection.update(by: mapping.row)
    dragHandler.update(keepingSources: committed != nil || !owner.forgetsSourcesOnUpdate, by: mapping.row)
    container.update(by: mapping.row)
    prefetcher.update(by: mapping.row)
    swipe.update(by: mapping.row)
    deleter.update(isReload: !update.sections.reloaded.isEmpty, by: mapping.row)

    var gone: [UIView] = []
    let shown = exchange(&views, with: [:])
    for (element, view) in shown {
      // Headers often show counts, so they are asked for afresh.
      if case .placeholder(let id) = element, placeholderCells[id] != nil {
        views[element] = view
      } else if let path = element.row, !update.rows.reloaded.contains(path), let moved = mapping.row(path) {
        views[.row(moved)] = view
      } else if element.row != nil || element == committed.map(ListElement.placeholder) {
        gone.append(view)
      } else {
        pool.recycle(view)
      }
    }
    retire(gone, isAnimated: isAnimated)
    let kept = Set(views.values)
    for (element, view) in shown where !kept.contains(view) {
      owner.tellDisplay(of: view, for: element, hasBegun: false)
    }
    if isUnseen, isAnimated { return setNeedsAnimatedLayout() }
    needsAnimatedLayout = false
    placeViews(
      from: isAnimated
        ? { [inverse = mapping.inverted] in $0.mapped(by: inverse).flatMap(before.frame) } : nil)
    owner.didUpdate()
  }

  /// Animates the views to a layout that has changed while the rows have not.
  func animateLayoutChange() { placeViews(from: shownLayout.frame) }

  /// Does that when the views are next needed, so that many changes cost one layout.
  func setNeedsAnimatedLayout() {
    needsAnimatedLayout = true
    owner.setNeedsLayout()
  }

  /// Scrolls a row to a fraction of the way along the visible area, or just into sight for `nil`.
  func scroll(toRowAt path: IndexPath, alignment: CGFloat?, animated: Bool) {
    guard counts.hasRow(at: path) else {
      preconditionFailure(
        "A \(type(of: owner)) cannot scroll to \(path.phrase): its sections have \(counts) rows.")
    }
    placeViews()
    scrollSideways(toRowAt: path, alignment: alignment)
    let start = owner.contentOffset
    var target = offset(showing: path, alignment: alignment)
    // Rows that size themselves are measured only in sight, so the list goes there until the row stays put.
    for _ in 0..<Self.scrollingRoundLimit where !fittedSizes.isEmpty && target != owner.contentOffset {
      owner.contentOffset = target
      placeViews()
      target = offset(showing: path, alignment: alignment)
    }
    if animated { owner.contentOffset = start }
    owner.setContentOffset(target, animated: animated)
  }

  /// Brings a row into sight across the list, if its section scrolls that way.
  private func scrollSideways(toRowAt path: IndexPath, alignment: CGFloat?) {
    guard shownLayout.sections[path.section].arrangement is Strip,
      let frame = shownLayout.frame(of: .row(path)).map(shownLayout.upright)
    else { return }
    let metrics = shownLayout.sections[path.section].metrics
    let first = metrics.insets.left
    let last = max(first, shownLayout.style.breadth - metrics.insets.right - frame.width)
    let fraction = alignment.map { shownLayout.style.isMirrored ? 1 - $0 : $0 }
    let wanted = fraction.map { first.blended(with: last, by: $0) } ?? min(max(frame.minX, first), last)
    scroll(section: path.section, sidewaysTo: max(0, metrics.sideOffset + frame.minX - wanted))
    placeViews()
  }

  private func offset(showing path: IndexPath, alignment: CGFloat?) -> CGPoint {
    guard var frame = shownLayout.frame(of: .row(path)) else { return owner.contentOffset }
    let metrics = shownLayout.sections[path.section].metrics
    if metrics.pinsHeader, !shownLayout.style.isHorizontal {
      frame = frame.inset(by: UIEdgeInsets(top: -metrics.headerHeight))
    }
    let slack = CGPoint(x: owner.bounds.width - frame.width, y: owner.bounds.height - frame.height)
    let nearest = CGPoint(
      x: min(max(owner.contentOffset.x, frame.minX - slack.x), frame.minX),
      y: min(max(owner.contentOffset.y, frame.minY - slack.y), frame.minY))
    return (alignment.map { frame.origin.relative(to: slack.scaled(by: $0)) } ?? nearest).clamped(
      to: owner.offsetRange)
  }

  func rowCount(inSection section: Int) -> Int { counts.indices.contains(section) ? counts[section] : 0 }
}

extension ListElement {
  func mapped(by mapping: ListMapping) -> ListElement? {
    switch self {
    case .row(let path): mapping.row(path).map(ListElement.row)
    case .header(let section): mapping.section(section).map(ListElement.header)
    case .footer(let section): mapping.section(section).map(ListElement.footer)
    case .placeholder, .gap, .supplementary, .decoration: self
    }
  }
}
