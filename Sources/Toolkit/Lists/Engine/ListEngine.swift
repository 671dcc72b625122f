import DragKitControls
import DragKitGeometry
import DragKitRows
import DragKitViews
import Foundation

/// The workings that tables and collections share: it keeps a view for each element in sight, and no others.
@MainActor
final class ListEngine {
  /// The changes that are being collected, to be made as one.
  struct Batch {
    var update = ListUpdate()
    /// How many calls of `beginUpdates()` have yet to be ended.
    var depth = 0
    var isAnimated = true
  }

  static let timing = Timing(duration: 0.25, curve: .easeOut)
  /// A longer section is taken to have rows of one size, until one that comes into sight has another.
  private static let measuringLimit = 500

  /// Each round measures the cells that the last one's corrections have brought into sight.
  private static let placingRoundLimit = 32

  /// The list owns its engine. What outlives the list, such as a placeholder's context, holds this weakly.
  unowned let owner: any ListOwner
  let pool = ReusePool()
  private(set) lazy var selection = ListSelection(engine: self)
  private(set) lazy var swipe = RowSwipe(engine: self)
  private(set) lazy var deleter = RowDeleter(engine: self)
  private(set) lazy var prefetcher = Prefetcher(engine: self)
  private(set) lazy var container = ReflowingContainer(engine: self)
  private(set) lazy var dragHandler = DelegateDragHandler(engine: self)
  private(set) lazy var rowInteraction = RowInteraction(
    container, dragHandler: dragHandler, dropHandler: DelegateDropHandler(engine: self))

  var placeholders = Placeholders() { didSet { plainLayout = nil } }
  var placeholderCells: [Int: PlaceholderCell] = [:]
  var views: [ListElement: UIView] = [:]
  var batch: Batch?
  var interactiveMove: InteractiveMove?
  /// The placeholder whose `commitInsertion` is changing the model.
  var committingPlaceholder: Int?
  /// Whether the next placing of the views is animated.
  var needsAnimatedLayout = false
  /// The sizes that views have been found to need, by section and in the layout's axes.
  var fittedSizes: [Int: [ListElement: CGSize]] = [:]
  /// The elements whose present views have been measured.
  var fittedElements: Set<ListElement> = []
  /// Goes up at each reload or update.
  var revision = 0
  var knownCounts: [Int]? { didSet { invalidateSizes() } }
  /// The layout that the views were last placed by.
  private(set) var shownLayout = ListLayout()
  private var metrics: [SectionMetrics]?
  private var measuredStyle: ListLayout.Style?
  private var plainLayout: ListLayout?
  /// That layout without the rows that were last being moved.
  private var vacatedLayout: ListLayout?
  private var isShownLayoutCurrent = false
  private var variedSections: Set<Int> = []
  /// How far each section that scrolls sideways has been scrolled.
  var sideOffsets: [Int: CGFloat] = [:]
  private var isPlacing = false
  private var didReachDefault = false
  /// A data source that has been found to have no method for moving a row.
  weak var unmovingSource: AnyObject?

  init(owner: any ListOwner) { self.owner = owner }

  /// The number of rows in each section, as the data source last gave them.
  var counts: [Int] {
    if knownCounts == nil { knownCounts = owner.askRowCounts() }
    return knownCounts ?? []
  }

  /// Where everything is when no room has been made for a drop.
  var layout: ListLayout {
    let style = owner.layoutStyle
    if let plainLayout, plainLayout.style == style { return plainLayout }
    if measuredStyle != style {
      metrics = nil
      fittedElements = []
    }
    measuredStyle = style
    let measured = metrics ?? counts.enumerated().map(measure)
    let layout = ListLayout(measured, style: style, placeholders: placeholders).placed(by: owner.customPlacer)
    metrics = measured
    plainLayout = layout
    vacatedLayout = nil
    isShownLayoutCurrent = false
    return layout
  }

  /// Returns where everything would be with room made for a drop.
  func layout(with gap: ListLayout.Gap) -> ListLayout {
    let plain = layout
    let vacated = (vacatedLayout ?? plain).hiding(gap.hiddenRows)
    vacatedLayout = vacated
    return vacated.withGap(gap)
  }

  func invalidateSizes() {
    metrics = nil
    plainLayout = nil
    fittedElements = []
    owner.setNeedsLayout()
  }

  /// Has an element take a size, or for `nil` go back to the one that it was given.
  func correctSize(of element: ListElement, inSection section: Int, to size: CGSize?) {
    if let size { metrics?[section].setSize(of: element, to: size) } else { metrics = nil }
    plainLayout = nil
  }

  /// Moves the rows of a section that scrolls across the list.
  func scroll(section: Int, sidewaysTo offset: CGFloat) {
    sideOffsets[section] = offset
    owner.setNeedsLayout()
    guard metrics?.indices.contains(section) == true else { return }
    metrics?[section].sideOffset = offset
    plainLayout = plainLayout?.scrolling(section: section, sidewaysTo: offset)
    vacatedLayout = vacatedLayout?.scrolling(section: section, sidewaysTo: offset)
    isShownLayoutCurrent = false
  }

  /// Returns the row at a point of the list, unless a header or a footer is pinned over it.
  func row(at point: CGPoint, in layout: ListLayout) -> IndexPath? {
    pinnedElements(in: layout).contains { $0.frame.contains(point) } ? nil : layout.row(at: point)
  }

  private func pinnedElements(in layout: ListLayout) -> [(element: ListElement, frame: CGRect)] {
    layout.pinnedElements(in: owner.bounds.inset(by: owner.adjustedContentInset))
  }

  /// Returns the cell of a row that is in sight.
  func cell(at path: IndexPath) -> (any ListCell)? {
    placeViews()
    return views[.row(path)] as? any ListCell
  }

  /// The rows in sight, in order, with their cells.
  var visibleRows: [(path: IndexPath, cell: any ListCell)] {
    placeViews()
    return rowsWithCells.sorted { $0.path < $1.path }
  }

  var rowsWithCells: [(path: IndexPath, cell: any ListCell)] {
    views.compactMap { element, view in
      element.row.flatMap { path in (view as? any ListCell).map { (path, $0) } }
    }
  }

  /// Brings each cell's selection, highlight and drag state up to date.
  func refreshCells() {
    for (path, cell) in rowsWithCells { refresh(cell, at: path) }
  }

  func refreshCell(at path: IndexPath) {
    if let cell = views[.row(path)] as? any ListCell { refresh(cell, at: path) }
  }

  // MARK: Placing views

  /// Gives each element in sight a view in its place. With `origin`, which says where an element was
  /// before, the change is animated.
  func placeViews(from origin: ((ListElement) -> CGRect?)? = nil) {
    guard !isPlacing, batch == nil else { return }
    isPlacing = true
    defer { isPlacing = false }
    var origin = origin
    if exchange(&needsAnimatedLayout, with: false), origin == nil { origin = shownLayout.frame }
    let animation = origin == nil || !owner.isInOpenWindow ? nil : Animation(Self.timing)
    // A data source may reload the list, or a row turn out to have another size, while views are placed.
    var reloadCount = 0
    var anchor: (element: ListElement, frame: CGRect)?
    for _ in 0..<Self.placingRoundLimit where reloadCount < 4 {
      let startRevision = revision
      let shift = updateShownLayout()
      if shift != 0, let old = origin { origin = { old($0)?.offsetBy(dx: shift, dy: 0) } }
      anchor = keepStill(anchor)
      Animation.record(in: animation, owner.willPlaceViews)
      Animation.record(in: nil) { show(elementsInSight, with: animation, from: origin) }
      guard revision == startRevision else {
        reloadCount += 1
        continue
      }
      let steadyRow = anchor ?? anchorRow()
      anchor = fitNewViews() ? steadyRow : nil
      if plainLayout != nil { break }
    }
    raisePinnedViews()
    owner.didPlaceViews()
    animation?.run()
    prefetcher.lookAhead()
  }

  /// Puts the views that rows scroll under in front of them, so that they take the clicks.
  private func raisePinnedViews() {
    var pinned = pinnedElements(in: shownLayout).reversed().compactMap { views[$0.element] }
    if let front = owner.frontView { pinned.append(front) }
    guard Array(owner.subviews.suffix(pinned.count)) != pinned else { return }
    pinned.forEach(owner.bringSubviewToFront)
  }

  private var elementsInSight: [(element: ListElement, frame: CGRect)] {
    let pinned = pinnedElements(in: shownLayout)
    let others = shownLayout.elements(in: owner.bounds).filter { other in
      !pinned.contains { $0.element == other.element }
    }
    return others.map { ($0.element, swipe.shifted($0.frame, of: $0.element)) } + pinned
  }

  /// Returns how far to the right that has moved everything.
  ///
  /// A right-to-left list that scrolls across grows at its left, so it is scrolled by as much to keep its start still.
  private func updateShownLayout() -> CGFloat {
    let plain = layout
    let gap = container.gap.current
    guard !isShownLayoutCurrent || shownLayout.gap != gap else { return 0 }
    let old = shownLayout
    shownLayout = gap.map(layout(with:)) ?? (shownLayout.gap == nil ? plain : plain.placedAgain)
    isShownLayoutCurrent = true
    let fromStart = old.startsAtRight ? owner.contentSize.width - owner.contentOffset.x : 0
    var shift: CGFloat = 0
    UIView.performWithoutAnimation {
      owner.contentSize = shownLayout.contentSize
      guard shownLayout.startsAtRight else { return }
      let wanted =
        owner.contentSize.width - fromStart - (old.startsAtRight ? plain.style.length - old.style.length : 0)
      owner.contentOffset.x = min(max(wanted, owner.offsetRange.minX), owner.offsetRange.maxX)
      shift = shownLayout.contentSize.width - old.contentSize.width
      for view in views.values where view.superview === owner { view.center.x += shift }
    }
    return shift
  }

  private func show(
    _ inSight: [(element: ListElement, frame: CGRect)], with animation: Animation?,
    from origin: ((ListElement) -> CGRect?)?
  ) {
    let wanted = inSight + typedIn.filter { typed in !inSight.contains { $0.element == typed.element } }
    let kept = Set(wanted.map(\.element))
    let startRevision = revision
    for (element, view) in views where !kept.contains(element) && revision == startRevision {
      views[element] = nil
      retire(view, to: shownLayout.frame(of: element), with: animation)
      owner.tellDisplay(of: view, for: element, hasBegun: false)
    }
    for (element, frame) in wanted where revision == startRevision {
      if views[element] == nil, let view = makeView(for: element) {
        guard revision == startRevision else { return pool.recycle(view) }
        views[element] = view
        fittedElements.remove(element)
        let start = origin?(element)
        let alpha = view.alpha
        place(view, in: start ?? frame)
        owner.tellDisplay(of: view, for: element, hasBegun: true)
        if start == nil, let animation {
          view.alpha = 0
          animation.record { view.alpha = alpha }
        }
      }
      if let view = views[element] {
        owner.holder(of: element).adopt(view)
        Animation.record(in: animation) { place(view, in: frame) }
      }
      if let attributes = shownLayout.custom?.attributes[element] {
        (views[element] as? UICollectionReusableView)?.take(attributes)
      }
    }
  }

  /// Gives a view a frame of the list's, though it may be in a section that scrolls sideways.
  private func place(_ view: UIView, in frame: CGRect) {
    let local = view.superview === owner ? frame : view.superview?.convert(frame, from: owner) ?? frame
    if view.frame != local { view.place(in: local) }
  }

  /// The element that is being typed in, which keeps its view when it scrolls out of sight.
  private var typedIn: [(element: ListElement, frame: CGRect)] {
    guard let window = owner.window, window.textInput != nil, let text = window.keyResponder as? UIView else {
      return []
    }
    return views.filter { text.isDescendant(of: $0.value) }.keys.compactMap { element in
      shownLayout.frame(of: element).map { (element, $0) }
    }
  }

  /// Sends a view out of sight to `frame`, or fades it if it has no place any more.
  func retire(_ view: UIView, to frame: CGRect?, with animation: Animation?) {
    guard let animation else { return pool.recycle(view) }
    view.isUserInteractionEnabled = false
    animation.record { if let frame { place(view, in: frame) } else { view.alpha = 0 } }
    animation.onCompletion { [pool] _ in
      view.isUserInteractionEnabled = true
      pool.recycle(view)
    }
  }

  /// Fades out views whose elements have gone.
  func retire(_ gone: [UIView], isAnimated: Bool) {
    let animation = isAnimated && owner.isInOpenWindow && !gone.isEmpty ? Animation(Self.timing) : nil
    for view in gone { retire(view, to: nil, with: animation) }
    animation?.run()
  }

  /// Has the data source fill in again the cells that some rows have.
  func reconfigure(_ paths: [IndexPath]) {
    for element in paths.map(ListElement.row) {
      guard let cell = views[element] else { continue }
      pool.next = cell as? any Reusable
      views[element] = makeView(for: element)
      pool.next = nil
      if views[element] !== cell { pool.recycle(cell) }
      fittedElements.remove(element)
    }
    if !paths.isEmpty { owner.setNeedsLayout() }
  }

  private func makeView(for element: ListElement) -> UIView? {
    let view: UIView? =
      switch element {
      case .gap: nil
      case .placeholder(let id): placeholderCells[id]?.make()
      case .row, .header, .footer, .supplementary, .decoration: owner.askView(for: element)
      }
    guard let view else { return nil }
    owner.holder(of: element).adopt(view)
    if element.isDecoration { owner.insertSubview(view, at: owner.backgroundView == nil ? 0 : 1) }
    view.isHidden = false
    if element.row == nil, element.section != nil { view.layer.zPosition = 1 }
    if let path = element.row, let cell = view as? any ListCell {
      refresh(cell, at: path)
      checkSize(ofRowAt: path)
    }
    return view
  }

  private func refresh(_ cell: any ListCell, at path: IndexPath) {
    let isSelected = selection.rows.contains(path)
    if cell.isSelected != isSelected { cell.isSelected = isSelected }
    container.showState(in: cell, at: path)
    cell.state.isSwiped = swipe.row == path
    owner.refresh(cell, at: path)
  }

  // MARK: Measuring

  private func measure(section: Int, rowCount: Int) -> SectionMetrics {
    var metrics = owner.askMetrics(ofSection: section).withBoundedSpacing
    let asked = rowCount <= Self.measuringLimit || variedSections.contains(section) ? rowCount : 1
    let sizes = (0..<asked).map { owner.askSize(ofRowAt: IndexPath(row: $0, section: section)).bounded }
    metrics.rowCount = rowCount
    metrics.sizes = SectionMetrics.Sizes(
      sizes.isEmpty ? [owner.usualRowSize(inSection: section).bounded] : sizes)
    metrics.sideOffset = sideOffsets[section] ?? 0
    let fitted = (fittedSizes[section] ?? [:]).sorted { $0.key.row?.row ?? 0 < $1.key.row?.row ?? 0 }
    for (element, size) in fitted { metrics.setSize(of: element, to: size) }
    return metrics
  }

  private func checkSize(ofRowAt path: IndexPath) {
    guard let section = metrics?[path.section], section.rowCount > Self.measuringLimit,
      !variedSections.contains(path.section),
      owner.askSize(ofRowAt: path).bounded != section.sizes[path.row]
    else { return }
    variedSections.insert(path.section)
    invalidateSizes()
  }

  // MARK: Optional methods

  /// Makes a call to a delegate, and returns `nil` if it only reached the protocol's default.
  ///
  /// There is no `responds(to:)` without Objective-C, so the defaults that matter call ``noteDefault()``.
  func ifImplemented<Answer>(_ call: () -> Answer) -> Answer? {
    didReachDefault = false
    defer { didReachDefault = false }
    let answer = call()
    return didReachDefault ? nil : answer
  }

  func noteDefault() { didReachDefault = true }
}
