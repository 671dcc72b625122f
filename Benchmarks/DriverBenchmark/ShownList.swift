import DragKit
import DragKitTesting

/// An empty collection with a list's layout, in a window of its own driver.
@MainActor
class ShownList {
  let driver = DragDriver(UIViewController())
  let list = UICollectionView(
    frame: CGRect(x: 0, y: 0, width: 400, height: 600),
    collectionViewLayout: UICollectionViewCompositionalLayout.list(using: .init(appearance: .plain)))

  init() { driver.windows[0].addSubview(list) }

  /// Makes a change, and draws the frame that it calls for.
  func draw(after change: () -> Void) {
    driver.run(change)
    _ = list.window?.renderFrame()
  }
}
