@testable import DragKitText

@Suite @MainActor struct TextPropertyTests {
  /// A plain string that is edited as the control should be.
  struct Model {
    var characters: [Character] = []
    var past: [[Character]] = []
    var future: [[Character]] = []

    var string: String { String(characters) }

    func offset(_ index: Int) -> Int { String(characters[..<index]).utf16.count }

    func offsets(_ range: Range<Int>) -> Range<Int> { offset(range.lowerBound)..<offset(range.upperBound) }

    mutating func change(_ edit: (inout [Character]) -> Void) {
      past.append(characters)
      future = []
      edit(&characters)
    }
  }

  static let alphabet: [Character] = ["a", "b", " ", "\n", "e\u{301}", "😀", "👨‍👩‍👧", "你"]

  @Test("edits, moves, undo and redo leave what they would in a plain string", arguments: UInt64(1)...8)
  func edits(seed: UInt64) async throws {
    var random = SeededGenerator(state: seed)
    var model = Model()
    let stage = TextStage()
    stage.note.frame.size.height = 600
    stage.field.isHidden = true
    for step in 0..<120 {
      let start = random.below(model.characters.count + 1)
      let range = start..<min(start + random.below(4), model.characters.count)
      stage.select(0..<0)
      // An undo and a redo keep the next edit from being merged with the last, as typing may be.
      stage.press("z")
      if !model.past.isEmpty { stage.press("y") }
      stage.select(model.offsets(range))
      try await act(random.below(7), on: range, of: &model, in: stage, with: &random)
      try #require(stage.note.text == model.string, "at step \(step)")
    }
    for _ in model.past { stage.press("z") }
    #expect(stage.note.text == "")
  }

  private func act(
    _ choice: Int, on range: Range<Int>, of model: inout Model, in stage: TextStage,
    with random: inout SeededGenerator
  ) async throws {
    let character = Self.alphabet[random.below(Self.alphabet.count)]
    let target = random.below(model.characters.count + 1)
    switch choice {
    case 0 where !range.isEmpty || range.lowerBound > 0:
      stage.driver.press(.keyboardDeleteOrBackspace)
      model.change { $0.removeSubrange(range.isEmpty ? range.lowerBound - 1..<range.lowerBound : range) }
    case 1 where !model.past.isEmpty:
      stage.press("z")
      model.future.append(exchange(&model.characters, with: model.past.removeLast()))
    case 2 where !model.future.isEmpty:
      stage.press("y")
      model.past.append(exchange(&model.characters, with: model.future.removeLast()))
    case 3, 4:
      guard !range.isEmpty, target < range.lowerBound || target > range.upperBound else { return }
      // A space at which a line wraps takes no room, and so cannot be taken hold of.
      guard model.characters[range.lowerBound] != " " else { return }
      stage.driver.heldModifiers = choice == 3 ? .control : []
      try await stage.drop(stage.lift(model.offsets(range)), at: model.offset(target))
      model.change {
        if choice == 3 {
          $0.insert(contentsOf: $0[range], at: target)
        } else {
          $0.move(fromOffsets: IndexSet(range), toOffset: target)
        }
      }
    default:
      let text = Array(repeating: character, count: 1 + random.below(3))
      stage.note.insertText(String(text))
      model.change { $0.replaceSubrange(range, with: text) }
    }
  }

  @Test(
    "a document of long paragraphs holds what a plain array does, in blocks that split no character",
    arguments: UInt64(1)...4)
  func blocks(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    var units: [UInt16] = []
    let document = TextDocument(appearance: TextAppearance(font: .systemFont(ofSize: 12)), isMultiline: true)
    for _ in 0..<25 {
      let start = random.below(units.count + 1)
      let range = document.clamped(start..<start + random.below(5000))
      let piece = ["word ", "x", "😀", "line\n"][random.below(4)]
      let text = String(repeating: piece, count: random.below(piece.contains("\n") ? 40 : 3000))
      document.replace(range, with: RichText(text))
      units.replaceSubrange(range, with: text.utf16)
      try #require(document.text.units == units)
      let blocks = sequence(first: document.block(at: 0), next: document.block(after:)).map(\.block.text)
      #expect(blocks.allSatisfy { $0.length <= TextBlock.lengthLimit && !$0.string.contains("\u{FFFD}") })
    }
  }

  @Test(
    "a key or a pointer's move sets as little of a megabyte as of a page",
    arguments: ["Some words on a line.\n", "never a newline "])
  func cost(piece: String) throws {
    let stage = TextStage(String(repeating: piece, count: (1 << 20) / piece.count))
    let document = stage.note.textEditor.document
    stage.select(500_000..<500_000)
    stage.driver.typeText("a")
    _ = stage.driver.snapshot()
    #expect(document.laidOutLength < 30_000)

    let beforeKey = document.laidOutLength
    stage.driver.typeText("b")
    _ = stage.driver.snapshot()
    #expect(document.laidOutLength - beforeKey <= TextBlock.lengthLimit + TextBlock.lengthLimit / 2)
    #expect(stage.note.bounds.contains(stage.note.point(at: 500_002)))

    let beforeMove = document.laidOutLength
    let drag = try stage.lift(NSItemProvider("x"))
    drag.move(to: stage.note)
    _ = stage.driver.snapshot()
    #expect(document.laidOutLength == beforeMove)
  }
}
