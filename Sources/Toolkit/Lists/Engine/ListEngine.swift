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

  private static let timing = Timing(duration: 0.25, curve: .easeOut)
  /// A longer section is taken to have rows of one size, until one that comes into sight has another.
  private static let measuringLimit = 500

  /// Each round measures the cells that the last one's corrections have brought into sight.
  private static let placingRoundLimit = 32

  /// The list owns its engine. What outlives the list, such as a placeholder's context, holds this weakly.
  unowned let owner: any ListOwner
  let pool = ReusePool()
  private(set) lazy var selection = ListSelection(engine: self)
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
  /// The heights that views have been found to need, by section.
  var fittedHeights: [Int: [ListElement: CGFloat]] = [:]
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

  /// Has an element take a height, or for `nil` go back to the one that it was given.
  func correctHeight(of element: ListElement, inSection section: Int, to height: CGFloat?) {
    if let height { metrics?[section].setHeight(of: element, to: height) } else { metrics = nil }
    plainLayout = nil
  }

  /// Returns the row at a point of the list, unless a header is pinned over it.
  func row(at point: CGPoint, in layout: ListLayout) -> IndexPath? {
    if let header = layout.pinnedHeader(in: owner.bounds), header.frame.contains(point) { return nil }
    return layout.row(at: point)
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

  private var rowsWithCells: [(path: IndexPath, cell: any ListCell)] {
    views.compactMap { element, view in
      element.row.flatMap { path in (view as? any ListCell).map { (path, $0) } }
    }
  }

  /// Brings each cell's selection, highlight and drag state up to date.
  func refreshCells() {
    for (path, cell) in rowsWithCells { refresh(cell, at: path) }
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
      updateShownLayout()
      anchor = keepStill(anchor)
      Animation.record(in: nil) { show(elementsInSight, with: animation, from: origin) }
      guard revision == startRevision else {
        reloadCount += 1
        continue
      }
      let steadyRow = anchor ?? anchorRow()
      anchor = fitNewViews() ? steadyRow : nil
      if plainLayout != nil { break }
    }
    raisePinnedHeader()
    owner.didPlaceViews()
    animation?.run()
  }

  /// Puts the header that rows scroll under in front of them, so that it takes the clicks.
  private func raisePinnedHeader() {
    guard let pinned = shownLayout.pinnedHeader(in: owner.bounds), let header = views[pinned.element] else {
      return
    }
    if owner.subviews.last !== header { owner.bringSubviewToFront(header) }
  }

  private var elementsInSight: [(element: ListElement, frame: CGRect)] {
    let elements = shownLayout.elements(in: owner.bounds)
    guard let pinned = shownLayout.pinnedHeader(in: owner.bounds) else { return elements }
    return elements.filter { $0.element != pinned.element } + [pinned]
  }

  private func updateShownLayout() {
    let plain = layout
    let gap = container.gap.current
    guard !isShownLayoutCurrent || shownLayout.gap != gap else { return }
    shownLayout = gap.map(layout(with:)) ?? (shownLayout.gap == nil ? plain : plain.placedAgain)
    isShownLayoutCurrent = true
    UIView.performWithoutAnimation { owner.contentSize = shownLayout.contentSize }
  }

  private func show(
    _ inSight: [(element: ListElement, frame: CGRect)], with animation: Animation?,
    from origin: ((ListElement) -> CGRect?)?
  ) {
    let wanted = inSight + typedIn.filter { typed in !inSight.contains { $0.element == typed.element } }
    let kept = Set(wanted.map(\.element))
    let startRevision = revision
    for (element, view) in views where !kept.contains(element) {
      views[element] = nil
      retire(view, to: shownLayout.frame(of: element), with: animation)
    }
    for (element, frame) in wanted where revision == startRevision {
      if views[element] == nil, let view = makeView(for: element) {
        guard revision == startRevision else { return pool.recycle(view) }
        views[element] = view
        fittedElements.remove(element)
        let start = origin?(element)
        let alpha = view.alpha
        view.place(in: start ?? frame)
        if start == nil, let animation {
          view.alpha = 0
          animation.record { view.alpha = alpha }
        }
      }
      if let view = views[element], view.frame != frame {
        Animation.record(in: animation) { view.place(in: frame) }
      }
      if let attributes = shownLayout.custom?.attributes[element] {
        (views[element] as? UICollectionReusableView)?.take(attributes)
      }
    }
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
    animation.record { if let frame { view.place(in: frame) } else { view.alpha = 0 } }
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
      case .row, .header, .footer, .supplementary: owner.askView(for: element)
      }
    guard let view else { return nil }
    if view.superview !== owner { owner.addSubview(view) }
    view.isHidden = false
    if case .header = element { view.layer.zPosition = 1 }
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
    let fitted = (fittedHeights[section] ?? [:]).sorted { $0.key.row?.row ?? 0 < $1.key.row?.row ?? 0 }
    for (element, height) in fitted { metrics.setHeight(of: element, to: height) }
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
