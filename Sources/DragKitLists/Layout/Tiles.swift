/// The frames of the items in one band across a compositional section, which repeats down it.
struct TilePattern {
  var frames: [CGRect]
  var height: CGFloat
  /// Whether the items stand side by side, and the band is as tall as the tallest turns out to be.
  var fitsItems = false
}

/// Items in a pattern that repeats. Making it costs nothing for each item, unless they size themselves.
struct Tiles: Arrangement {
  private let pattern: TilePattern
  private let spacing: CGFloat
  private let count: Int
  /// The top of each band and of the one after the last, if bands differ in height.
  private var tops: [CGFloat]?

  init(_ slots: Slots, _ metrics: SectionMetrics, pattern: TilePattern) {
    self.pattern = pattern
    spacing = metrics.lineSpacing
    count = slots.count
    guard pattern.fitsItems else { return }
    tops = stride(from: 0, to: slots.count, by: pattern.frames.count).reduce(into: [0]) { tops, first in
      let band = first..<min(first + pattern.frames.count, slots.count)
      let tallest =
        band.map { metrics.size(ofRow: slots.content(of: $0).insertionPath.row).height }.max() ?? 0
      tops.append((tops.last ?? 0) + tallest + metrics.lineSpacing)
    }
  }

  var height: CGFloat { count == 0 ? 0 : lineSpan(of: count - 1).upperBound }

  func frame(of slot: Int) -> CGRect {
    let span = lineSpan(of: slot)
    var frame = pattern.frames[slot % pattern.frames.count].offsetBy(dx: 0, dy: span.lowerBound)
    if pattern.fitsItems { frame.size.height = span.upperBound - span.lowerBound }
    return frame
  }

  func lineSpan(of slot: Int) -> ClosedRange<CGFloat> {
    let band = slot / pattern.frames.count
    guard let tops else {
      let top = CGFloat(band) * (pattern.height + spacing)
      return top...top + pattern.height
    }
    return tops[band]...max(tops[band], tops[band + 1] - spacing)
  }
}
