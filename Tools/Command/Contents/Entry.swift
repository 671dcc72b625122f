import DragKit
import DragKitSystem

/// One row of a list. A word is not looked into until its row is shown or dragged, so that a long list costs little.
final class Entry {
  private let word: [UInt8]
  private lazy var resolved = try? DragContent(argument: word)

  var hasBeenDragged = false

  init(word: [UInt8]) { self.word = word }

  init(_ thing: DragContent) {
    word = []
    resolved = thing
  }

  /// A word that names nothing is only ever shown, as missing.
  var content: DragContent { resolved ?? .text(String(decoding: word, as: UTF8.self)) }

  /// Whether the row's file has gone, or is a device or a pipe.
  var isMissing: Bool {
    guard case .file(let path) = resolved else { return resolved == nil }
    return !path.isRegularFile && !path.isFolder
  }

  /// The folder in the cache that holds the row's file, if the command made that.
  var cacheFolder: FilePath? {
    guard word.isEmpty, case .file(let path) = content else { return nil }
    return path.folder.folder == (try? CacheFolder.promises.path()) ? path.folder : nil
  }

  /// Whether the thing would be lost with its row, as dropped text would, or a file that is only in the cache.
  var isOnlyCopy: Bool {
    guard word.isEmpty else { return false }
    guard case .file(let path) = content else { return true }
    guard let cache = try? CacheFolder.promises.path() else { return false }
    return path.bytes.starts(with: cache.bytes + "/".utf8)
  }

  /// Returns the row's file if that has a name. A word that plainly names another is not looked into.
  func path(ifNamed name: ArraySlice<UInt8>) -> FilePath? {
    let isSpelledOtherwise =
      word.isEmpty || word.last == UInt8(ascii: "/") || word.last == UInt8(ascii: ".")
      || word.starts(with: "file:".utf8)
    guard isSpelledOtherwise || word.suffix(name.count) == name, case .file(let path) = content else {
      return nil
    }
    return path.nameBytes[...] == name ? path : nil
  }

  var name: String {
    switch content {
    case .file(let path): path.name
    case .link(let url): url.absoluteString
    case .text(let text):
      String((text.prefix(1000).split(whereSeparator: \.isNewline).first ?? "").prefix(100))
    }
  }
}
