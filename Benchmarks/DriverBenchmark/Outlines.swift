import DragKit
import DragKitTesting

/// Times one change to a long diffable list, with its first frame, in each way that an app or its user makes one.
@MainActor func timeOutlines() async throws -> [String: Double] {
  var times: [String: Double] = [:]
  // The first round pays for what a process does only once.
  for count in [1000, 10_000, 100_000] {
    let list = FolderList()
    var made: [String: Double] = [:]
    made["an outline built and shown"] = await milliseconds(of: 1) { _ in list.showFolders(rowCount: count) }
    made["a row dragged in an outline"] = try await list.timeDrags()
    made["a row moved in an outline"] = try await list.timeChanges(list.moveInOutline)
    made["a folder toggled in an outline"] = try await list.timeChanges(list.toggleFolder)
    made["a snapshot built and shown"] = await milliseconds(of: 1) { _ in list.showFlat(rowCount: count) }
    made["a row moved in a snapshot"] = try await list.timeChanges(list.moveInSnapshot)
    for (work, time) in made where count > 1000 { times["\(work) of \(count)"] = time }
  }
  return times
}

private final class FolderList: ShownList {
  private static let rounds = 6

  private lazy var source = makeSource()

  func showFolders(rowCount: Int) {
    var outline = NSDiffableDataSourceSectionSnapshot<String>()
    for number in 0..<rowCount / 50 {
      let folder = "Folder \(number)"
      outline.append([folder])
      outline.append((1..<50).map { "File \($0) of folder \(number)" }, to: folder)
      outline.expand([folder])
    }
    draw { source.apply(outline, to: 0, animatingDifferences: false) }
  }

  func showFlat(rowCount: Int) {
    var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
    snapshot.appendSections([0])
    snapshot.appendItems((0..<rowCount).map { "Row number \($0) of the list" })
    draw { source.apply(snapshot, animatingDifferences: false) }
  }

  func timeDrags() async throws -> Double {
    try await driver.settle()
    return try await milliseconds(of: Self.rounds) { _ in
      let moved = item(3)
      guard let cell = list.cellForItem(at: [0, 3]) else { preconditionFailure("The row is not in sight.") }
      let drag = try driver.lift(cell)
      drag.move(to: CGPoint(x: 200, y: 400), in: list)
      drag.drop()
      _ = list.window?.renderFrame()
      try await driver.settle()
      precondition(source.indexPath(for: moved)?.row ?? 0 > 3, "The row did not move.")
    }
  }

  func timeChanges(_ change: () -> Void) async throws -> Double {
    try await milliseconds(of: Self.rounds) { _ in
      draw(after: change)
      try await driver.settle()
    }
  }

  /// Takes a row that is in sight to the far end.
  func moveInOutline() {
    let moved = item(3)
    var outline = source.snapshot(for: 0)
    outline.delete([moved])
    outline.insert([moved], after: item(lastRow))
    source.apply(outline, to: 0)
    precondition(item(lastRow) == moved, "The row did not move.")
  }

  func moveInSnapshot() {
    let moved = item(3)
    var snapshot = source.snapshot()
    snapshot.moveItem(moved, afterItem: item(lastRow))
    source.apply(snapshot)
    precondition(item(lastRow) == moved, "The row did not move.")
  }

  func toggleFolder() {
    let formerLastRow = lastRow
    var outline = source.snapshot(for: 0)
    if outline.isExpanded(item(0)) { outline.collapse([item(0)]) } else { outline.expand([item(0)]) }
    source.apply(outline, to: 0)
    precondition(lastRow != formerLastRow, "The folder stayed as it was.")
  }

  private var lastRow: Int { list.numberOfItems(inSection: 0) - 1 }

  private func item(_ row: Int) -> String { source.itemIdentifier(for: [0, row]) ?? "" }

  private func makeSource() -> UICollectionViewDiffableDataSource<Int, String> {
    let cells = UICollectionView.CellRegistration<UICollectionViewListCell, String> { cell, _, name in
      var content = cell.defaultContentConfiguration()
      content.text = name
      cell.contentConfiguration = content
      cell.accessories = name.hasPrefix("Folder") ? [.outlineDisclosure()] : []
    }
    let source = UICollectionViewDiffableDataSource<Int, String>(collectionView: list) { list, path, name in
      list.dequeueConfiguredReusableCell(using: cells, for: path, item: name)
    }
    source.reorderingHandlers.canReorderItem = { _ in true }
    source.reorderingHandlers.didReorder = { precondition($0.difference.count == 2, "Other rows moved.") }
    return source
  }
}
