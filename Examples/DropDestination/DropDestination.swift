import SampleKit

@main final class DropDestination: UIResponder, SampleApp {
  let windowSize = CGSize(width: 560, height: 600)

  func makeController() -> UIViewController { GalleryController() }
}

/// The grid, with the delete zone below it.
final class GalleryController: UIViewController {
  private let grid = PhotoGrid()
  private lazy var deleteZone = DeleteZone { [grid] in grid.remove($0) }

  override func viewDidLoad() {
    title = "DropDestination"
    view.backgroundColor = .systemGroupedBackground
    [grid, deleteZone].forEach(view.addSubview)
  }

  override func viewDidLayoutSubviews() {
    let parts = view.bounds.divided(atDistance: 76, from: .maxYEdge)
    deleteZone.frame = parts.slice
    grid.frame = parts.remainder
  }
}
