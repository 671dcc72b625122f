import SampleKit

/// Removes the pictures that are dragged to it from the grid, and forbids drags from anywhere else.
final class DeleteZone: UIView, UIDropInteractionDelegate {
  private let icon = BinIcon(frame: CGRect(x: 24, y: 20, width: 32, height: 36))
  private let label = UILabel(
    "Drag pictures here to remove them", size: 15, weight: .medium, color: .systemRed)
  private let onDelete: ([PhotoCell]) -> Void

  init(onDelete: @escaping ([PhotoCell]) -> Void) {
    self.onDelete = onDelete
    super.init(frame: .zero)
    accessibilityLabel = "Bin"
    [icon, label].forEach(addSubview)
    highlight(false)
    addInteraction(UIDropInteraction(delegate: self))
  }

  required init?(coder: NSCoder) { nil }

  override func layoutSubviews() { label.frame = bounds.inset(by: UIEdgeInsets(left: 70, right: 16)) }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    highlight(session.localDragSession != nil)
    return UIDropProposal(operation: session.localDragSession == nil ? .forbidden : .move)
  }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    onDelete(session.items.compactMap { $0.localObject as? PhotoCell })
  }

  func dropInteraction(
    _ interaction: UIDropInteraction, previewForDropping item: UIDragItem,
    withDefault defaultPreview: UITargetedDragPreview
  ) -> UITargetedDragPreview? {
    let tenth = CGAffineTransform(scaleX: 0.1, y: 0.1)
    return defaultPreview.retargetedPreview(
      with: UIDragPreviewTarget(container: self, center: icon.center, transform: tenth))
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidExit session: any UIDropSession) {
    highlight(false)
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
    highlight(false)
  }

  private func highlight(_ isOn: Bool) {
    UIView.animate(withDuration: 0.15) {
      backgroundColor = UIColor.systemRed.withAlphaComponent(isOn ? 0.26 : 0.09)
    }
  }
}

private final class BinIcon: UIView {
  override func draw(_ rect: CGRect) {
    let strokes: [[(CGFloat, CGFloat)]] = [
      [(4, 9), (28, 9)], [(12, 9), (12, 4), (20, 4), (20, 9)], [(7, 9), (9, 32), (23, 32), (25, 9)],
      [(13.5, 15), (14, 26)], [(18.5, 15), (18, 26)],
    ]
    let path = UIBezierPath()
    for points in strokes.map({ $0.map(CGPoint.init) }) {
      path.move(to: points[0])
      points.dropFirst().forEach(path.addLine)
    }
    path.lineWidth = 2
    path.lineCapStyle = .round
    path.lineJoinStyle = .round
    UIColor.systemRed.setStroke()
    path.stroke()
  }
}
