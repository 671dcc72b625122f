import DragKit

/// One row of a list. A word is not looked into until its row is shown or dragged, so that a long list costs little.
final class Entry {
  private let word: [UInt8]
  private(set) lazy var thing = (try? Thing(argument: word)) ?? .text(String(decoding: word, as: UTF8.self))

  init(word: [UInt8]) { self.word = word }

  init(_ thing: Thing) {
    word = []
    self.thing = thing
  }

  /// Whether the row's file has gone.
  var isMissing: Bool { if case .file(let path) = thing { !path.exists } else { false } }

  var name: String {
    switch thing {
    case .file(let path): path.name
    case .link(let url): url.absoluteString
    case .text(let text):
      String((text.prefix(1000).split(whereSeparator: \.isNewline).first ?? "").prefix(100))
    }
  }
}
