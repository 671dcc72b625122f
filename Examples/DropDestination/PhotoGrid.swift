import SampleKit

/// A scrolling grid in which each dropped picture takes its cell at once, and fills it when it has loaded.
final class PhotoGrid: UIScrollView, UIDropInteractionDelegate {
  private static let gap: CGFloat = 16
  private static let idealSide: CGFloat = 120

  private let hint = HintView(
    "Drop pictures here", advice: "Try each scene of DragSource, or files from anywhere.")
  private var cells: [PhotoCell] = []
  /// The cells of the items that are landing.
  private var arrivals: [UIDragItem: PhotoCell] = [:]

  convenience init() {
    self.init(frame: .zero)
    accessibilityLabel = "Pictures"
    addSubview(hint)
    addInteraction(UIDropInteraction(delegate: self))
  }

  override func layoutSubviews() {
    let columns = max(1, Int((bounds.width - Self.gap) / (Self.idealSide + Self.gap)))
    let pitch = ((bounds.width - Self.gap) / CGFloat(columns)).rounded(.down)
    for (index, cell) in cells.enumerated() {
      let (row, column) = index.quotientAndRemainder(dividingBy: columns)
      cell.frame = CGRect(
        x: Self.gap + CGFloat(column) * pitch, y: Self.gap + CGFloat(row) * pitch, width: pitch - Self.gap,
        height: pitch - Self.gap)
    }
    contentSize = CGSize(width: bounds.width, height: (cells.last?.frame.maxY ?? 0) + Self.gap)
    hint.frame = bounds
    hint.isHidden = !cells.isEmpty
  }

  func remove(_ doomed: [PhotoCell]) {
    cells.removeAll(where: doomed.contains)
    for cell in doomed { cell.removeFromSuperview() }
    UIView.animate(withDuration: 0.3, animations: layoutIfNeeded)
    report("removed \(doomed.count), leaving \(cells.count)")
  }

  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    session.localDragSession == nil && session.canLoadObjects(ofClass: UIImage.self)
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    UIDropProposal(operation: .copy)
  }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    session.progressIndicatorStyle = .none
    for item in session.items where item.itemProvider.canLoadObject(ofClass: UIImage.self) {
      let cell = PhotoCell(loading: item.itemProvider) { [weak self] cell, error in
        self?.remove([cell])
        self?.superview?.showNotice(of: error)
      }
      cells.append(cell)
      arrivals[item] = cell
      addSubview(cell)
    }
    layoutIfNeeded()
    if let last = cells.last { scrollRectToVisible(last.frame.insetBy(dx: 0, dy: -Self.gap), animated: true) }
    report("receiving \(arrivals.count)")
  }

  // A preview is live, so the ring that flies in is the cell's own, and carries on when it has landed.
  func dropInteraction(
    _ interaction: UIDropInteraction, previewForDropping item: UIDragItem,
    withDefault defaultPreview: UITargetedDragPreview
  ) -> UITargetedDragPreview? {
    arrivals[item].map { UITargetedDragPreview(view: $0) }
  }

  func dropInteraction(
    _ interaction: UIDropInteraction, item: UIDragItem, willAnimateDropWith animator: any UIDragAnimating
  ) {
    guard let cell = arrivals.removeValue(forKey: item) else { return }
    cell.alpha = 0
    animator.addCompletion { _ in cell.alpha = 1 }
  }
}
