@testable import DragKitRows

/// Holds the planner, and the gap that shows its plan, to what a plain array does.
@Suite @MainActor struct PlannerPropertyTests {
  /// Rows of random lengths that run any way, some of which are being dragged.
  @MainActor struct Layout {
    let flow: RowFlow
    let columns: Int
    let spacing: CGFloat
    let lengths: [CGFloat]
    let moving: [Int]
    let grabbed: Int

    init(using random: inout SeededGenerator) {
      let count = 4 + random.below(12)
      let columns = 1 + random.below(3)
      let grabbed = random.below(count)
      self.columns = columns
      self.grabbed = grabbed
      flow = RowFlow(
        isHorizontal: random.below(2) == 0, wraps: columns > 1, isRightToLeft: random.below(2) == 0)
      spacing = CGFloat(random.below(8))
      lengths = (0..<count).map { _ in columns > 1 ? 40 : CGFloat(20 + random.below(60)) }
      moving = (0..<count).filter { $0 == grabbed || random.below(5) == 0 }
    }

    var rows: [Int] { Array(lengths.indices) }

    var geometry: SlidingGeometry {
      let frames = frames(of: rows)
      return SlidingGeometry(rows.map { PlacedRow($0, at: frames[$0]!) }, of: rows.count, flow: flow)
        .vacating(GrabbedRow(path: path(grabbed), size: frames[grabbed]!.size))
    }

    /// Lays the rows out in an order.
    func frames(of order: [Int]) -> [Int: CGRect] {
      var frames: [Int: CGRect] = [:]
      var start: CGFloat = 0
      for (slot, row) in order.enumerated() {
        let across = CGFloat(slot % columns) * 100
        var frame =
          flow.isHorizontal
          ? CGRect(start, across, lengths[row], 100) : CGRect(across, start, 100, lengths[row])
        if flow.isRightToLeft { frame.origin.x = 2000 - frame.maxX }
        frames[row] = frame
        if slot % columns == columns - 1 { start += lengths[row] + spacing }
      }
      return frames
    }

    /// Returns the order that a move should leave.
    func order(moving moved: [Int], before insertion: Int) -> [Int] {
      let staying = rows.filter { !moved.contains($0) }
      return staying.filter { $0 < insertion } + moved + staying.filter { $0 >= insertion }
    }

    func plan(at point: CGPoint, keys: KeyboardDropPosition? = nil, limit: (Int) -> Int = { $0 }) -> DropPlan
    {
      let planner = DropPlanner(
        geometry: geometry, ownRows: moving.map { path($0) }, point: point, keyboardPosition: keys)
      return planner.plan(DropRequest(.insertAt, for: .wholeList, isMove: true)) { path(limit($0.row)) }
    }

    func randomPoint(using random: inout SeededGenerator) -> CGPoint {
      let area = frames(of: rows).values.reduce(CGRect.null) { $0.union($1) }.insetBy(dx: -50, dy: -50)
      return CGPoint(
        .random(in: area.minX...area.maxX, using: &random), .random(in: area.minY...area.maxY, using: &random)
      )
    }
  }

  func forEachLayout(_ check: (Layout, inout SeededGenerator) throws -> Void) rethrows {
    for seed: UInt64 in 0..<500 {
      var random = SeededGenerator(state: seed)
      try check(Layout(using: &random), &random)
    }
  }

  @Test("a plan's offsets, its steps and its destination all give the array's order")
  func order() throws {
    try forEachLayout { layout, random in
      let plan = layout.plan(at: layout.randomPoint(using: &random))
      let reorder = try #require(plan.reorder)
      let expected = layout.order(moving: layout.moving, before: reorder.insertionPath.row)
      var byOffsets = layout.rows
      byOffsets.move(fromOffsets: IndexSet(layout.moving), toOffset: reorder.insertionPath.row)
      var bySteps = layout.rows
      for (from, to) in reorder.steps { bySteps.insert(bySteps.remove(at: from.row), at: to.row) }
      #expect(byOffsets == expected)
      #expect(bySteps == expected)
      #expect(plan.destination?.row == expected.firstIndex(of: layout.moving[0]))
    }
  }

  @Test("the rows slide to where the reordered array would lie, around a gap of the row's size")
  func gap() throws {
    try forEachLayout { layout, random in
      let insertion = try #require(layout.plan(at: layout.randomPoint(using: &random)).insertionPath?.row)
      let before = layout.frames(of: layout.rows)
      let after = layout.frames(of: layout.order(moving: [layout.grabbed], before: insertion))
      let slides = layout.geometry.slides(forGapBefore: insertion)
      for row in layout.rows where row != layout.grabbed {
        let slide = try #require(slides[row, default: .zero])
        #expect(before[row]?.offsetBy(dx: slide.x, dy: slide.y) == after[row])
      }
      #expect(layout.geometry.gap(before: insertion) == after[layout.grabbed])
    }
  }

  @Test("a row that is held over the middle of any place that it could have takes that place")
  func aim() throws {
    try forEachLayout { layout, random in
      let wanted = layout.order(moving: [layout.grabbed], before: random.below(layout.rows.count + 1))
      let middle = try #require(layout.frames(of: wanted)[layout.grabbed]?.center)
      let insertion = try #require(layout.plan(at: middle).insertionPath?.row)
      #expect(layout.order(moving: [layout.grabbed], before: insertion) == wanted)
    }
  }

  @Test("a row from another list gets a gap where the longer array would have it, and is aimed there")
  func newRow() throws {
    try forEachLayout { layout, random in
      guard layout.columns == 1 else { return }
      let (new, count) = (layout.rows.count - 1, layout.rows.count - 1)
      let before = layout.frames(of: layout.rows)
      let placed = (0..<count).map { PlacedRow($0, at: before[$0]!) }
      let geometry = SlidingGeometry(
        placed, of: count, flow: layout.flow, roomyArea: CGRect(0, 0, 2000, 2000)
      )
      .vacating(GrabbedRow(path: nil, size: before[new]!.size))
      let insertion = random.below(count + 1)
      let after = layout.frames(of: layout.order(moving: [new], before: insertion))
      let slides = geometry.slides(forGapBefore: insertion)
      for row in 0..<count {
        let slide = try #require(slides[row, default: .zero])
        #expect(before[row]?.offsetBy(dx: slide.x, dy: slide.y) == after[row])
      }
      #expect(geometry.gap(before: insertion) == after[new])
      // The last row is passed at its middle, since the list may end with it.
      if insertion != count - 1 { #expect(geometry.insertionPath(at: after[new]!.center)?.row == insertion) }
    }
  }

  @Test("the place that is named by identifiers gives the array's order")
  func identifiers() throws {
    try forEachLayout { layout, random in
      let plan = layout.plan(at: layout.randomPoint(using: &random))
      let insertion = try #require(plan.insertionPath?.row)
      let named = RowIdentifiers(of: CountedRows(layout.rows.count), in: 0) { $0 }
      let place = try #require(
        named.place(at: .before(insertion), in: nil) { layout.moving.contains($0 as! Int) })
      var order = layout.rows.filter { !layout.moving.contains($0) }
      order.insert(
        contentsOf: layout.moving,
        at: try place.nextID.map { try #require(order.firstIndex(of: $0 as! Int)) } ?? order.endIndex)
      #expect(order == layout.order(moving: layout.moving, before: insertion))
    }
  }

  @Test("the keys visit every place once, in order")
  func keys() {
    forEachLayout { layout, _ in
      let runsAcross = layout.flow.isHorizontal == (layout.columns == 1)
      let forward = Direction(runsAcross ? .keyboardRightArrow : .keyboardDownArrow)!
      let positions = sequence(first: KeyboardDropPosition(path: path(0))) { position in
        position.moved(forward, in: layout.geometry, following: layout.plan(at: .zero, keys: position)) { _ in
          false
        }
      }
      let places = positions.prefix(50).map { layout.plan(at: .zero, keys: $0).destination?.row }
      #expect(places == Array(0...layout.rows.count - layout.moving.count))
    }
  }

  @Test("a pinned row never moves")
  func pins() throws {
    try forEachLayout { layout, random in
      let pinned = layout.rows.filter { $0 != layout.grabbed && random.below(4) == 0 }
      let pins = PinnedRows(isPinned: pinned.contains)
      let moving = pins.rowsMoving(with: layout.grabbed, among: layout.moving)
      let plan = layout.plan(at: layout.randomPoint(using: &random)) {
        pins.nearestAllowed($0, moving: moving, count: layout.rows.count)
      }
      let order = layout.order(moving: moving, before: try #require(plan.insertionPath?.row))
      #expect(moving.contains(layout.grabbed))
      #expect(pinned.map { order[$0] } == pinned)
    }
  }
}

private final class CountedRows: RowSequence {
  let counts: RowCounts

  init(_ count: Int) { counts = [count] }

  var tree: (any RowTree)? { nil }

  func follow(_ rows: [Int]) -> () -> [Int]? { { rows } }
  var isHidden: (Int) -> Bool { { _ in false } }
  func rowsDidChange() {}
}
