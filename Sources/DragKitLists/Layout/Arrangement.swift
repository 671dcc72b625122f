/// Where one section's slots lie, from the top left of its insets.
protocol Arrangement {
  var height: CGFloat { get }

  func frame(of slot: Int) -> CGRect
  /// Returns the top and bottom of the line that a slot is in.
  func lineSpan(of slot: Int) -> ClosedRange<CGFloat>
}

extension Arrangement {
  func lineSpan(of slot: Int) -> ClosedRange<CGFloat> { frame(of: slot).minY...frame(of: slot).maxY }
}

/// A table's rows: one to a line, each as wide as the list. Making it costs nothing for each row.
struct Column: Arrangement {
  private let slots: Slots
  private let metrics: SectionMetrics
  private let width: CGFloat
  private var tops: [CGFloat] = []
  private(set) var height: CGFloat = 0

  init(_ slots: Slots, _ metrics: SectionMetrics, width: CGFloat) {
    self.slots = slots
    self.metrics = metrics
    self.width = width
    for (_, content) in slots.stretches {
      tops.append(height)
      switch content {
      case .rows(let rows): height += metrics.height(of: rows)
      case .extra(let extra): height += height(of: extra)
      }
    }
    height += CGFloat(max(slots.count - 1, 0)) * metrics.lineSpacing
  }

  func frame(of slot: Int) -> CGRect {
    let index = slots.indexOfStretch(holding: slot)
    let top = tops[index] + CGFloat(slot) * metrics.lineSpacing
    switch slots.stretches[index] {
    case (_, .extra(let extra)):
      return CGRect(x: 0, y: top, width: width, height: height(of: extra))
    case (let firstSlot, .rows(let rows)):
      let row = rows.lowerBound + slot - firstSlot
      return CGRect(
        x: 0, y: top + metrics.height(of: rows.lowerBound..<row), width: width,
        height: metrics.size(ofRow: row).height)
    }
  }

  private func height(of extra: Slots.Extra) -> CGFloat {
    extra.height ?? metrics.sizes[extra.beforeRow].height
  }
}

/// Items of one size, spread evenly along each line. Making it costs nothing for each item.
struct Grid: Arrangement {
  let height: CGFloat
  private let size: CGSize
  private let columns: Int
  private let margin: CGFloat
  private let pitch: CGSize

  init(count: Int, size: CGSize, _ metrics: SectionMetrics, width: CGFloat) {
    self.size = size
    columns = max(
      1, Int(min((width + metrics.itemSpacing) / max(size.width + metrics.itemSpacing, 1) + 0.001, 1e6)))
    margin = columns == 1 ? (width - size.width) / 2 : 0
    pitch = CGSize(
      width: (width - size.width) / CGFloat(max(columns - 1, 1)), height: size.height + metrics.lineSpacing)
    height = max(0, CGFloat((count + columns - 1) / columns) * pitch.height - metrics.lineSpacing)
  }

  func frame(of slot: Int) -> CGRect {
    let (line, column) = slot.quotientAndRemainder(dividingBy: columns)
    return CGRect(
      origin: CGPoint(x: (margin + CGFloat(column) * pitch.width).rounded(), y: CGFloat(line) * pitch.height),
      size: size)
  }
}

/// Items of many sizes, as many to a line as fit. Making it is O(*n*).
struct Flow: Arrangement {
  private var frames: [CGRect] = []
  private var lineSpans: [ClosedRange<CGFloat>] = []

  init(_ slots: Slots, _ metrics: SectionMetrics, width: CGFloat) {
    var rest = (0..<slots.count).map { metrics.sizes[slots.content(of: $0).insertionPath.row] }[...]
    while !rest.isEmpty {
      let line = Self.firstLine(of: rest, spacing: metrics.itemSpacing, width: width)
      rest.removeFirst(line.count)
      let used = line.map(\.width).reduce(0, +)
      // The last line is not stretched, and a line of one item is centred.
      let spacing = rest.isEmpty ? metrics.itemSpacing : (width - used) / CGFloat(max(line.count - 1, 1))
      var x = line.count == 1 && !rest.isEmpty ? (width - used) / 2 : 0
      let top = lineSpans.last.map { $0.upperBound + metrics.lineSpacing } ?? 0
      let tallest = line.map(\.height).max() ?? 0
      for size in line {
        frames.append(
          CGRect(
            origin: CGPoint(x: x.rounded(), y: top + ((tallest - size.height) / 2).rounded(.down)), size: size
          ))
        lineSpans.append(top...top + tallest)
        x += size.width + spacing
      }
    }
  }

  /// Returns as many of the sizes as fit side by side, and at least one.
  private static func firstLine(of sizes: ArraySlice<CGSize>, spacing: CGFloat, width: CGFloat) -> [CGSize] {
    var line: [CGSize] = []
    var used: CGFloat = 0
    for size in sizes {
      let fits = used + spacing * CGFloat(line.count) + size.width <= width + 0.001
      guard fits || line.isEmpty else { break }
      line.append(size)
      used += size.width
    }
    return line
  }

  var height: CGFloat { lineSpans.last?.upperBound ?? 0 }

  func frame(of slot: Int) -> CGRect { frames[slot] }
  func lineSpan(of slot: Int) -> ClosedRange<CGFloat> { lineSpans[slot] }
}
