import DragKit
import DragKitTesting

/// Times the moves of a reorder in a collection of items of many sizes, each of which shifts the gap.
@MainActor func timeCollectionMoves() async throws -> [String: Double] {
  var times: [String: Double] = [:]
  for count in [10_000, 100_000] {
    let collection = VariedCollection(itemCount: count)
    let driver = DragDriver(collection)
    collection.collectionView.scrollToItem(
      at: IndexPath(item: count / 2, section: 0), at: .top, animated: false)
    guard let first = collection.collectionView.indexPathsForVisibleItems.sorted().dropFirst(12).first,
      let cell = collection.collectionView.cellForItem(at: first)
    else { preconditionFailure("The collection shows too few items.") }
    let drag = try driver.lift(cell)
    times["a move among \(count) items"] = await milliseconds(of: 100) { round in
      drag.move(to: CGPoint(x: 100 + round * 137 % 600, y: 100 + round * 61 % 400))
      _ = collection.view.window?.renderFrame()
      driver.advance(by: 1 / 60)
    }
    precondition(collection.collectionView.hasUncommittedUpdates, "The items have made no way.")
  }
  return times
}

private final class VariedCollection: NumberGrid, UICollectionViewDelegateFlowLayout {
  func collectionView(_: UICollectionView, layout _: UICollectionViewLayout, sizeForItemAt path: IndexPath)
    -> CGSize
  {
    CGSize(width: 50 + path.item * 37 % 90, height: 50 + path.item * 11 % 30)
  }
}
