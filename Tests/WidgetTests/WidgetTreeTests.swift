extension WidgetTests {
  /// A list view of a tree whose rows are 44 points high. Folders have capital letters, and all but `G` start open.
  ///
  ///     a   F { f1 f2 }   G { g1 }   H { I { i1 } }
  @Suite @MainActor final class Trees {
    nonisolated static let children = ["F": ["f1", "f2"], "G": ["g1"], "H": ["I"], "I": ["i1"]]
    static let names = ["a", "F", "f1", "f2", "G", "H", "I", "i1"]

    let driver = DragDriver()
    let window: Widget
    let roots: OpaquePointer
    let tree: OpaquePointer
    let list: Widget
    let view: UIView
    var moves: [String] = []

    init() {
      gtk_init()
      roots = makeStrings(["a", "F", "G", "H"])
      tree = gtk_tree_list_model_new(
        roots, 0, 0,
        { item, _ in
          Trees.children[String(cString: gtk_string_object_get_string(OpaquePointer(item)))].map(makeStrings)
        }, nil, nil)
      for row: guint in [1, 5, 6] {
        gtk_tree_list_row_set_expanded(gtk_tree_list_model_get_row(tree, row), 1)
      }
      list = gtk_list_view_new(gtk_multi_selection_new(tree), makeRowFactory())
      window = gtk_window_new()
      gtk_window_set_default_size(window.cast(), 300, 500)
      gtk_window_set_child(window.cast(), list)
      view = .adopting(list)
      view.onMove { [unowned self] rows, parent, index in
        moves.append("\(rows.map(Array.init)) into \(Array(parent)) at \(index)")
      }
      driver.show(adopted: view)
    }

    isolated deinit { gtk_window_destroy(window.cast()) }

    func isOpen(row: guint) -> Bool {
      gtk_tree_list_row_get_expanded(gtk_tree_list_model_get_row(tree, row)) != 0
    }

    func point(_ name: String, x: CGFloat = 150, y: CGFloat = 22) throws -> CGPoint {
      CGPoint(x: x, y: CGFloat(try #require(Self.names.firstIndex(of: name))) * 44 + y)
    }

    func pickUp(_ name: String, andStep steps: Int) throws {
      try driver.tab(to: view)
      let row = try #require(Self.names.firstIndex(of: name))
      let rowWidgets = sequence(first: gtk_widget_get_first_child(list)) { gtk_widget_get_next_sibling($0) }
      gtk_widget_grab_focus(Array(rowWidgets.prefix(row + 1))[row])
      driver.press(.keyboardSpacebar)
      for _ in 0..<abs(steps) { driver.press(steps > 0 ? .keyboardDownArrow : .keyboardUpArrow) }
    }

    func drag(_ name: String, to end: CGPoint) async throws {
      let drag = try driver.lift(at: point(name), in: view)
      drag.move(to: end, in: view)
      drag.drop()
      try await driver.settle()
    }

    @Test("a row that would be removed cannot be dropped on one of its descendants")
    func ontoDescendant() async throws {
      view.onMove(perform: nil)
      view.draggableRows({ Self.names[$0] }, onRemove: { _ in })
      view.rowDropDestination(for: String.self) { _, _ in true }
      let drag = try driver.lift(at: point("H"), in: view)
      drag.move(to: try point("I"), in: view)
      #expect(drag.operation == .cancel)
      drag.move(to: try point("a"), in: view)
      #expect(drag.operation == .move)
      drag.cancel()
      try await driver.settle()
    }

    @Test(
      "the keys visit each place in turn, starting from the row's own",
      arguments: [
        ("f2", 0, nil), ("F", 0, nil), ("i1", 0, nil),
        ("f1", 1, "[[1, 0]] into [1] at 2"), ("f2", 1, "[[1, 1]] into [] at 2"),
        ("f2", -1, "[[1, 1]] into [1] at 0"),
        ("F", 1, "[[1]] into [2] at 1"), ("F", 2, "[[1]] into [] at 3"), ("F", -1, "[[1]] into [] at 0"),
        ("G", -1, "[[2]] into [1] at 2"), ("i1", 1, "[[3, 0, 0]] into [3] at 1"),
        ("i1", 2, "[[3, 0, 0]] into [] at 4"),
      ] as [(String, Int, String?)])
    func keys(name: String, steps: Int, move: String?) async throws {
      try pickUp(name, andStep: steps)
      driver.press(.keyboardSpacebar)
      try await driver.settle()
      #expect(moves == [move].compactMap(\.self))
    }

    /// Has a list of the tree moved by its rows' names.
    func identifyRows(of list: UIView) {
      list.reorderable(collectionID: "tree") { [tree] row in
        let item = gtk_tree_list_row_get_item(gtk_tree_list_model_get_row(tree, guint(row)))
        return String(cString: gtk_string_object_get_string(OpaquePointer(item)))
      }
      list.reorderContainer(for: String.self, itemID: \.self, in: String.self) { [unowned self] in
        moves.append(
          "\($0.sources.joined()) under \($0.destination.parentID ?? "nothing") \($0.destination.position)")
      }
    }

    @Test(
      "a move by identifiers names the parent and the next sibling",
      arguments: [
        ("a", "before", "f2", #"a under F before("f2")"#), ("a", "after", "f2", "a under F end"),
        ("a", "after", "F", #"a under nothing before("G")"#), ("H", "onto", "G", "H under G end"),
        ("f1", "after", "I", "f1 under H end"), ("F", "after", "H", "F under nothing end"),
        ("f2", "onto", "F", nil), ("G", "after", "F", nil), ("H", "before", "i1", nil),
      ] as [(String, String, String, String?)])
    func identified(name: String, side: String, other: String, move: String?) async throws {
      identifyRows(of: view)
      let drag = try driver.lift(.id(name), in: view)
      switch side {
      case "before": try drag.move(before: .id(other), in: view)
      case "after": try drag.move(after: .id(other), in: view)
      default: try drag.move(onto: .id(other), in: view)
      }
      drag.drop()
      try await driver.settle()
      #expect(moves == [move].compactMap(\.self))
    }

    @Test("a folder cannot go into itself through a second list of its tree")
    func twin() throws {
      let other: Widget = gtk_list_view_new(
        gtk_multi_selection_new(OpaquePointer(g_object_ref(.init(tree)))), makeRowFactory())
      let second: Widget = gtk_window_new()
      defer { gtk_window_destroy(second.cast()) }
      gtk_window_set_default_size(second.cast(), 300, 500)
      gtk_window_set_child(second.cast(), other)
      for list in [view, .adopting(other)] { identifyRows(of: list) }
      let drag = try driver.lift(.id("H"), in: view)
      try drag.move(before: .id("i1"), in: .adopting(other))
      #expect(drag.operation == .cancel)
      try drag.move(before: .id("f1"), in: .adopting(other))
      #expect(drag.operation == .move)
      drag.cancel()
    }

    @Test(
      "a menu moves a row among its siblings",
      arguments: [
        (0, 1, "[[0]] into [] at 2"), (4, -1, "[[2]] into [] at 1"), (2, 5, "[[1, 0]] into [1] at 2"),
        (3, 1, nil),
      ]
        as [(Int, Int, String?)])
    func nudge(row: Int, steps: Int, move: String?) {
      view.reorderRow(row, by: steps)
      #expect(moves == [move].compactMap(\.self))
    }

    @Test("End takes a row to the end of the top level")
    func end() async throws {
      try pickUp("f1", andStep: 0)
      for key in [UIKeyboardHIDUsage.keyboardEnd, .keyboardSpacebar] { driver.press(key) }
      try await driver.settle()
      #expect(moves == ["[[1, 0]] into [] at 4"])
    }

    @Test("a row from below a closed folder is still that row when the drop has opened the folder")
    func intoClosedFolder() async throws {
      try await drag("H", to: point("G"))
      #expect(moves == ["[[3]] into [2] at 1"])
    }

    @Test("the keys open no folder that they pause on")
    func keysDoNotSpring() throws {
      try pickUp("F", andStep: 1)
      driver.advance(by: 3)
      #expect(!isOpen(row: 4))
    }

    @Test("the keys keep their place when a row above it goes")
    func keysFollow() async throws {
      try pickUp("f1", andStep: 1)
      gtk_string_list_remove(roots, 0)
      driver.press(.keyboardSpacebar)
      try await driver.settle()
      #expect(moves == ["[[0, 0]] into [0] at 2"])
    }

    @Test("a folder that slides under a resting drag gets a wait of its own")
    func springFollowsRow() throws {
      gtk_tree_list_row_set_expanded(gtk_tree_list_model_get_row(tree, 5), 0)
      let drag = try driver.lift(at: point("f1"), in: view)
      drag.move(to: try point("G"), in: view)
      driver.advance(by: 0.7)
      gtk_string_list_remove(roots, 0)
      drag.move(to: try point("G"), in: view)
      driver.advance(by: 0.4)
      #expect(!isOpen(row: 4))
      driver.advance(by: 1)
      #expect(isOpen(row: 4))
    }

    @Test(
      "below the end of a branch, the pointer's distance from the edge chooses the depth",
      arguments: [(150, "into [3, 0] at 1"), (25, "into [3] at 1"), (5, "into [] at 4")])
    func depth(x: Int, place: String) async throws {
      try await drag("a", to: point("i1", x: CGFloat(x), y: 40))
      #expect(moves == ["[[0]] \(place)"])
    }

    @Test(
      "a pin holds among its siblings alone",
      arguments: [
        (2, "a", "H", "[[0]] into [] at 3"), (2, "a", "f1", nil), (2, "a", "f2", "[[0]] into [1] at 1"),
        (1, "a", "H", nil), (3, "f1", "G", "[[1, 0]] into [] at 2"),
      ] as [(Int, String, String, String?)])
    func pins(pinned: Int, name: String, before: String, move: String?) async throws {
      view.pinRows { $0 == pinned }
      try await drag(name, to: point(before, y: 4))
      #expect(moves == [move].compactMap(\.self))
    }
  }
}

private func makeStrings(_ strings: [String]) -> OpaquePointer {
  let list: OpaquePointer = gtk_string_list_new(nil)
  for string in strings { gtk_string_list_append(list, string) }
  return list
}
