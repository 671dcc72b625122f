import DragKit
import DragKitTesting

/// Times snapshots applied to a list whose rows size themselves, with the frame that each calls for.
@MainActor func timeSnapshots() async throws -> [String: Double] {
  var times: [String: Double] = [:]
  for count in [10_000, 100_000] {
    let list = SelfSizingList()
    let inOrder = snapshot(of: Array(0..<count))
    let shuffled = snapshot(of: (0..<count).shuffled())
    times["a first snapshot of \(count) rows"] = await milliseconds(of: 1) { _ in list.show(inOrder) }
    precondition((1...30).contains(list.filledCellCount), "Other cells than those in sight were made.")
    times["a shuffle of \(count) rows"] = await milliseconds(of: 4) { round in
      list.show(round.isMultiple(of: 2) ? shuffled : inOrder)
    }
  }
  return times
}

private func snapshot(of numbers: [Int]) -> NSDiffableDataSourceSnapshot<Int, Int> {
  var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
  snapshot.appendSections([0])
  snapshot.appendItems(numbers)
  return snapshot
}

private final class SelfSizingList: ShownList {
  private(set) var filledCellCount = 0
  private lazy var source = makeSource()

  func show(_ snapshot: NSDiffableDataSourceSnapshot<Int, Int>) {
    draw { source.apply(snapshot) }
  }

  private func makeSource() -> UICollectionViewDiffableDataSource<Int, Int> {
    let cells = UICollectionView.CellRegistration<UICollectionViewListCell, Int> {
      [unowned self] cell, _, number in
      var content = cell.defaultContentConfiguration()
      content.text = String(repeating: "some words ", count: 1 + number % 9)
      cell.contentConfiguration = content
      filledCellCount += 1
    }
    return UICollectionViewDiffableDataSource(collectionView: list) { list, path, number in
      list.dequeueConfiguredReusableCell(using: cells, for: path, item: number)
    }
  }
}
