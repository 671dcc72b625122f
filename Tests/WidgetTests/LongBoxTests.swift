extension WidgetTests {
  /// A drag is held over a box that is so long that its rows out of sight are left undrawn.
  @Suite @MainActor final class LongBoxes {
    let driver = DragDriver()
    let window: Widget
    let box: Widget
    let other: Widget
    let rows: [Widget]

    init() {
      gtk_init()
      window = gtk_window_new()
      rows = (0..<300).map { _ in makeSwatch("red", height: 40) }
      box = makeBox(rows)
      other = makeBox([makeSwatch("blue")])
      let scroller: Widget = gtk_scrolled_window_new()
      gtk_scrolled_window_set_child(OpaquePointer(scroller), box)
      gtk_widget_set_vexpand(scroller, 1)
      gtk_window_set_default_size(window.cast(), 300, 400)
      gtk_window_set_child(window.cast(), makeBox([scroller, other]))
      UIView.adopting(box).draggableRows { row in "Row \(row)" }.onMove { _, _ in }
      driver.show(adopted: .adopting(box))
    }

    isolated deinit { gtk_window_destroy(window.cast()) }

    func holdFirstRow() async throws -> DragDriver.Drag {
      let drag = try driver.lift(at: CGPoint(x: 100, y: 20), in: .adopting(box))
      drag.move(to: CGPoint(x: 100, y: 150), in: .adopting(box))
      driver.advance(by: 1)
      try await driver.wait(timeout: .seconds(10)) {
        while g_main_context_iteration(nil, 0) != 0 {}
        return opacity(ofRow: 299) == 0
      }
      return drag
    }

    func opacity(ofRow row: Int) -> Double { gtk_widget_get_opacity(rows[row]) }

    @Test func `a row gets its own opacity back`() async throws {
      gtk_widget_set_opacity(rows[200], 0.2)
      try await holdFirstRow().drop()
      #expect(opacity(ofRow: 200) == 0.2)
    }

    @Test("an opacity that the app sets during the drag is kept", arguments: [0, 200])
    func changed(row: Int) async throws {
      let drag = try await holdFirstRow()
      gtk_widget_set_opacity(rows[row], 0.2)
      drag.drop()
      try await driver.settle()
      #expect(opacity(ofRow: row) == 0.2)
    }

    @Test func `a row that the app moves to another box is drawn there at once`() async throws {
      let drag = try await holdFirstRow()
      defer { drag.drop() }
      g_object_ref(rows[200])
      gtk_box_remove(box.cast(), rows[200])
      gtk_box_append(other.cast(), rows[200])
      g_object_unref(rows[200])
      #expect(opacity(ofRow: 200) == 1)
    }

    @Test func `a drop elsewhere finds the rows as the app left them`() async throws {
      var seen: Double?
      UIView.adopting(other).onInsert(of: String.self) { [unowned self] _, _ in seen = opacity(ofRow: 200) }
      let drag = try await holdFirstRow()
      drag.move(to: CGPoint(x: 100, y: 20), in: .adopting(other))
      drag.drop()
      try await driver.settle()
      #expect(seen == 1)
    }
  }
}
