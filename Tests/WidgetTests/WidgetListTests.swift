import DragKitSystem

extension WidgetTests {
  /// A model of words, a filter over it, and a container that shows that in a scroller. Rows are 44 points high.
  @MainActor final class WordList {
    let container: Widget
    let scroller: Widget = gtk_scrolled_window_new()
    let words: OpaquePointer = gtk_string_list_new(nil)
    let filter: OpaquePointer
    var moves: [String] = []

    init(_ kind: String, count: Int = 6) {
      for number in 0..<count {
        gtk_string_list_append(words, "row \(number) \(number % 2 == 0 ? "even" : "odd")")
      }
      filter = gtk_string_filter_new(gtk_property_expression_new(gtk_string_object_get_type(), nil, "string"))
      let shown = gtk_filter_list_model_new(words, UnsafeMutablePointer(filter))
      if kind == "listbox" {
        container = gtk_list_box_new()
        gtk_list_box_bind_model(OpaquePointer(container), shown, { _, _ in makeRow() }, nil, nil)
      } else {
        container = gtk_list_view_new(gtk_multi_selection_new(shown), makeRowFactory())
      }
      gtk_scrolled_window_set_child(OpaquePointer(scroller), container)
      gtk_widget_set_vexpand(scroller, 1)
      view.onMove { [unowned self] in moves.append("\(Array($0)) to \($1)") }
    }

    var view: UIView { .adopting(container) }

    func point(_ row: CGFloat) -> CGPoint { CGPoint(x: 100, y: 20 + 44 * row) }
  }

  @Suite @MainActor final class Lists {
    nonisolated static let kinds = ["listbox", "listview"]

    let driver = DragDriver()
    let window: Widget

    init() {
      gtk_init()
      window = gtk_window_new()
      gtk_window_set_default_size(window.cast(), 300, 400)
    }

    isolated deinit { gtk_window_destroy(window.cast()) }

    func show(_ kind: String, count: Int = 6) -> WordList {
      let list = WordList(kind, count: count)
      gtk_window_set_child(window.cast(), list.scroller)
      driver.show(adopted: list.view)
      return list
    }

    /// Shows two list views, of which the second takes strings.
    func showPair() -> (source: WordList, target: WordList) {
      let source = WordList("listview")
      let target = WordList("listview")
      target.view.onInsert(of: String.self) { _, _ in }
      gtk_window_set_child(window.cast(), makeBox([source.scroller, target.scroller]))
      driver.show(adopted: source.view)
      return (source, target)
    }

    /// Lifts a row, has something happen, and drops at the top of the list.
    func drag(row: CGFloat, of list: WordList, during change: () -> Void) async throws {
      let view = list.view
      let drag = try driver.lift(at: list.point(row), in: view)
      drag.move(to: list.point(row - 1), in: view)
      change()
      drag.move(to: list.point(-0.3), in: view)
      drag.drop()
      try await driver.settle()
    }

    @Test func `a row far down a long box is found past rows that are hidden`() async throws {
      let list = show("listbox", count: 400)
      for row in 150..<250 {
        gtk_widget_set_visible(
          gtk_list_box_get_row_at_index(OpaquePointer(list.container), Int32(row)).map {
            Widget(OpaquePointer($0))
          }, 0)
      }
      let drag = try driver.lift(.at([300]), in: list.view)
      try drag.move(before: .at([149]), in: list.view)
      drag.drop()
      try await driver.settle()
      #expect(list.moves == ["[300] to 149"])
    }

    @Test("a drag follows its row when others come and go", arguments: kinds)
    func changed(kind: String) async throws {
      let list = show(kind)
      try await drag(row: 4, of: list) { gtk_string_list_splice(list.words, 0, 2, nil) }
      #expect(list.moves == ["[2] to 0"])
    }

    @Test("a drag whose row is removed moves nothing", arguments: kinds)
    func removed(kind: String) async throws {
      let list = show(kind)
      try await drag(row: 4, of: list) { gtk_string_list_remove(list.words, 4) }
      #expect(list.moves.isEmpty)
    }

    /// Has a list moved by its rows' words.
    func identifyRows(of list: WordList, as collection: String) {
      let shown = gtk_filter_list_model_new(
        OpaquePointer(g_object_ref(.init(list.words))),
        UnsafeMutablePointer(OpaquePointer(g_object_ref(.init(list.filter)))))
      list.view.reorderable(collectionID: collection) { row in
        collection + " "
          + String(
            cString: gtk_string_object_get_string(OpaquePointer(g_list_model_get_item(shown, guint(row)))))
      }
      list.view.reorderContainer(for: String.self, itemID: \.self, in: String.self) { [unowned list] in
        list.moves.append("\($0.sources.joined()) \($0.destination.position)")
      }
    }

    @Test(
      "rows that have identifiers are found again when they are made anew, and filtered", arguments: kinds)
    func identified(kind: String) async throws {
      let list = show(kind)
      identifyRows(of: list, as: "a")
      try await drag(row: 4, of: list) {
        gtk_string_list_splice(list.words, 0, 6, nil)
        for word in ["one odd", "two even", "row 4 even"] { gtk_string_list_append(list.words, word) }
        gtk_string_filter_set_search(list.filter, "even")
      }
      #expect(list.moves == [#"a row 4 even before("a two even")"#])
    }

    @Test("a box that is as long as its rows grows by a gap for another list's row, and shrinks again")
    func growingBox() async throws {
      let (source, target) = (WordList("listview"), WordList("listbox", count: 2))
      gtk_widget_set_valign(target.container, GTK_ALIGN_START)
      gtk_window_set_child(window.cast(), makeBox([source.scroller, target.scroller]))
      identifyRows(of: source, as: "a")
      identifyRows(of: target, as: "b")
      let drag = try driver.lift(.at([0]), in: source.view)
      let height = gtk_widget_get_height(target.container)
      try drag.move(before: .at([1]), in: target.view)
      #expect(gtk_widget_get_height(target.container) == height + 44)
      drag.drop()
      try await driver.settle()
      #expect(gtk_widget_get_height(target.container) == height)
      #expect(target.moves == [#"a row 0 even before("b row 1 odd")"#])
    }

    @Test("rows that do not match the model cannot be lifted")
    func mismatch() {
      let list = show("listview")
      let model = UnsafeMutableRawPointer(gtk_list_view_get_model(OpaquePointer(list.container)))
      let changes = g_signal_lookup("items-changed", g_list_model_get_type())
      var silenced: [gulong] = []
      let (byID, isUnblocked): (UInt32, UInt32) = (1 << 0, 1 << 5)
      let unblocked = GSignalMatchType(rawValue: byID | isUnblocked)
      while case let handler = g_signal_handler_find(model, unblocked, changes, 0, nil, nil, nil),
        handler != 0
      {
        g_signal_handler_block(model, handler)
        silenced.append(handler)
      }
      // Each row now gives another's position, as it might if GTK moved its private fields.
      gtk_string_list_remove(list.words, 0)
      gtk_string_list_append(list.words, "another")
      for handler in silenced { g_signal_handler_unblock(model, handler) }
      #expect(throws: DragDriver.Failure.self) { try driver.lift(at: list.point(2), in: list.view) }
    }

    @Test("a drag follows its row through a filter that keeps it")
    func filtered() async throws {
      let list = show("listview")
      try await drag(row: 4, of: list) { gtk_string_filter_set_search(list.filter, "even") }
      #expect(list.moves == ["[2] to 0"])
    }

    @Test("a drag whose row is filtered out moves nothing", arguments: kinds)
    func filteredOut(kind: String) async throws {
      let list = show(kind)
      try await drag(row: 4, of: list) { gtk_string_filter_set_search(list.filter, "odd") }
      #expect(list.moves.isEmpty)
    }

    @Test("a drag whose model is replaced moves nothing")
    func replaced() async throws {
      let list = show("listview")
      let other = WordList("listview")
      try await drag(row: 4, of: list) {
        gtk_list_view_set_model(
          OpaquePointer(list.container), gtk_list_view_get_model(OpaquePointer(other.container)))
      }
      #expect(list.moves.isEmpty)
    }

    @Test("a drag keeps its row when that row's widget is given to another")
    func recycled() async throws {
      let list = show("listview", count: 5000)
      try await drag(row: 4, of: list) {
        gtk_widget_activate_action_variant(list.container, "list.scroll-to-item", g_variant_new_uint32(4999))
        driver.advance(by: 1)
      }
      let move = try #require(list.moves.first)
      #expect(move.hasPrefix("[4] to 499"))
    }

    @Test("a drag whose list is destroyed moves nothing", arguments: kinds)
    func destroyed(kind: String) async throws {
      let list = show(kind)
      let drag = try driver.lift(at: list.point(4), in: list.view)
      drag.move(to: list.point(0), in: list.view)
      gtk_window_set_child(window.cast(), nil)
      drag.drop()
      try await driver.settle()
      #expect(list.moves.isEmpty)
    }

    @Test("a selected row with no value stays, and the others move to the other list")
    func rowWithNoValue() async throws {
      let (source, target) = showPair()
      var removed: [Int] = []
      source.view.draggableRows {
        $0 == 1 ? nil : "row \($0)"
      } onRemove: {
        removed += $0
      }
      gtk_selection_model_select_range(gtk_list_view_get_model(OpaquePointer(source.container)), 0, 3, 1)
      let drag = try driver.lift(at: source.point(0), in: source.view)
      drag.move(to: target.point(1), in: target.view)
      drag.drop()
      try await driver.settle()
      #expect(removed == [0, 2])
    }

    @Test("an onRemove that is given in mid-drag takes the place of the earlier one")
    func replacedRemoval() async throws {
      let (source, target) = showPair()
      var calls: [String] = []
      source.view.draggableRows {
        "row \($0)"
      } onRemove: { _ in
        calls.append("old")
      }
      let drag = try driver.lift(at: source.point(0), in: source.view)
      source.view.draggableRows {
        "row \($0)"
      } onRemove: { _ in
        calls.append("new")
      }
      drag.move(to: target.point(1), in: target.view)
      drag.drop()
      try await driver.settle()
      #expect(calls == ["new"])
    }

    @Test("a drag that a list view has no use for goes to the destination around it")
    func passesOn() async throws {
      let list = show("listview")
      var texts: [String] = []
      UIView.adopting(list.scroller).dropDestination(for: String.self) { values, _ in
        texts += values
        return true
      }
      let drag = await driver.drag(from: OtherProgram(offering: ["text/plain": Data("hello".utf8)]))
      drag.move(to: list.point(1), in: list.view)
      drag.drop()
      try await driver.settle()
      #expect(texts == ["hello"])
    }

    @Test("the keys are told the row's name and each place", arguments: kinds)
    func announcements(kind: String) async throws {
      let list = show(kind)
      list.view.accessibilityLabel = "Words"
      try driver.tab(to: list.view)
      for key in [UIKeyboardHIDUsage.keyboardSpacebar, .keyboardDownArrow, .keyboardSpacebar] {
        driver.press(key)
      }
      try await driver.settle()
      #expect(list.moves == ["[0] to 2"])
      #expect(
        driver.announcements.suffix(2) == [
          "Over Words, position 2 of 6.", "Dropped Row on Words, position 2 of 6.",
        ])
    }
  }
}

private func makeRow() -> Widget {
  let label: Widget = gtk_label_new("Row")
  gtk_widget_set_size_request(label, -1, 40)
  return label
}

@MainActor func makeRowFactory() -> OpaquePointer {
  let factory: OpaquePointer = gtk_signal_list_item_factory_new()
  SignalHandler.connect("setup", of: UnsafeMutableRawPointer(factory)) {
    gtk_list_item_set_child(OpaquePointer($0.pointer(0)), makeRow())
  }
  return factory
}
