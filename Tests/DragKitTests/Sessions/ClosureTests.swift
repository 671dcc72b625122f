@Suite @MainActor struct ClosureTests {
  struct Card: Codable, Equatable, DragValue {
    static let type = UTType(exportedAs: "com.example.closure-card")
    static let dragCoding = DragCoding<Card>.json(type)
    var title: String
  }

  let driver = DragDriver(UIViewController())
  let from = UILabel(frame: CGRect(0, 0, 100, 100))
  let to = UIImageView(frame: CGRect(300, 100, 100, 100))

  init() { [from, to].forEach(driver.windows[0].addSubview) }

  func drop(_ drag: DragDriver.Drag) async throws {
    drag.move(to: CGPoint(10, 20), in: to)
    drag.drop()
    try await driver.settle()
  }

  @Test("values arrive in order with the location, and hovering is reported once each way")
  func strings() async throws {
    var log: [String] = []
    from.onDrag { ["a", "b"] }
    to.onDrop(of: String.self) {
      log.append("\($0.joined()) at \($1.x), \($1.y)")
    } onHover: {
      log.append("\($0)")
    }
    let drag = try driver.lift(from)
    drag.move(to: to)
    drag.move(to: from)
    try await drop(drag)
    #expect(log == ["true", "false", "true", "false", "ab at 10.0, 20.0"])
  }

  @Test("each type goes to the closure that takes it, and a file's URL is the file to other programs")
  func types() async throws {
    let scratch = try Scratch()
    let file = try scratch.file("a.bin")
    var got: [String] = []
    to.onDrop(of: UIImage.self) { images, _ in got.append("\(images[0].size.width)") }
    to.onDrop(of: URL.self) { urls, _ in got.append(urls[0].lastPathComponent) }
    to.onDrop(of: Card.self, as: Card.type) { cards, _ in got.append(cards[0].title) }
    let sources: [() -> UIDragInteraction] = [
      { from.onDrag { UIImage.filled(.red) } }, { from.onDrag { file } },
      { from.onDrag { Card(title: "x") } },
      { from.onDrag(as: Card.type) { Card(title: "y") } }, { from.onDrag { "refused" } },
    ]
    for add in sources {
      let interaction = add()
      try await drop(driver.lift(from))
      from.removeInteraction(interaction)
    }
    #expect(got == ["60.0", "a.bin", "x", "y"])
    from.onDrag { file }
    #expect(
      try await driver.lift(from).dropOnOtherProgram(reading: "text/uri-list").text == file.absoluteString
        + "\r\n")
  }

  @Test("an item that cannot be decoded is an error that names it, and spoils no other")
  func errors() async throws {
    var cards: [Card] = []
    var errors: [String] = []
    to.onDrop(of: Card.self) { values, _ in
      cards = values
    } onError: {
      errors.append($0.localizedDescription)
    }
    let items = [
      NSItemProvider("{".bytes, as: Card.type, named: "Torn"),
      NSItemProvider(#"{"title":"ok"}"#.bytes, as: Card.type),
    ]
    try await drop(driver.drag(from: .dragKit(items)))
    #expect(cards == [Card(title: "ok")] && errors.count == 1 && errors[0].contains("Torn"))
  }

  @Test("nil is no drag, a view is gathered once, and it does not take its own drag")
  func edges() throws {
    var text: String?
    from.onDrag { text }
    from.onDrop(of: String.self) { _, _ in }
    #expect(throws: DragDriver.Failure.self) { try driver.lift(from) }
    text = "a"
    driver.gather(from)
    driver.gather(from)
    let drag = try driver.lift(from)
    #expect(drag.session?.items.count == 1 && drag.operation == .cancel)
  }
}
