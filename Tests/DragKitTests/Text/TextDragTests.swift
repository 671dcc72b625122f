@Suite @MainActor struct TextDragTests {
  final class Dragger: NSObject, UITextDragDelegate {
    var items: (any UITextDragRequest) -> [UIDragItem] = \.suggestedItems
    var log: [String] = []

    func textDraggableView(_ view: any UIView & UITextDraggable, itemsForDrag request: any UITextDragRequest)
      -> [UIDragItem]
    {
      log.append(
        "\(view.offsets(of: request.dragRange)) \(request.isSelected) after \(request.existingItems.count)")
      return items(request)
    }

    func textDraggableView(
      _: any UIView & UITextDraggable, dragPreviewForLiftingItem _: UIDragItem, session _: any UIDragSession
    ) -> UITargetedDragPreview? {
      log.append("preview")
      return nil
    }

    func textDraggableView(_: any UIView & UITextDraggable, dragSessionWillBegin _: any UIDragSession) {
      log.append("begin")
    }

    func textDraggableView(
      _: any UIView & UITextDraggable, dragSessionDidEnd _: any UIDragSession, with operation: UIDropOperation
    ) { log.append("end \(operation)") }
  }

  let stage = TextStage("one two three", other: "AB")
  let dragger = Dragger()

  @Test("B104 the suggested items are dragged, and their preview is not asked for")
  func suggested() async throws {
    stage.note.textDragDelegate = dragger
    let drag = try stage.lift(4..<7)
    #expect(stage.note.isTextDragActive)
    try await stage.drop(drag, at: 1, in: stage.other)
    #expect(dragger.log == ["4..<7 true after 0", "begin", "end copy"])
    #expect(!stage.note.isTextDragActive)
  }

  @Test("B104 the delegate's own items are dragged, and a nil preview is the text's")
  func ownItems() async throws {
    stage.note.textDragDelegate = dragger
    dragger.items = { _ in [UIDragItem(itemProvider: NSItemProvider("mine"))] }
    try await stage.drop(stage.lift(4..<7), at: 1, in: stage.other)
    #expect(dragger.log.contains("preview"))
    #expect(stage.other.text == "AmineB")
  }

  @Test("B104 with no items, or with the interaction off, the press selects", arguments: [true, false])
  func prevented(isEnabled: Bool) {
    stage.note.textDragDelegate = dragger
    stage.note.textDragInteraction?.isEnabled = isEnabled
    dragger.items = { _ in [] }
    stage.select(0..<13)
    stage.driver.select(from: stage.note.point(on: 4), to: stage.note.point(at: 7), in: stage.note)
    #expect(stage.note.selection == 4..<7)
    #expect(dragger.log.count == (isEnabled ? 1 : 0))
  }

  @Test("B131 a link and a picture lift unselected, and more can be added")
  func unselected() async throws {
    stage.note.attributedText = NSAttributedString([
      ("a ", [:]), ("li", [.link: "https://a.invalid"]),
      ("nk", [.link: "https://a.invalid", .underlineStyle: 1]),
      ("\u{FFFC}", [.attachment: NSTextAttachment(image: .filled(.red))]),
    ])
    stage.note.textDragDelegate = dragger
    #expect(throws: DragDriver.Failure.self) {
      try stage.driver.lift(at: stage.note.point(on: 0), in: stage.note)
    }
    let drag = try stage.driver.lift(at: stage.note.point(on: 3), in: stage.note)
    drag.add(at: stage.note.point(on: 6), in: stage.note)
    let providers = try #require(drag.session).items.map(\.itemProvider)
    #expect(try await providers[0].loadObject(ofClass: URL.self).absoluteString == "https://a.invalid")
    #expect(try await providers[1].loadObject(ofClass: UIImage.self).size.width == 60)
    drag.cancel()
    try await stage.driver.settle()
    #expect(dragger.log == ["2..<6 false after 0", "begin", "6..<7 false after 1", "end cancel"])
  }

  @Test(
    "B133 text moves within its view, is selected there, and one undo takes it back",
    arguments: [(0, "two one three", 0), (13, "one threetwo ", 9)])
  func move(offset: Int, result: String, start: Int) async throws {
    try await stage.drop(stage.lift(4..<8), at: offset)
    #expect(stage.note.text == result)
    #expect(stage.note.selection == start..<start + 4)
    stage.press("z")
    #expect(stage.note.text == "one two three")
    #expect(stage.note.selection == 4..<8)
  }

  @Test("B133 Ctrl at the moment of the drop makes a move a copy")
  func copyKey() async throws {
    let drag = try stage.lift(4..<8)
    drag.move(to: stage.note.point(at: 0), in: stage.note)
    #expect(drag.operation == .move)
    stage.driver.heldModifiers = .control
    drag.drop()
    try await stage.driver.settle()
    #expect(stage.note.text == "two one two three")
  }

  @Test("B133 text is copied to another control, which then has the selection")
  func copy() async throws {
    try await stage.drop(stage.lift(4..<7), at: 1, in: stage.other)
    #expect([stage.note.text, stage.other.text] == ["one two three", "AtwoB"])
    #expect(stage.note.selection.isEmpty)
    #expect(stage.other.selection == 1..<4)
    stage.press("z")
    #expect(stage.other.text == "AB")
  }

  @Test("B134 a drop inside the dragged range changes nothing", arguments: [4, 5, 8])
  func inside(offset: Int) async throws {
    try await stage.drop(stage.lift(4..<8), at: offset)
    #expect(stage.note.text == "one two three")
    #expect(stage.note.selection == 4..<8)
  }

  @Test("a move is allowed by a delegate that limits the text's length")
  func limited() async throws {
    final class Limit: NSObject, UITextViewDelegate {
      func textView(_: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String) -> Bool {
        text.utf16.count <= range.length
      }
    }
    let limit = Limit()
    stage.note.delegate = limit
    try await stage.drop(stage.lift(4..<8), at: 0)
    #expect(stage.note.text == "two one three")
  }

  @Test("text that has changed since it lifted is not deleted by a move")
  func changedMeanwhile() async throws {
    let drag = try stage.lift(4..<7)
    stage.note.text = "something else"
    try await stage.drop(drag, at: 0)
    #expect(stage.note.text == "twosomething else")
  }

  @Test(
    "the preview is cut to the lines of the text, and can leave its colours out", arguments: [true, false])
  func preview(stripsColor: Bool) throws {
    stage.note.attributedText = NSAttributedString(
      string: "██████████\n██████████", attributes: [.foregroundColor: UIColor.red])
    stage.note.textDragOptions = stripsColor ? .stripTextColorFromPreviews : []
    stage.note.textDropInteraction.map(stage.note.removeInteraction)
    stage.other.backgroundColor = .green
    stage.other.textDropInteraction.map(stage.other.removeInteraction)
    let grip = stage.note.point(on: 5)
    let drag = try stage.lift(5..<14)
    let shift = CGPoint(340, 100)
    drag.move(to: grip.offset(by: shift))
    stage.driver.advance(by: 1)
    func color(on offset: Int) -> UIColor {
      stage.driver.color(at: stage.note.point(on: offset).offset(by: shift))
    }
    #expect(color(on: 7).resembles(stripsColor ? .black : .red, within: 0.2))
    #expect(color(on: 12).resembles(stripsColor ? .black : .red, within: 0.2))
    #expect(color(on: 1).resembles(.green, within: 0.25))
    #expect(color(on: 19).resembles(.green, within: 0.25))
  }

  @Test("the keys gather a selection, pick it up and take it to another view")
  func keyboard() async throws {
    stage.select(4..<7)
    stage.driver.press(.keyboardSpacebar, modifiers: .control)
    for key in [UIKeyboardHIDUsage.keyboardSpacebar, .keyboardTab, .keyboardSpacebar] {
      stage.driver.press(key)
    }
    try await stage.driver.settle()
    #expect(stage.note.text == "one two three")
    #expect(stage.other.text == "ABtwo")
  }
}
