extension ListEngine {
  /// Forgets every row, placeholder and selection. The data source is asked again when the list is next used.
  func reload() {
    revision += 1
    retire(Array(exchange(&views, with: [:]).values), isAnimated: false)
    placeholders.removeAll()
    placeholderCells = [:]
    knownCounts = nil
    batch?.update = ListUpdate()
    selection.follow { _ in nil }
    dragging.follow(keepingSources: false) { _ in nil }
    dropping.listDidChange()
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

  func performBatch(_ updates: (() -> Void)?, completion: ((Bool) -> Void)?) {
    beginUpdates()
    updates?()
    endUpdates()
    guard let completion else { return }
    let wait = Animation(Timing(duration: 0.25))
    wait.onCompletion(completion)
    wait.run(on: owner.window?.platform)
  }

  /// Adds a change to the open batch, or else makes it now.
  func change(isAnimated: Bool = true, _ edit: (inout ListUpdate) -> Void) {
    var update = batch?.update ?? ListUpdate()
    edit(&update)
    guard batch != nil else { return apply(update, isAnimated: isAnimated) }
    batch?.update = update
    if !isAnimated { batch?.isAnimated = false }
  }

  /// Makes an update that the data source already shows. `committed` is a placeholder that becomes its one new row.
  func apply(_ update: ListUpdate, isAnimated: Bool, committing committed: Int? = nil) {
    // A list that has yet to ask its data source will find the change made.
    guard let old = knownCounts else { return }
    let new = owner.askRowCounts()
    if let problem = update.inconsistency(from: old, to: new) {
      preconditionFailure(
        "Invalid update of a \(type(of: owner)): \(problem). Change the model and the list together, or call reloadData()."
      )
    }
    let mapping = ListMapping(update)
    let inverse = ListMapping(update.inverted)
    let before = shownLayout
    revision += 1
    if let committed { placeholders.commit(committed) } else { placeholders.follow(mapping, counts: new) }
    let standing = Set(placeholders.entries.map(\.id))
    placeholderCells = placeholderCells.filter { standing.contains($0.key) }
    knownCounts = new
    selection.follow(mapping.row)
    dragging.follow(keepingSources: committed != nil || !handler.forgetsSourcesOnUpdate, mapping.row)
    dropping.listDidChange()

    var gone: [UIView] = []
    for (element, view) in exchange(&views, with: [:]) {
      // Headers often show counts, so they are asked for afresh.
      if case .placeholder(let id) = element, standing.contains(id) {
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
    placeViews(from: isAnimated ? { $0.mapped(by: inverse).flatMap(before.frame) } : nil)
  }

  /// Animates the views to a layout that has changed while the rows have not.
  func animateLayoutChange() { placeViews(from: shownLayout.frame) }

  /// Scrolls a row to a fraction of the way along the visible area, or just into sight for `nil`.
  func scroll(toRowAt path: IndexPath, alignment: CGFloat?, animated: Bool) {
    guard counts.hasRow(at: path) else {
      preconditionFailure(
        "A \(type(of: owner)) cannot scroll to \(path.phrase): its sections have \(counts) rows.")
    }
    placeViews()
    guard let frame = shownLayout.frame(of: .row(path)) else { return }
    guard let alignment else { return owner.scrollRectToVisible(frame, animated: animated) }
    let offset = CGPoint(
      x: frame.minX - (owner.bounds.width - frame.width) * alignment,
      y: frame.minY - (owner.bounds.height - frame.height) * alignment)
    owner.setContentOffset(offset.clamped(to: owner.offsetRange), animated: animated)
  }

  func rowCount(inSection section: Int) -> Int { counts.indices.contains(section) ? counts[section] : 0 }
}

extension ListElement {
  fileprivate func mapped(by mapping: ListMapping) -> ListElement? {
    switch self {
    case .row(let path): mapping.row(path).map(ListElement.row)
    case .header(let section): mapping.section(section).map(ListElement.header)
    case .footer(let section): mapping.section(section).map(ListElement.footer)
    case .placeholder, .gap: self
    }
  }
}
