import DragKitRows
import Foundation

extension ListLayout {
  /// Returns the next row (`step` 1) or the one before (-1), or with `byLine` the nearest in the next or last line.
  func row(_ step: Int, from start: IndexPath, byLine: Bool) -> IndexPath? {
    if byLine, isFreeform(section: start.section) { return nearestRow(step, from: start) }
    let onward = sequence(first: start) { neighbour(step, of: $0) }.dropFirst()
    guard byLine, style.flows, let origin = position(of: start) else { return onward.first { _ in true } }
    var best: (path: IndexPath, lineTop: CGFloat, distance: CGFloat)?
    for path in onward {
      guard let (lineTop, midX) = position(of: path), lineTop != origin.lineTop else { continue }
      if let best, best.lineTop != lineTop { break }
      let distance = abs(midX - origin.midX)
      if distance < best?.distance ?? .infinity { best = (path, lineTop, distance) }
    }
    return best?.path
  }

  /// Returns whether a line of a section can hold more than one row.
  func hasRowsSideBySide(in section: Int) -> Bool {
    guard custom == nil else {
      let tops = (0..<16).compactMap { frame(of: .row(IndexPath(row: $0, section: section))) }
      return zip(tops, tops.dropFirst()).contains { $1.minY < $0.maxY - 1 }
    }
    let spans = (0..<min(sections[section].slots.count, 16)).map(sections[section].arrangement.lineSpan)
    return style.flows && zip(spans, spans.dropFirst()).contains { $0.lowerBound == $1.lowerBound }
  }

  private func neighbour(_ step: Int, of path: IndexPath) -> IndexPath? {
    if (0..<sections[path.section].metrics.rowCount).contains(path.row + step) {
      return path.offset(by: step)
    }
    let further = stride(from: path.section + step, to: step > 0 ? sections.count : -1, by: step)
    return further.first { sections[$0].metrics.rowCount > 0 }.map {
      IndexPath(row: step > 0 ? 0 : sections[$0].metrics.rowCount - 1, section: $0)
    }
  }

  private func position(of path: IndexPath) -> (lineTop: CGFloat, midX: CGFloat)? {
    let section = sections[path.section]
    return section.slots.slot(of: .row(path)).map {
      (section.origin.y + section.arrangement.lineSpan(of: $0).lowerBound, section.frame(of: $0).midX)
    }
  }
}
