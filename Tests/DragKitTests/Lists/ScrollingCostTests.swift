import DragKitTesting
import Testing
import UIKit

@testable import DragKitLists

@MainActor @Suite struct ScrollingCostTests {
  private let driver = DragDriver()

  @Test func `a list's cells are not laid out again when nothing about them has changed`() throws {
    let stage = ComposedStage(
      UICollectionViewCompositionalLayout.list(using: .init(appearance: .plain)), counts: [5], in: driver)
    let cell = try #require(stage.list.cellForItem(at: path(1)) as? UICollectionViewListCell)
    stage.list.layoutIfNeeded()
    cell.contentView.frame = .zero
    stage.list.layoutIfNeeded()
    cell.contentView.center = .zero
    stage.list.engine.refreshCells()
    stage.list.layoutIfNeeded()
    #expect(cell.contentView.center == .zero)
  }

  @Test(arguments: 0..<20)
  func `a flow that skips its unmeasured lines is the same as one that breaks each`(seed: Int) {
    let estimate = CGSize(width: 40 + 23 * seed, height: 30)
    var skipping = SectionMetrics(lineSpacing: 5, itemSpacing: 7, rowCount: 400 + seed, shape: .flow)
    skipping.sizes = .uniform(estimate)
    skipping.packsLines = seed.isMultiple(of: 3)
    for row in stride(from: seed, to: 400 + seed, by: 1 + seed * seed) {
      skipping.measuredSizes[row] = CGSize(width: 10 + row * 37 % 200, height: 20 + row % 30)
    }
    var breaking = skipping
    breaking.sizes = .varied([estimate], tops: [])
    let gap = Slots.Extra(element: .gap, beforeRow: seed, height: nil)
    let slots = Slots(section: 0, rowCount: 400 + seed, hiding: [90..<91], extras: seed < 10 ? [] : [gap])
    let fast = Flow(0..<slots.count, of: slots, skipping, width: 500)
    let slow = Flow(0..<slots.count, of: slots, breaking, width: 500)
    #expect((0..<slots.count).map(fast.frame) == (0..<slots.count).map(slow.frame))
    #expect(fast.height == slow.height)
  }

  @Test func `a flow of a hundred million estimated items is made at once`() {
    var metrics = SectionMetrics(rowCount: 100_000_000, shape: .flow)
    metrics.sizes = .uniform(CGSize(width: 50, height: 50))
    metrics.measuredSizes[0] = CGSize(width: 50, height: 60)
    let slots = Slots(section: 0, rowCount: metrics.rowCount, hiding: [], extras: [])
    #expect(Flow(0..<slots.count, of: slots, metrics, width: 500).height == 500_000_010)
  }
}
