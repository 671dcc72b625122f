extension WidgetTests {
  @Suite @MainActor final class Driving {
    let driver = DragDriver()
    let button: Widget
    let frame: Widget
    let box: Widget
    var dropped: [String] = []

    init() {
      gtk_init()
      button = gtk_button_new_with_label("Drag me")
      frame = gtk_frame_new(nil)
      gtk_widget_set_vexpand(frame, 1)
      box = makeBox([button, frame])
      UIView.adopting(button).draggable("hello")
      take(on: frame, as: "frame")
    }

    isolated deinit {
      if let window = gtk_widget_get_root(box) { gtk_window_destroy(UnsafeMutablePointer(window)) }
    }

    func take(on widget: Widget, as name: String) {
      UIView.adopting(widget).dropDestination(for: String.self) { [unowned self] texts, _ in
        dropped.append("\(texts[0]) on \(name)")
        return true
      }
    }

    func drop(_ drag: DragDriver.Drag, on widget: Widget) async throws {
      drag.move(to: UIView.adopting(widget))
      drag.drop()
      try await driver.settle()
    }

    @Test("a drag goes from one widget to another")
    func between() async throws {
      try await drop(driver.lift(.adopting(button)), on: frame)
      #expect(dropped == ["hello on frame"])
      #expect(driver.callbacks.contains(.performDrop))
    }

    @Test("drags go to and from other programs")
    func otherPrograms() async throws {
      try await drop(driver.drag(from: .text("foreign")), on: frame)
      #expect(dropped == ["foreign on frame"])
      #expect(
        try await driver.lift(.adopting(button)).dropOnOtherProgram(reading: "text/plain")
          == Data("hello".utf8))
    }

    @Test("a widget that wants no drag leaves it to the one around it")
    func nested() async throws {
      let inner: Widget = gtk_label_new("Inner")
      gtk_frame_set_child(frame.cast(), inner)
      try await drop(driver.lift(.adopting(button)), on: inner)
      take(on: inner, as: "inner")
      try await drop(driver.lift(.adopting(button)), on: inner)
      #expect(dropped == ["hello on frame", "hello on inner"])
    }

    @Test("a widget that cannot be used starts no drag")
    func insensitive() {
      gtk_widget_set_sensitive(button, 0)
      #expect(throws: DragDriver.Failure.self) { try self.driver.lift(.adopting(self.button)) }
    }

    @Test("the keys drag, and what a screen reader hears is kept")
    func keys() async throws {
      UIView.adopting(frame).accessibilityLabel = "Tray"
      try driver.tab(to: .adopting(button))
      for key in [UIKeyboardHIDUsage.keyboardSpacebar, .keyboardTab, .keyboardSpacebar] { driver.press(key) }
      try await driver.settle()
      #expect(dropped == ["hello on frame"])
      #expect(driver.announcements.contains("Over Tray."))
    }

    @Test(
      "a widget is a preview wherever it is",
      arguments: ["nowhere", "in a loose box", "hidden", "on another page", "in a closed window"])
    func preview(place: String) throws {
      let swatch = makeSwatch("red")
      let looseBox = makeBox([])
      let closedWindow: Widget = gtk_window_new()
      defer { gtk_window_destroy(closedWindow.cast()) }
      switch place {
      case "in a loose box":
        gtk_box_append(looseBox.cast(), swatch)
      case "hidden":
        gtk_widget_set_visible(swatch, 0)
        gtk_box_append(box.cast(), swatch)
      case "on another page":
        let stack: Widget = gtk_stack_new()
        gtk_stack_add_child(OpaquePointer(stack), gtk_label_new("First"))
        gtk_stack_add_child(OpaquePointer(stack), makeBox([swatch]))
        gtk_box_append(box.cast(), stack)
      case "in a closed window":
        gtk_window_set_child(closedWindow.cast(), swatch)
      default:
        break
      }
      UIView.adopting(button).draggable("hello") { .adopting(swatch) }
      let target = UIView.adopting(frame)
      for _ in 1...2 {
        let drag = try driver.lift(.adopting(button))
        drag.move(to: target)
        driver.advance(by: 1)
        #expect(
          driver.color(at: CGPoint(x: target.bounds.midX, y: target.bounds.midY), in: target).resembles(.red))
        #expect(gtk_widget_get_mapped(swatch) == 0)
        drag.cancel()
      }
      #expect(g_object_is_floating(looseBox) != 0)
    }
  }
}
