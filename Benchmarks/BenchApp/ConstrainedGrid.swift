import DragKit
import DragKitBenchKit

/// Reports how long a grid of constrained views takes to make and lay out, and then to resize.
///
/// The cells of a row share its width equally, and each hangs from the one above.
final class ConstrainedGrid: UIViewController {
  private static let columnCount = Int(BENCH_COLUMNS)

  private let grid = UIView()
  private var cells: [UIView] = []

  override func viewDidLoad() {
    view.addSubview(grid)
    DispatchQueue.main.asyncAfter(deadline: .now() + 0.3) { self.timeGrid() }
  }

  private func timeGrid() {
    var start = bench_now()
    for _ in 0..<BENCH_CELLS { addCell() }
    layOut(atWidth: 400)
    bench_emit("laid out", "ms", bench_now() - start)
    start = bench_now()
    layOut(atWidth: 500)
    bench_emit("resized", "ms", bench_now() - start)
  }

  private func addCell() {
    let cell = UIView()
    let column = cells.count % Self.columnCount
    let previous = column > 0 ? cells.last : nil
    let above = cells.count >= Self.columnCount ? cells[cells.count - Self.columnCount] : nil
    cell.translatesAutoresizingMaskIntoConstraints = false
    grid.addSubview(cell)
    cells.append(cell)
    cell.leftAnchor.constraint(equalTo: previous?.rightAnchor ?? grid.leftAnchor).isActive = true
    if let previous { cell.widthAnchor.constraint(equalTo: previous.widthAnchor).isActive = true }
    if column == Self.columnCount - 1 {
      cell.rightAnchor.constraint(equalTo: grid.rightAnchor).isActive = true
    }
    cell.topAnchor.constraint(equalTo: above?.bottomAnchor ?? grid.topAnchor).isActive = true
    cell.heightAnchor.constraint(equalToConstant: 10).isActive = true
  }

  private func layOut(atWidth width: Int) {
    grid.frame = CGRect(x: 0, y: 0, width: width, height: 400)
    grid.layoutIfNeeded()
    let cellWidth = width / Self.columnCount
    let wanted = CGRect(x: width - cellWidth, y: 390, width: cellWidth, height: 10)
    precondition(cells.last?.frame == wanted, "The last cell is out of its place.")
  }
}
