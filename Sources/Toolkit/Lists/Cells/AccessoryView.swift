import DragKitGeometry
import DragKitViews
import Foundation

/// A mark at the trailing edge of a cell. With an action it takes clicks, and otherwise it leaves them to the row.
final class AccessoryView: UIView {
  /// In the order in which they stand, from the edge inwards.
  enum Mark: Comparable {
    case handle, onward, closed, open, info, tick
  }

  static let width: CGFloat = 30

  let mark: Mark
  private let color: UIColor?
  private let action: (() -> Void)?

  init(_ mark: Mark, color: UIColor? = nil, action: (() -> Void)? = nil) {
    self.mark = mark
    self.color = color
    self.action = action
    super.init(frame: .zero)
    isUserInteractionEnabled = action != nil
  }

  required init?(coder: NSCoder) { nil }

  /// Places marks at the trailing edge of an area, and returns what is left of it.
  static func place(_ views: [AccessoryView], in area: CGRect) -> CGRect {
    views.sorted { $0.mark < $1.mark }.reduce(area) { rest, view in
      let (place, remainder) = rest.divided(atDistance: width, from: .maxXEdge)
      UIView.performWithoutAnimation { view.frame = place }
      return remainder
    }
  }

  override func touchesBegan(_: Set<UITouch>, with _: UIEvent?) {}

  override func touchesEnded(_ touches: Set<UITouch>, with _: UIEvent?) {
    if touches.contains(where: { bounds.contains($0.location(in: self)) }) { action?() }
  }

  override func draw(_: CGRect) {
    let path =
      mark == .info ? UIBezierPath(ovalIn: CGRect(x: -9, y: -9, width: 18, height: 18)) : UIBezierPath()
    for stroke in strokes.map({ $0.map(CGPoint.init) }) {
      path.move(to: stroke[0])
      stroke.dropFirst().forEach(path.addLine)
    }
    path.apply(CGAffineTransform(translationX: 11, y: bounds.midY.rounded()))
    path.lineWidth = mark == .tick ? 2 : 1.6
    path.lineCapStyle = .round
    path.lineJoinStyle = .round
    (color ?? (mark == .handle || mark == .onward ? .systemGray2 : tintColor)).setStroke()
    path.stroke()
  }

  private var strokes: [[(CGFloat, CGFloat)]] {
    switch mark {
    case .handle: [-4, 0, 4].map { [(-8, $0), (8, $0)] }
    case .onward, .closed: [[(-2, -5), (3, 0), (-2, 5)]]
    case .open: [[(-5, -2), (0, 3), (5, -2)]]
    case .info: [[(0, -4.5), (0, -4.4)], [(0, -1), (0, 5)]]
    case .tick: [[(-6, 0), (-2, 5), (6, -5)]]
    }
  }
}
