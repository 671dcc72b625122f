import DragKit

/// Where the things of a list come from: the command line, and standard input.
struct EntrySource {
  /// The word that stands for what standard input holds.
  static let standardInput = Array("-".utf8)
  /// How many files are checked before the window opens. More would make it wait.
  private static let promptCount = 100

  let words: [[UInt8]]
  let inputName: String?
  let pathReader: PathReader?

  var isEmpty: Bool { words.isEmpty && pathReader == nil }

  /// Throws for the first of the early files that cannot be dragged.
  func checkFirstFiles() throws { try Self.check(words.prefix(Self.promptCount)) }

  /// Checks the rest in the background. One that cannot be dragged ends the command, as an early one would have.
  func checkOtherFiles() {
    let others = words.dropFirst(Self.promptCount)
    guard !others.isEmpty else { return }
    DispatchQueue.global(qos: .utility).async {
      do { try Self.check(others) } catch { DispatchQueue.main.async { Terminal.fail(error) } }
    }
  }

  /// Returns an entry for each word. This reads standard input to its end if that is one of them.
  func entries() throws -> [Entry] {
    try words.map {
      $0 == Self.standardInput ? Entry(try DragContent(readingStandardInputAs: inputName)) : Entry(word: $0)
    }
  }

  private static func check(_ words: ArraySlice<[UInt8]>) throws {
    for word in words where word != standardInput { try DragContent(argument: word).check() }
  }
}
