import DragKitControls
import DragKitGeometry
import DragKitRows
import DragKitSessions
import DragKitViews
import Foundation

extension UIStackView: SlidableRowsProviding {
  package func makeSlidableRows() -> (any SlidableRows)? { StackRows(self) }
}

/// A stack view's arranged subviews, as rows.
private final class StackRows: SlidableRows {
  /// A stack's rows are placed as soon as they are asked about, so there is nothing to report.
  var onLayout: (() -> Void)?
  private weak var stack: UIStackView?
  /// What the rows that have a pose were like before.
  private var originals: [UIView: (transform: CGAffineTransform, alpha: CGFloat)] = [:]

  init(_ stack: UIStackView) { self.stack = stack }

  private var views: [UIView] { stack?.arrangedSubviews ?? [] }

  var counts: RowCounts { [views.count] }
  var tree: (any RowTree)? { nil }
  var flow: RowFlow {
    RowFlow(isHorizontal: stack?.axis == .horizontal, isRightToLeft: stack?.isRightToLeft == true)
  }
  var selection: [Int] { [] }
  var accentColor: UIColor { stack?.tintColor ?? UIWindow.defaultTint }
  var takesFocus: Bool { false }
  var focusedRow: Int? { nil }

  var visibleRows: [PlacedRow] {
    stack?.layoutIfNeeded()
    return views.enumerated().filter { !$1.isHidden }.map {
      PlacedRow($0, at: CGRect(center: $1.center, size: $1.bounds.size))
    }
  }

  func follow(_ rows: [Int]) -> () -> [Int]? {
    let followed = rows.map { views[$0] }
    return { [self] in
      let found = followed.filter { !$0.isHidden }.compactMap(views.firstIndex)
      return found.count == followed.count ? found : nil
    }
  }

  var isHidden: (Int) -> Bool { { [views] in !views.indices.contains($0) || views[$0].isHidden } }

  func view(ofRow row: Int) -> UIView? { views.indices.contains(row) ? views[row] : nil }

  func framesOfHandles(ofRow row: Int) -> [CGRect] {
    stack.flatMap { view(ofRow: row)?.framesOfHandles(in: $0) } ?? []
  }

  /// A stack is as long as its rows, so they can slide only where nothing lies beyond it.
  func makeRoom(for distance: CGFloat) -> Bool {
    guard let stack, let parent = stack.superview, !stack.clipsToBounds else { return false }
    let frame = stack.frame
    let beyond =
      flow.isHorizontal
      ? CGRect(
        x: flow.isRightToLeft ? frame.minX - distance : frame.maxX, y: frame.minY, width: distance,
        height: frame.height)
      : CGRect(x: frame.minX, y: frame.maxY, width: frame.width, height: distance)
    let isFree = !parent.subviews.contains { !$0.isHidden && !$0.frame.intersection(beyond).isEmpty }
    return isFree && (parent is any ScrollingView || parent.bounds.contains(beyond))
  }

  func picture(ofRow row: Int) -> (view: UIView, setting: ForeignSetting)? {
    view(ofRow: row).map { ($0, ForeignSetting()) }
  }

  func show(_ poses: [Int: RowPose], animated: Bool, isHovered _: Bool) {
    let wanted = Dictionary(
      uniqueKeysWithValues: poses.compactMap { row, pose in view(ofRow: row).map { ($0, pose) } })
    let animation = animated ? Animation(RowPose.timing) : nil
    for view in Set(wanted.keys).union(originals.keys) {
      let pose = wanted[view] ?? RowPose()
      let original = originals[view] ?? (view.transform, view.alpha)
      originals[view] = pose == RowPose() ? nil : original
      let transform = original.transform.concatenating(CGAffineTransform(translation: pose.offset))
      Animation.record(in: animation) { if view.transform != transform { view.transform = transform } }
      Animation.record(in: nil) { view.alpha = original.alpha * pose.opacity }
    }
    animation?.run()
  }

  func reveal(row: Int) { view(ofRow: row)?.reveal() }

  func focus(row _: Int) {}

  func rowsDidChange() { stack?.setNeedsLayout() }
}
