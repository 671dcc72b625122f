@Suite @MainActor struct PlaceholderTests {
  /// Drops three items between "a" and "b", each on a placeholder.
  private func drop(on list: ListFixture, rising: Bool = false) async throws -> [ListFixture.Placeholder] {
    var placeholders: [ListFixture.Placeholder] = []
    list.onDrop = { drop in
      placeholders = drop.items.enumerated().map { drop.placeholder($1.item, path(rising ? 1 + $0 : 1)) }
    }
    await list.visit("x", "y", "z", at: 1).drop()
    try await list.driver.settle()
    list.onDrop = nil
    return placeholders
  }

  @Test(
    "placeholders are no rows, and commit in any order at their present paths",
    arguments: ListFixture.Kind.allCases, [true, false])
  func committing(kind: ListFixture.Kind, rising: Bool) async throws {
    let list = ListFixture(kind)
    let placeholders = try await drop(on: list, rising: rising)
    #expect(list.shown == "a???bcde" && list.flags[2] && (list.table?.numberOfRows(inSection: 0) ?? 5) == 5)
    #expect(placeholders[2].commit { list.insert("z", at: $0) } && list.shown == "a??zbcde")
    list.sections[0].remove(at: 0)
    list.update(deleting: [path(0)])
    #expect(placeholders[0].commit { list.insert("x", at: $0) } && list.shown == "x?zbcde")
    #expect(placeholders[1].commit { list.insert("y", at: $0) } && list.shown == "xyzbcde")
    #expect(list.words == "xyzbcde" && !list.flags[2] && !placeholders[1].commit { _ in Issue.record() })
  }

  @Test(arguments: ListFixture.Kind.allCases)
  func `placeholders out of sight become rows in their places`(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind, [["a"]])
    var placeholders: [ListFixture.Placeholder] = []
    list.onDrop = { drop in placeholders = drop.items.map { drop.placeholder($0.item, path(0)) } }
    let drag = await list.driver.drag(from: .dragKit((0..<100).map { NSItemProvider("\($0)") }))
    drag.move(to: list.point(0))
    drag.drop()
    try await list.driver.settle()
    #expect(list.list.contentSize.height == 4444)

    #expect(placeholders[99].commit { list.insert("z", at: $0) })
    #expect(placeholders[98].delete())
    #expect(placeholders[96].commit { list.insert("y", at: $0) })
    list.list.layoutIfNeeded()
    #expect(list.list.contentSize.height == 4400)
    list.list.contentOffset.y = 90 * 44
    try await list.driver.settle()
    #expect(list.cells.map(\.word).joined() == "??????y?za")

    guard let table = list.table else { return }
    #expect(placeholders[0].commit { list.insert("b", at: $0) })
    list.insert("c", at: path(3))
    table.insertRows(at: [path(3)], with: .none)
    #expect(table.window?.renderFrame().isAnimating == false)
  }

  @Test(
    "reloading removes every placeholder, which can then be neither committed nor deleted",
    arguments: ListFixture.Kind.allCases)
  func reloading(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    let placeholders = try await drop(on: list)
    #expect(placeholders[0].delete() && !placeholders[0].delete() && list.shown == "a??bcde")
    list.reload()
    #expect(
      list.shown == "abcde" && !placeholders[1].commit { _ in Issue.record() } && !placeholders[2].delete())
  }

  @Test(
    "a placeholder that the app gives up on, as after a failed load, goes and loses no other row",
    arguments: ListFixture.Kind.allCases)
  func abandoning(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    var placeholders = try await drop(on: list)
    placeholders.removeFirst(2)
    try await list.driver.wait { list.shown == "a?bcde" }
    #expect(placeholders[0].commit { list.insert("z", at: $0) } && list.shown == "azbcde")
  }

  @Test(
    "random drags, updates and commits lose, double and misplace no row",
    arguments: ListFixture.Kind.allCases, 1...40)
  func randomChanges(kind: ListFixture.Kind, seed: UInt64) async throws {
    var random = SeededGenerator(state: seed)
    let list = ListFixture(kind, [["a", "b", "c"], [], ["d", "e"]])
    list.allowMultipleSelection()
    list.list.frame.size.height = 2400
    list.driver.windows[0].frame.size.height = 2400
    // What the list should show. A word in `pending` is still a placeholder.
    var plain = ["a", "b", "c", "d", "e"]
    var pending: [String: ListFixture.Placeholder] = [:]
    var fresh = (0x4E00...).lazy.map { String(Unicode.Scalar($0)!) }.makeIterator()
    var rows: [Int] { plain.indices.filter { pending[plain[$0]] == nil } }
    var paths: [IndexPath] {
      list.sections.indices.flatMap { section in list.sections[section].indices.map { path($0, section) } }
    }

    for _ in 0..<30 {
      switch (random.below(6), rows.randomElement(using: &random)) {
      case (0...1, let grabbed?) where pending.isEmpty:
        let moving = rows.filter { $0 == grabbed || random.below(4) == 0 }
        for (index, slot) in moving.enumerated() { list.click(CGFloat(slot), index == 0 ? [] : .control) }
        let slot = random.below(plain.count - moving.count + 1)
        try list.drag(CGFloat(grabbed), to: CGFloat(slot), CGFloat(slot)).drop()
        let words = moving.map { plain[$0] }
        plain.removeAll(where: words.contains)
        plain.insert(contentsOf: words, at: slot)
      case (2, let slot?):
        let words = [fresh.next()!, fresh.next()!]
        list.onDrop = { drop in
          for (word, entry) in zip(words, drop.items) {
            pending[word] = drop.placeholder(entry.item, drop.destination!)
          }
        }
        await list.visit(words[0], words[1], at: CGFloat(slot)).drop()
        list.onDrop = nil
        plain.insert(contentsOf: words, at: slot)
      case (3, let slot?):
        // A row is deleted, and another put straight before one that stays.
        let gone = paths[rows.firstIndex(of: slot)!]
        let kept = rows.filter { $0 != slot }.randomElement(using: &random).map { plain[$0] }
        list.sections[gone.section].remove(at: gone.row)
        plain.remove(at: slot)
        let new = paths.first { list.sections[$0.section][$0.row] == kept }
        if let new, let kept {
          list.insert(fresh.next()!, at: new)
          plain.insert(list.sections[new.section][new.row], at: plain.firstIndex(of: kept)!)
        }
        list.update(deleting: [gone], inserting: [new].compactMap(\.self))
      default:
        guard let word = pending.keys.sorted().randomElement(using: &random),
          let placeholder = pending.removeValue(forKey: word)
        else { continue }
        if random.below(4) == 0 {
          #expect(placeholder.delete())
          plain.removeAll { $0 == word }
        } else {
          #expect(placeholder.commit { list.insert(word, at: $0) })
        }
      }
      list.driver.advance(by: 1)
      try #require(list.shown == plain.map { pending[$0] == nil ? $0 : "?" }.joined())
      try #require(Array(list.sections.joined()) == rows.map { plain[$0] })
    }
    try await list.driver.settle()
  }
}
