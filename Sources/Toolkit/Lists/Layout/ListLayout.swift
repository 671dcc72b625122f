import DragKitGeometry
import DragKitRows
import DragKitSystem
import Foundation

/// The frame of everything in a list, worked out when it is asked for.
struct ListLayout {
  /// The shape of a whole list.
  struct Style: Equatable {
    /// Whether rows share lines, as in a collection.
    var flows = false
    var isHorizontal = false
    /// The list's size across the way that it scrolls.
    var breadth: CGFloat = 0
    /// Its size along that way, if its layout may depend on that.
    var length: CGFloat = 0
    /// The room before the first section and after the last.
    var leadingSpace: CGFloat = 0
    var trailingSpace: CGFloat = 0
    var sectionSpacing: CGFloat = 0
    /// Whether the leading side is on the right.
    var isMirrored = false
    /// The pixels to a point. A flow's items start on whole ones.
    var scale: CGFloat = 1
    /// The views that belong to no section.
    var ornaments: [Ornament] = []
  }

  /// The room made for a drop, and the rows that have left their places to go there.
  struct Gap: Equatable {
    /// The row that the gap stands before.
    var insertionPath: IndexPath
    var height: CGFloat?
    var hiddenRows: [IndexPath] = []
  }

  struct Section {
    let metrics: SectionMetrics
    let slots: Slots
    let arrangement: any Arrangement
    let scale: CGFloat
    var top: CGFloat = 0

    /// Whether rows share lines.
    var flows: Bool { !(arrangement is Column) }

    var origin: CGPoint {
      CGPoint(x: metrics.insets.left, y: top + metrics.headerHeight + metrics.insets.top)
    }
    var bottom: CGFloat { origin.y + arrangement.height + metrics.insets.bottom + metrics.footerHeight }

    func frame(of slot: Int) -> CGRect {
      let frame = arrangement.frame(of: slot).offsetBy(dx: origin.x, dy: origin.y)
      guard case .flow = metrics.shape else { return frame }
      let pixel = frame.origin.scaled(by: scale)
      return CGRect(
        origin: CGPoint(x: pixel.x.rounded() / scale, y: pixel.y.rounded() / scale), size: frame.size)
    }

    /// Returns the slots that may reach into an area of the list.
    func slots(in area: CGRect) -> Range<Int> {
      let inLines = slots(from: area.minY, to: area.maxY)
      guard let strip = arrangement as? Strip, !inLines.isEmpty else { return inLines }
      return strip.slots(from: area.minX - origin.x, to: area.maxX - origin.x)
    }

    /// Returns the slots whose lines reach into a band of the list.
    func slots(from minY: CGFloat, to maxY: CGFloat) -> Range<Int> {
      let first = (0..<slots.count).firstNumber { origin.y + arrangement.lineSpan(of: $0).upperBound > minY }
      return
        first..<(first..<slots.count).firstNumber {
          origin.y + arrangement.lineSpan(of: $0).lowerBound >= maxY
        }
    }
  }

  /// More than a screen can show. A vast list, or one whose rows take no room, would otherwise make every cell.
  static let elementLimit = 20_000

  let style: Style
  private(set) var sections: [Section] = []
  private(set) var gap: Gap?
  /// The rows that are out of their places, as they were given and as stretches.
  private var hidden: (paths: [IndexPath], rows: RowSet) = ([], RowSet())
  private let placeholders: [Int: [Placeholders.Entry]]
  /// Asks an app's own layout where everything goes. Its answer then stands in for the sections' arrangements.
  private var place: ((ListLayout) -> CustomPlacement)?
  private(set) var custom: CustomPlacement?
  /// The width in which a right-to-left list is mirrored. A gap leaves it as it is, so that the rows before stay still.
  private(set) var mirrorWidth: CGFloat = 0

  init(_ metrics: [SectionMetrics] = [], style: Style = Style(), placeholders: Placeholders = Placeholders())
  {
    self.style = style
    self.placeholders = Dictionary(grouping: placeholders.entries, by: \.insertionPath.section)
    sections = metrics.enumerated().map { makeSection($0, $1) }
    stackSections()
    mirrorWidth = style.isHorizontal ? max(length, style.length) : style.breadth
  }

  /// Returns the layout with its slots wherever an app's own layout puts them.
  func placed(by place: ((ListLayout) -> CustomPlacement)?) -> ListLayout {
    var layout = withoutCustomPlacement
    layout.custom = place?(layout)
    layout.place = place
    return layout
  }

  var withoutCustomPlacement: ListLayout {
    var layout = self
    layout.place = nil
    layout.custom = nil
    return layout
  }

  /// The same layout, of which an app's own has been told again, so that it has no later one in mind.
  var placedAgain: ListLayout { placed(by: place) }

  /// Returns what is in a slot. Slots are counted as items are, but with the gap and the placeholders.
  func element(inSlot path: IndexPath) -> ListElement? {
    guard sections.indices.contains(path.section), (0..<sections[path.section].slots.count).contains(path.row)
    else { return nil }
    return sections[path.section].slots.content(of: path.row).element
  }

  func slot(of element: ListElement) -> IndexPath? {
    sectionIndex(of: element).flatMap { index in
      sections[index].slots.slot(of: element).map { IndexPath(row: $0, section: index) }
    }
  }

  private func sectionIndex(of element: ListElement) -> Int? {
    let index: Int? =
      switch element {
      case .gap: gap?.insertionPath.section
      case .placeholder(let id): placeholders.first { $0.value.contains { $0.id == id } }?.key
      default: element.section
      }
    return index.flatMap { sections.indices.contains($0) ? $0 : nil }
  }

  /// Returns the layout with some rows out of their places, ready for ``withGap(_:)`` to be asked again and again.
  func hiding(_ rows: [IndexPath]) -> ListLayout {
    guard rows != hidden.paths else { return self }
    var layout = self
    layout.hidden = (rows, RowSet(rows))
    for index in Set(hidden.rows.sectionNumbers + layout.hidden.rows.sectionNumbers)
    where sections.indices.contains(index) {
      layout.sections[index] = layout.makeSection(index, sections[index].metrics)
    }
    layout.stackSections()
    return layout
  }

  /// Returns this layout, which has no gap, with room made for a drop. Only the sections concerned change.
  func withGap(_ gap: Gap) -> ListLayout {
    var layout = hiding(gap.hiddenRows)
    layout.gap = gap
    let index = gap.insertionPath.section
    if sections.indices.contains(index) {
      let section = layout.sections[index]
      layout.sections[index] = layout.makeSection(
        index, section.metrics, patching: section.arrangement as? Flow)
    }
    layout.stackSections()
    return layout.placedAgain
  }

  /// Returns the layout with one section scrolled across the list, which moves no other.
  func scrolling(section index: Int, sidewaysTo offset: CGFloat) -> ListLayout {
    guard sections.indices.contains(index) else { return self }
    var layout = self
    var metrics = sections[index].metrics
    metrics.sideOffset = offset
    layout.sections[index] = makeSection(index, metrics)
    layout.sections[index].top = sections[index].top
    return layout.placedAgain
  }

  /// Where the last section ends.
  var end: CGFloat { sections.last?.bottom ?? style.leadingSpace }

  /// How long the contents are along the scrolling.
  var length: CGFloat { end + style.trailingSpace }

  /// Whether the list scrolls across from its right.
  var startsAtRight: Bool { style.isHorizontal && style.isMirrored }

  var contentSize: CGSize {
    if let custom { return custom.contentSize }
    guard style.isHorizontal else { return CGSize(width: style.breadth, height: length) }
    return CGSize(width: style.isMirrored ? mirrorWidth : length, height: style.breadth)
  }

  func frame(of element: ListElement) -> CGRect? {
    if let custom { return custom.frames[element] }
    guard let index = sectionIndex(of: element) else { return ornament(element)?.frame }
    let section = sections[index]
    let metrics = section.metrics
    return switch element {
    case .header:
      band(of: section, from: section.top, height: metrics.headerHeight, holding: metrics.headerPlace)
    case .footer:
      band(
        of: section, from: section.bottom - metrics.footerHeight, height: metrics.footerHeight,
        holding: metrics.footerPlace)
    default: section.slots.slot(of: element).map { onScreen(section.frame(of: $0)) }
    }
  }

  /// Returns a section's place with its header and footer, in the layout's axes.
  func uprightFrame(ofSection index: Int) -> CGRect {
    CGRect(
      x: 0, y: sections[index].top, width: style.breadth, height: sections[index].bottom - sections[index].top
    )
  }

  /// Returns the sections that reach into an area.
  func sectionIndices(in area: CGRect) -> Range<Int> {
    let band = upright(area.bounded)
    let first = sections.indices.firstNumber { sections[$0].bottom > band.minY }
    return first..<(first..<sections.count).firstNumber { sections[$0].top >= band.maxY }
  }

  /// Returns whether a row or a placeholder is shown first in its section, and whether last.
  func sectionEnds(at element: ListElement) -> (top: Bool, bottom: Bool) {
    guard let index = sectionIndex(of: element), let slot = sections[index].slots.slot(of: element) else {
      return (false, false)
    }
    return (slot == 0, slot == sections[index].slots.count - 1)
  }

  /// Returns what lies in an area, in order, up to ``elementLimit``.
  ///
  /// - Complexity: O(log *n*), and then O(1) for each result.
  func elements(in area: CGRect) -> [(element: ListElement, frame: CGRect)] {
    let area = area.bounded
    if let custom { return Array(custom.elements(in: area).prefix(Self.elementLimit)) }
    let band = upright(area)
    var found = ownOrnaments(in: area)
    func addIfInArea(_ element: ListElement) {
      if let frame = frame(of: element), frame.intersects(area) { found.append((element, frame)) }
    }

    for index in sectionIndices(in: area) {
      let section = sections[index]
      guard found.count < Self.elementLimit else { break }
      addIfInArea(.header(index))
      for slot in section.slots(in: band).prefix(max(0, Self.elementLimit - found.count)) {
        found.append((section.slots.content(of: slot).element, onScreen(section.frame(of: slot))))
      }
      addIfInArea(.footer(index))
      found += ornaments(ofSection: index, in: area)
    }
    return found
  }

  func row(at point: CGPoint) -> IndexPath? {
    elements(in: CGRect(origin: point, size: CGSize(width: 0.001, height: 0.001))).last {
      $0.element.row != nil && $0.frame.contains(point)
    }?.element.row
  }

  /// Turns a rectangle of the screen into the layout's axes, in which lines run to the right and follow downwards.
  func upright(_ rect: CGRect) -> CGRect {
    let rect = style.isMirrored ? rect.mirrored(within: mirrorWidth) : rect
    return style.isHorizontal ? rect.transposed : rect
  }

  /// The inverse of ``upright(_:)``.
  func onScreen(_ rect: CGRect) -> CGRect {
    let rect = style.isHorizontal ? rect.transposed : rect
    return style.isMirrored ? rect.mirrored(within: mirrorWidth) : rect
  }

  private func band(of section: Section, from top: CGFloat, height: CGFloat, holding place: Ornament?)
    -> CGRect?
  {
    guard height > 0 else { return nil }
    let margins = section.metrics.bandMargins
    let band = CGRect(
      x: margins.left, y: top, width: max(0, style.breadth - margins.left - margins.right), height: height)
    var place = place
    place?.size?.height = height
    return onScreen(place?.frame(against: band) ?? band)
  }

  /// `plain` is how the section flows without the gap, if it has that.
  private func makeSection(_ index: Int, _ metrics: SectionMetrics, patching plain: Flow? = nil) -> Section {
    var extras = (placeholders[index] ?? []).map {
      Slots.Extra(element: .placeholder($0.id), beforeRow: $0.insertionPath.row, height: $0.height)
    }
    if let gap, gap.insertionPath.section == index {
      let extra = Slots.Extra(element: .gap, beforeRow: gap.insertionPath.row, height: gap.height)
      extras.insert(extra, at: extras.indices.firstNumber { extras[$0].beforeRow > extra.beforeRow })
    }
    let slots = Slots(
      section: index, rowCount: metrics.rowCount,
      hiding: hidden.rows.stretches(inSection: index), extras: extras)
    let width = max(0, style.breadth - metrics.insets.left - metrics.insets.right)
    let arrangement: any Arrangement =
      switch (metrics.shape, metrics.sizes) {
      case (.column, _): Column(slots, metrics, width: width)
      case (.tiles(let pattern), _): Tiles(slots, metrics, pattern: pattern)
      case (.strip(let pattern), _): Strip(slots, metrics, pattern: pattern)
      case (.flow, .uniform(let size)) where metrics.measuredSizes.isEmpty && !metrics.packsLines:
        Grid(count: slots.count, size: size, metrics, width: width)
      case (.flow, _):
        if let plain, plain.count > 0, let gapSlot = slots.slot(of: .gap) {
          FlowWithGap(plain, gapSlot: gapSlot, slots, metrics, width: width)
        } else {
          Flow(0..<slots.count, of: slots, metrics, width: width)
        }
      }
    return Section(metrics: metrics, slots: slots, arrangement: arrangement, scale: max(style.scale, 1))
  }

  private mutating func stackSections() {
    for index in sections.indices {
      let start = index == 0 ? style.leadingSpace : sections[index - 1].bottom + style.sectionSpacing
      sections[index].top = start + sections[index].metrics.topMargin
    }
  }
}
