// Prints what becomes of an app's subclasses wherever DragKit reads or writes class metadata. It needs no display.

import DragKitMetadata
import DragKitTesting
@_spi(Xcode) import UIKit

class Letters: UITableViewController {
  override func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { 3 }
  override func tableView(_: UITableView, cellForRowAt _: IndexPath) -> UITableViewCell { UITableViewCell() }
}

final class MovingLetters: Letters {
  override func tableView(_: UITableView, moveRowAt _: IndexPath, to _: IndexPath) {}
}

final class TallLetters: Letters {
  override func tableView(_: UITableView, heightForRowAt _: IndexPath) -> CGFloat { 90 }
}

class Tiles: UICollectionViewController {
  override func viewDidLoad() {
    collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "Tile")
  }
  override func collectionView(_: UICollectionView, numberOfItemsInSection _: Int) -> Int { 3 }

  override func collectionView(_ tiles: UICollectionView, cellForItemAt path: IndexPath)
    -> UICollectionViewCell
  {
    tiles.dequeueReusableCell(withReuseIdentifier: "Tile", for: path)
  }
}

final class MovingTiles: Tiles {
  override func collectionView(_: UICollectionView, moveItemAt _: IndexPath, to _: IndexPath) {}
}

final class ShiftedLayout: UICollectionViewFlowLayout {
  override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    let all = super.layoutAttributesForElements(in: rect)
    for attributes in all ?? [] { attributes.frame.origin.y = 70 }
    return all
  }
}

final class Header: UITableViewHeaderFooterView {
  let name: String?

  override init(reuseIdentifier: String?) {
    name = reuseIdentifier
    super.init(reuseIdentifier: reuseIdentifier)
  }

  required init?(coder: NSCoder) { nil }
}

final class Delegate: UIResponder, UIApplicationDelegate {
  let name: String

  override init() { name = "its own" }
}

let first = IndexPath(row: 0, section: 0)

@MainActor func canReorder(_ table: Letters) -> Bool {
  let driver = DragDriver(table)
  table.tableView.isEditing = true
  return (try? driver.lift(at: CGPoint(x: 50, y: 20))) != nil
}

@MainActor func canReorder(_ tiles: Tiles) -> Bool {
  withExtendedLifetime(DragDriver(tiles)) { tiles.collectionView.beginInteractiveMovementForItem(at: first) }
}

@MainActor func rowHeight(in table: Letters) -> Int {
  table.tableView.rowHeight = 30
  return withExtendedLifetime(DragDriver(table)) { Int(table.tableView.rectForRow(at: first).height) }
}

@MainActor func top(in layout: UICollectionViewLayout) -> Int {
  let tiles = Tiles(collectionViewLayout: layout)
  return withExtendedLifetime(DragDriver(tiles)) {
    Int(tiles.collectionView.cellForItem(at: first)?.frame.minY ?? -1)
  }
}

@MainActor func dequeueHeader() -> Header? {
  let table = UITableView()
  table.register(Header.self, forHeaderFooterViewReuseIdentifier: "Fruit")
  return table.dequeueReusableHeaderFooterView(withIdentifier: "Fruit") as? Header
}

XcodeApp.enterContainer("org.example.probe")
print("a table reorders:", canReorder(Letters()), canReorder(MovingLetters()))
print(
  "a collection reorders:", canReorder(Tiles(collectionViewLayout: UICollectionViewFlowLayout())),
  canReorder(MovingTiles(collectionViewLayout: UICollectionViewFlowLayout())))
print("a row's height:", rowHeight(in: Letters()), rowHeight(in: TallLetters()))
print("an item's top:", top(in: UICollectionViewFlowLayout()), top(in: ShiftedLayout()))
print("a header's initializer:", dequeueHeader()?.name ?? "none")
print("a delegate's initializer:", (UnrequiredInit.make(Delegate.self) as? Delegate)?.name ?? "none")
print("the documents:", FileManager.default.urls(for: .documentDirectory, in: .userDomainMask)[0].path)
