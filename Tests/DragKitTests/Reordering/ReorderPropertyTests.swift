@Suite @MainActor struct ReorderPropertyTests {
  @Test(
    "while the model changes under drags, each drop moves its own row to the place that it showed, or nothing",
    arguments: 1...4)
  func randomMoves(batch: UInt64) async throws {
    var endings: Set<String> = []
    for seed in batch * 100..<batch * 100 + 8 { endings.formUnion(try await RestlessKanban(seed).play()) }
    #expect(endings == ["moved", "stayed", "refused", "vanished", "ambiguous"])
  }
}

/// Three columns of random kinds, of which the last holds four letters, and a model that changes in mid-drag.
@MainActor private final class RestlessKanban {
  private let seed: UInt64
  private let kanban: Kanban
  private var random: SeededGenerator
  private var shownPlace: Kanban.Difference.Destination?

  init(_ seed: UInt64) {
    var random = SeededGenerator(state: seed)
    kanban = Kanban((0..<3).map { _ in WordRows.Kind.allCases.randomElement(using: &random)! }, ["", "", ""])
    self.seed = seed
    self.random = random
    kanban.board.onDropSessionUpdated { [unowned self] in shownPlace = $0.placeInKanban }
    kanban.lists[2].dropConfiguration { [unowned kanban] session in
      let moving = session.localSession?.draggedItemIDs(for: Character.self) ?? []
      return DropConfiguration(operation: Set(kanban.columns[2] + moving).count > 4 ? .forbidden : .move)
    }
  }

  /// Returns each way in which a drag ended.
  func play() async throws -> Set<String> {
    var endings: Set<String> = []
    for _ in 0..<20 { endings.insert(try await dragOnce()) }
    return endings
  }

  private func dragOnce() async throws -> String {
    let letters = "abcdefghij".shuffled(using: &random)
    let cut = 1 + random.below(5)
    kanban.columns = [
      Array(letters[..<cut]), Array(letters[cut..<6 + cut % 2]), Array(letters[(6 + cut % 2)...]),
    ]
    let letter = letters[random.below(letters.count)]
    let home = try #require(kanban.columns.firstIndex { $0.contains(letter) })
    let drag = try kanban.lift(letter)
    for _ in 0..<random.below(3) { changeModel(around: letter, in: home) }
    let column = random.below(3)
    let before = kanban.columns
    let slot = CGFloat.random(in: -0.4...CGFloat(max(before[column].count, 1)) - 0.6, using: &random)
    drag.move(to: kanban.point(column, slot))
    kanban.driver.advance(by: 0.1)
    let (place, operation, moveCount) = (shownPlace, drag.operation, kanban.moves.count)
    try await kanban.drop(drag)

    let ending = expectedEnding(of: letter, from: home, to: column, in: before, as: operation)
    guard ending == nil, let place else {
      #expect(kanban.columns == before, "Seed \(seed)")
      return try #require(ending, "Seed \(seed)")
    }
    var expected = before.map { $0.filter { $0 != letter } }
    expected[column].insert(
      letter, at: expected[column].firstIndex { place.position == .before($0) } ?? expected[column].endIndex)
    #expect(kanban.columns == expected, "Seed \(seed)")
    let landing = try #require(expected[column].firstIndex(of: letter))
    #expect(abs(CGFloat(landing) - slot) <= 1, "Seed \(seed): the row is not by the pointer")
    #expect(kanban.moves.count == moveCount + (expected == before ? 0 : 1), "Seed \(seed)")
    return expected == before ? "stayed" : "moved"
  }

  /// Returns why nothing may move, if there is a reason.
  private func expectedEnding(
    of letter: Character, from home: Int, to column: Int, in columns: [[Character]],
    as operation: UIDropOperation
  ) -> String? {
    guard columns[home].contains(letter) else { return "vanished" }
    guard columns.joined().count(where: { $0 == letter }) == 1 else { return "ambiguous" }
    guard column == 2, Set(columns[2] + [letter]).count > 4 else { return nil }
    #expect(operation == .forbidden, "Seed \(seed)")
    return "refused"
  }

  private func changeModel(around letter: Character, in home: Int) {
    let column = random.below(3)
    switch random.below(8) {
    case 0: kanban.columns[home].removeAll { $0 == letter }
    case 1 where kanban.columns[home].contains(letter): kanban.columns[column].append(letter)
    case 2:
      if let other = kanban.columns[column].firstIndex(where: { $0 != letter }) {
        kanban.columns[column].remove(at: other)
      }
    default: kanban.columns[column].shuffle(using: &random)
    }
    kanban.driver.advance(by: 0.1)
  }
}
