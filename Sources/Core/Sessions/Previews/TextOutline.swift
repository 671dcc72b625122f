import DragKitGeometry
import DragKitViews
import Foundation

/// The one rounded shape around some lines of text, whose sides step in and out with their lengths.
struct TextOutline {
  private static let margin = CGSize(width: 10, height: 6)
  private static let radius: CGFloat = 8

  let path = UIBezierPath()

  init(around rects: [CGRect]) {
    var stack: [CGRect] = []
    for line in Self.lines(of: rects).map({ $0.insetBy(dx: -Self.margin.width, dy: -Self.margin.height) }) {
      if stack.last?.intersects(line) == false { addShape(around: exchange(&stack, with: [])) }
      stack.append(line)
    }
    addShape(around: stack)
  }

  /// Joins the rectangles that are level with each other, and returns them from top to bottom.
  private static func lines(of rects: [CGRect]) -> [CGRect] {
    var lines: [CGRect] = []
    for rect in rects.map(\.bounded.standardized).sorted(by: { $0.minY < $1.minY }) {
      if let last = lines.last, rect.midY < last.maxY {
        lines[lines.count - 1] = last.union(rect)
      } else {
        lines.append(rect)
      }
    }
    return lines
  }

  /// Goes down the right side of lines that overlap, and up the left.
  private func addShape(around lines: [CGRect]) {
    guard let first = lines.first, let last = lines.last else { return }
    guard lines.count > 1 else {
      return path.append(UIBezierPath(roundedRect: first, cornerRadius: Self.radius))
    }
    var right = [CGPoint(x: first.maxX, y: first.minY)]
    var left = [CGPoint(x: first.minX, y: first.minY)]
    for (upper, lower) in zip(lines, lines.dropFirst()) {
      if upper.maxX != lower.maxX {
        let y = upper.maxX > lower.maxX ? upper.maxY : lower.minY
        right += [CGPoint(x: upper.maxX, y: y), CGPoint(x: lower.maxX, y: y)]
      }
      if upper.minX != lower.minX {
        let y = upper.minX < lower.minX ? upper.maxY : lower.minY
        left += [CGPoint(x: upper.minX, y: y), CGPoint(x: lower.minX, y: y)]
      }
    }
    let bottom = [CGPoint(x: last.maxX, y: last.maxY), CGPoint(x: last.minX, y: last.maxY)]
    addRounded(right + bottom + left.reversed())
  }

  private func addRounded(_ corners: [CGPoint]) {
    func point(from corner: CGPoint, towards other: CGPoint) -> CGPoint {
      let side = other.relative(to: corner)
      return corner.offset(by: side.scaled(by: min(0.5, Self.radius / max(hypot(side.x, side.y), 1))))
    }
    for (index, corner) in corners.enumerated() {
      let entry = point(from: corner, towards: corners[(index + corners.count - 1) % corners.count])
      if index == 0 { path.move(to: entry) } else { path.addLine(to: entry) }
      path.addQuadCurve(
        to: point(from: corner, towards: corners[(index + 1) % corners.count]), controlPoint: corner)
    }
    path.close()
  }
}
