@testable import DragKitLists

/// Holds the short cuts that long lists take to what the long way gives.
@Suite struct LayoutPropertyTests {
  @Test(arguments: 1...30)
  func `a flow with a gap is the flow of all its slots, as far as anyone can see`(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let count = [2, 40, 3000][random.below(3)]
    var metrics = SectionMetrics(lineSpacing: 7, itemSpacing: 5, rowCount: count, shape: .flow)
    metrics.sizes = .init((0..<count).map { CGSize(width: 30 + random.below(120), height: 20 + $0 % 40) })
    let plain = ListLayout([metrics], style: .init(flows: true, breadth: 500))
    let hidden = Set((0..<random.below(4)).map { _ in random.below(count) }).sorted()
    let gap = ListLayout.Gap(
      insertionPath: path(random.below(count + 1)), hiddenRows: hidden.map { path($0) })

    let section = plain.hiding(gap.hiddenRows).withGap(gap).sections[0]
    let slots = 0..<section.slots.count
    let whole = Flow(slots, of: section.slots, metrics, width: 500)
    let gapTop = whole.frame(of: try #require(section.slots.slot(of: .gap))).minY
    let inSight = slots.filter { whole.frame(of: $0).minY < gapTop + 4000 }
    #expect(inSight.map(section.arrangement.frame) == inSight.map(whole.frame))

    let spans = slots.map(section.arrangement.lineSpan)
    #expect(zip(spans, spans.dropFirst()).allSatisfy { $0 == $1 || $0.upperBound + 7 == $1.lowerBound })
    #expect(spans.last?.upperBound == section.arrangement.height)
  }

  @Test(arguments: 1...30)
  func `each band of tiles is as tall as its tallest item`(seed: UInt64) {
    var random = SeededGenerator(state: seed)
    let pattern = TilePattern(
      frames: (0..<3).map { CGRect(CGFloat($0) * 100, 0, 100, 40) }, height: 40, fitsItems: true)
    var metrics = SectionMetrics(lineSpacing: 6, rowCount: 20, sizes: .uniform(CGSize(width: 0, height: 40)))
    for _ in 0..<12 {
      metrics.setHeight(of: .row(path(random.below(20))), to: CGFloat(10 + random.below(80)))
    }
    let gap = Slots.Extra(element: .gap, beforeRow: random.below(21), height: nil)
    let hidden = random.below(20)
    let slots = Slots(section: 0, rowCount: 20, hiding: [hidden..<hidden + 1], extras: [gap])
    let tiles = Tiles(slots, metrics, pattern: pattern)

    var top: CGFloat = 0
    for first in stride(from: 0, to: slots.count, by: 3) {
      let heights = (first..<min(first + 3, slots.count)).map {
        metrics.size(ofRow: slots.row(at: $0)).height
      }
      #expect(tiles.lineSpan(of: first) == top...top + heights.max()!)
      top += heights.max()! + 6
    }
  }

  @Test(arguments: 1...30)
  func `placeholders in runs stand where they would one by one`(seed: UInt64) {
    var random = SeededGenerator(state: seed)
    var placeholders = Placeholders()
    // Each row is `nil`, and each placeholder its identifier.
    var shown: [Int?] = [nil, nil, nil]
    var row = 0
    for _ in 0..<200 {
      let standing = shown.compactMap(\.self)
      if random.below(8) == 0 { row = random.below(shown.count - standing.count + 1) }
      switch (random.below(5), standing.randomElement(using: &random)) {
      case (0, let id?):
        placeholders.commit(id)
        shown[shown.firstIndex(of: id)!] = nil
      case (1, let id?):
        placeholders.remove(id)
        shown.removeAll { $0 == id }
      default:
        let place = shown.indices.filter { shown[$0] == nil }.dropFirst(row).first ?? shown.count
        shown.insert(placeholders.insert(at: path(row), height: nil), at: place)
      }
      let expected = shown.indices.compactMap { index in
        shown[index].map { [$0, shown[..<index].count { $0 == nil }] }
      }
      #expect(placeholders.entries.map { [$0.id, $0.insertionPath.row] } == expected)
    }
  }
}
