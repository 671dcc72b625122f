@Suite @MainActor struct TextDropTests {
  /// A drop delegate that has no `willPerformDrop`.
  class Proposer: NSObject, UITextDropDelegate {
    var propose: (any UITextDropRequest) -> UITextDropProposal = \.suggestedProposal

    func textDroppableView(_: any UIView & UITextDroppable, proposalForDrop drop: any UITextDropRequest)
      -> UITextDropProposal
    { propose(drop) }
  }

  final class Recorder: NSObject, UITextDropDelegate, UITextPasteDelegate, UITextViewDelegate {
    var log: [String] = []
    var editability = UITextDropEditability.no
    var adjust: (UITextDropProposal) -> Void = { _ in }
    var transform: (any UITextPasteItem) -> Void = { $0.setDefaultResult() }
    var previewCount = 0

    func watch(_ view: UITextView) {
      view.textDropDelegate = self
      view.pasteDelegate = self
      view.delegate = self
    }

    func textDroppableView(
      _: any UIView & UITextDroppable, willBecomeEditableForDrop _: any UITextDropRequest
    ) -> UITextDropEditability {
      log.append("editable")
      return editability
    }

    func textDroppableView(_ view: any UIView & UITextDroppable, proposalForDrop drop: any UITextDropRequest)
      -> UITextDropProposal
    {
      log.append("propose at \(view.offset(from: view.beginningOfDocument, to: drop.dropPosition))")
      adjust(drop.suggestedProposal)
      return drop.suggestedProposal
    }

    func textDroppableView(
      _: any UIView & UITextDroppable, previewForDroppingAllItemsWithDefault preview: UITargetedDragPreview
    ) -> UITargetedDragPreview? {
      previewCount += 1
      return preview
    }

    func textDroppableView(_: any UIView & UITextDroppable, willPerformDrop _: any UITextDropRequest) {
      log.append("drop")
    }
    func textDroppableView(_: any UIView & UITextDroppable, dropSessionDidEnter _: any UIDropSession) {
      log.append("enter")
    }
    func textDroppableView(_: any UIView & UITextDroppable, dropSessionDidUpdate _: any UIDropSession) {
      log.append("update")
    }
    func textDroppableView(_: any UIView & UITextDroppable, dropSessionDidEnd _: any UIDropSession) {
      log.append("end")
    }
    func textViewDidChange(_: UITextView) { log.append("changed") }

    func textPasteConfigurationSupporting(
      _: any UITextPasteConfigurationSupporting, transform item: any UITextPasteItem
    ) {
      log.append("transform")
      transform(item)
    }

    func textPasteConfigurationSupporting(
      _: any UITextPasteConfigurationSupporting, combineItemAttributedStrings strings: [NSAttributedString],
      for _: UITextRange
    ) -> NSAttributedString {
      log.append("combine")
      return NSAttributedString(string: strings.map(\.string).joined(separator: "+"))
    }

    func textPasteConfigurationSupporting(
      _ control: any UITextPasteConfigurationSupporting, performPasteOf text: NSAttributedString,
      to range: UITextRange
    ) -> UITextRange {
      let view = control as! UITextView
      log.append("paste at \(view.offsets(of: range))")
      view.replace(range, withText: text.string)
      return view.textRange(from: range.start, to: view.position(from: range.start, offset: text.length)!)!
    }
  }

  let stage = TextStage("one two")
  let recorder = Recorder()

  @Test("B137 a drop goes through both delegates in order, and B108 its items are combined in theirs")
  func order() async throws {
    recorder.watch(stage.note)
    let slow = SlowSource()
    let drag = try stage.lift(
      slow.provider, NSItemProvider(UUID().uuidString.bytes, as: .zip), NSItemProvider("b"))
    drag.move(to: stage.note.point(at: 3), in: stage.note)
    drag.drop()
    stage.driver.advance(by: 0.4)
    try await stage.driver.wait { slow.hasStarted }
    #expect(recorder.log == ["enter", "propose at 3", "update", "drop", "transform", "transform", "end"])
    #expect(recorder.previewCount == 1)
    #expect(stage.note.text == "one two")
    slow.finish("a")
    try await stage.driver.settle()
    #expect(recorder.log.suffix(3) == ["combine", "paste at 3..<3", "changed"])
    #expect(stage.note.text == "onea+b two")
    #expect(stage.note.selection == 3..<6)
  }

  @Test("B137 a paste takes the same path, with the selection as its range")
  func paste() async throws {
    recorder.watch(stage.note)
    stage.driver.pasteboard.string = "six"
    stage.select(4..<7)
    try await stage.driver.paste()
    #expect(recorder.log == ["transform", "combine", "paste at 4..<7", "changed"])
    #expect(stage.note.text == "one six")
  }

  @Test("B137 with no result from any item, the text and the selection stay")
  func noResult() async throws {
    recorder.watch(stage.note)
    recorder.transform = { $0.setNoResult() }
    recorder.adjust = { $0.dropAction = .replaceSelection }
    stage.select(0..<3)
    try await stage.drop(stage.lift(NSItemProvider("x")), at: 5)
    #expect(stage.note.text == "one two")
    #expect(stage.note.selection == 0..<3)
  }

  @Test("B108 an item's result can come from another thread")
  func otherThread() async throws {
    recorder.watch(stage.note)
    recorder.transform = { item in DispatchQueue.global().async { item.setResult(string: "far") } }
    try await stage.drop(stage.lift(NSItemProvider("x")), at: 0)
    #expect(stage.note.text == "farone two")
  }

  @Test("B108 with no delegate, items are joined with nothing between them")
  func joined() async throws {
    try await stage.drop(
      stage.lift(NSItemProvider("a"), NSItemProvider(failingAs: .utf8PlainText), NSItemProvider("b")), at: 0)
    #expect(stage.note.text == "abone two")
  }

  @Test("B105 a proposal is asked for again only when the position changes")
  func asking() throws {
    recorder.watch(stage.note)
    let drag = try stage.lift(NSItemProvider("x"))
    for point in [stage.note.point(at: 1), stage.note.point(on: 1), stage.note.point(at: 2)] {
      drag.move(to: point, in: stage.note)
    }
    #expect(recorder.log == ["enter", "propose at 1", "update", "update", "propose at 2", "update"])
    #expect(stage.note.isTextDropActive)
  }

  @Test(
    "B105 a view that cannot be edited takes a drop only if its delegate says so",
    arguments: [UITextDropEditability.no, .temporary, .yes])
  func editability(answer: UITextDropEditability) async throws {
    recorder.watch(stage.note)
    recorder.editability = answer
    stage.note.isEditable = false
    try await stage.drop(stage.lift(NSItemProvider("x")), at: 0)
    #expect(recorder.log.prefix(2) == ["enter", "editable"])
    #expect(stage.note.text == (answer == .no ? "one two" : "xone two"))
    #expect(stage.note.isEditable == (answer == .yes))
  }

  @Test(
    "B106 the action says what a drop replaces",
    arguments: [
      (.insert, 0..<3, "one twox"), (.replaceSelection, 0..<3, "x two"),
      (.replaceSelection, 1..<1, "one twox"), (.replaceAll, 0..<3, "x"),
    ]
      as [(UITextDropProposal.Action, Range<Int>, String)])
  func actions(action: UITextDropProposal.Action, selection: Range<Int>, result: String) async throws {
    recorder.watch(stage.note)
    recorder.adjust = { $0.dropAction = action }
    stage.select(selection)
    try await stage.drop(stage.lift(NSItemProvider("x")), at: 7)
    #expect(stage.note.text == result)
  }

  @Test(
    "B106 B134 a move skips the paste delegate only if it is fast, and is one change either way",
    arguments: [true, false])
  func fast(isFast: Bool) async throws {
    recorder.watch(stage.note)
    recorder.adjust = { $0.useFastSameViewOperations = isFast }
    try await stage.drop(stage.lift(0..<4), at: 7)
    #expect(stage.note.text == "twoone ")
    #expect(recorder.log.contains("transform") != isFast)
    #expect(recorder.log.count { $0 == "changed" } == 1)
    stage.press("z")
    #expect(stage.note.text == "one two")
  }

  @Test("B107 a drop that the delegate performs loads nothing, unless it has no method for that")
  func performer() async throws {
    recorder.watch(stage.note)
    recorder.adjust = { $0.dropPerformer = .delegate }
    try await stage.drop(stage.lift(NSItemProvider("x")), at: 0)
    #expect(stage.note.text == "one two")

    let proposer = Proposer()
    proposer.propose = {
      $0.suggestedProposal.dropPerformer = .delegate
      return $0.suggestedProposal
    }
    stage.other.textDropDelegate = proposer
    try await stage.drop(stage.lift(NSItemProvider("x")), at: 0, in: stage.other)
    #expect(stage.other.text == "x")
  }

  @Test(
    "B134 a move to another control deletes the source's text, but only once that has arrived",
    arguments: [true, false])
  func moveElsewhere(arrives: Bool) async throws {
    let proposer = Proposer()
    proposer.propose = { _ in UITextDropProposal(operation: .move) }
    stage.other.textDropDelegate = proposer
    stage.other.pasteDelegate = recorder
    if !arrives { recorder.transform = { $0.setNoResult() } }
    try await stage.drop(stage.lift(0..<4), at: 0, in: stage.other)
    #expect([stage.note.text, stage.other.text] == (arrives ? ["two", "one "] : ["one two", ""]))
  }

  @Test("B134 a field turns dropped line breaks into spaces")
  func field() async throws {
    try await stage.drop(stage.lift(NSItemProvider("a\nb")), at: 0, in: stage.field)
    #expect(stage.field.text == "a b")
  }

  @Test("B132 only a text view that allows attributes takes pictures", arguments: [true, false])
  func pictures(allowsAttributes: Bool) async throws {
    stage.note.allowsEditingTextAttributes = allowsAttributes
    stage.field.allowsEditingTextAttributes = true
    let drag = try stage.lift(NSItemProvider(object: UIImage.filled(.red)))
    drag.move(to: stage.field)
    #expect(drag.operation == .cancel)
    try await stage.drop(drag, at: 0)
    #expect(stage.note.text == (allowsAttributes ? "\u{FFFC}one two" : "one two"))
    stage.note.selectedRange = NSRange(location: 0, length: 0)
    #expect(stage.driver.color(at: CGPoint(30, 25)).resembles(.red) == allowsAttributes)
  }

  @Test(
    "B132 styles are kept only where they are allowed, and plain text takes its neighbour's",
    arguments: [true, false])
  func styles(allowsAttributes: Bool) async throws {
    stage.note.attributedText = NSAttributedString(string: "red", attributes: [.foregroundColor: UIColor.red])
    stage.note.allowsEditingTextAttributes = allowsAttributes
    let blue = NSAttributedString(string: "B", attributes: [.foregroundColor: UIColor.blue])
    try await stage.drop(stage.lift(NSItemProvider(object: blue), NSItemProvider("P")), at: 1)
    #expect(stage.note.attributedText.words { $0.color == .red } == (allowsAttributes ? "rPed" : "rBPed"))
  }

  @Test("B132 a paste configuration decides what is accepted, and what cannot be read is left out")
  func configuration() async throws {
    stage.note.pasteConfiguration = UIPasteConfiguration(acceptableTypeIdentifiers: [UTType.zip.identifier])
    let text = try stage.lift(NSItemProvider("x"))
    text.move(to: stage.note)
    #expect(text.operation == .cancel)
    text.cancel()
    let archive = try stage.lift(NSItemProvider("PK".bytes, as: .zip))
    archive.move(to: stage.note)
    #expect(archive.operation == .copy)
    try await stage.drop(archive, at: 0)
    #expect(stage.note.text == "one two")
  }

  @Test(
    "B135 a caret shows where an accepted drop would go, and leaves the selection alone",
    arguments: [true, false])
  func caret(isAccepted: Bool) throws {
    let proposer = Proposer()
    proposer.propose = { _ in UITextDropProposal(operation: isAccepted ? .copy : .cancel) }
    stage.note.textDropDelegate = proposer
    stage.select(0..<2)
    let drag = try stage.lift(NSItemProvider("x"))
    drag.move(to: stage.note.point(at: 7).offset(by: CGPoint(90, 90)), in: stage.note)
    stage.driver.advance(by: 1)
    #expect(stage.driver.color(at: stage.note.point(at: 7)).resembles(.systemBlue) == isAccepted)
    #expect(stage.note.selection == 0..<2)
    #expect(UITextDropProposal(operation: .copy).isPrecise)
  }

  @Test("B135 a drag that rests at the edge scrolls the text")
  func autoscroll() async throws {
    stage.note.text = String(repeating: "line\n", count: 60)
    let drag = try stage.lift(NSItemProvider("x"))
    drag.move(to: CGPoint(200, 197))
    stage.driver.advance(by: 5)
    drag.drop()
    try await stage.driver.settle()
    #expect(stage.note.text.hasSuffix("line\nx"))
  }

  @Test(
    "B136 a slow drop keeps its offset, or as much of it as the text still has",
    arguments: [("ONE TWO SIX", "ONE lateTWO SIX"), ("ab", "ablate")])
  func slow(meanwhile: String, result: String) async throws {
    let slow = SlowSource()
    let drag = try stage.lift(slow.provider)
    drag.move(to: stage.note.point(at: 4), in: stage.note)
    drag.drop()
    try await stage.driver.wait { slow.hasStarted }
    stage.note.text = meanwhile
    slow.finish()
    try await stage.driver.settle()
    #expect(stage.note.text == result)
  }

  @Test(
    "B136 the control takes no keys during a slow drop, unless its progress is the app's own",
    arguments: [UITextDropProposal.ProgressMode.system, .custom])
  func progress(mode: UITextDropProposal.ProgressMode) async throws {
    recorder.watch(stage.note)
    recorder.adjust = { $0.dropProgressMode = mode }
    let slow = SlowSource()
    let drag = try stage.lift(slow.provider)
    drag.move(to: stage.note)
    drag.drop()
    try await stage.driver.wait { slow.hasStarted }
    stage.driver.advance(by: 5)
    stage.select(0..<0)
    stage.driver.typeText("x")
    slow.finish()
    try await stage.driver.settle()
    #expect(stage.note.text == (mode == .custom ? "xone twlateo" : "one twolate"))
    #expect(stage.note.selection.isEmpty, "typing would go on over the drop")
  }
}
