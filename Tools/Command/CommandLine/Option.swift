/// An option of the command line. Those that are not DragKit's own have dragon's and ripdrag's spellings.
enum Option: String, CaseIterable {
  case help, version, json, null, name
  case andExit = "and-exit"
  case removeDragged = "remove-dragged"
  case all, target, keep, stdin
  case allCompact = "all-compact"
  case printPath = "print-path"
  case iconOnly = "icon-only"
  case iconSize = "icon-size"
  case onTop = "on-top"
  case noClick = "no-click"
  case noThumbnails = "disable-thumbnails"
  case width = "content-width"
  case height = "content-height"
  case nameOnly = "name-only"
  case fullPath = "full-path"
  case resizable, verbose

  private static let letters: [Character: Option] = [
    "h": .help, "V": .version, "0": .null, "x": .andExit, "a": .all, "A": .allCompact, "t": .target,
    "k": .keep, "p": .printPath, "i": .iconOnly, "s": .iconSize, "I": .stdin, "T": .onTop, "n": .noClick,
    "d": .noThumbnails, "W": .width, "H": .height, "f": .nameOnly, "b": .nameOnly, "F": .fullPath,
    "r": .resizable, "v": .verbose,
  ]
  private static let synonyms: [String: Option] = [
    "icons-only": .iconOnly, "thumb-size": .iconSize, "from-stdin": .stdin, "basename": .nameOnly,
  ]

  init?(letter: Character) {
    guard let option = Self.letters[letter] else { return nil }
    self = option
  }

  init?(word: String) {
    guard let option = Option(rawValue: word) ?? Self.synonyms[word] else { return nil }
    self = option
  }

  var takesValue: Bool { [.name, .iconSize, .width, .height].contains(self) }

  /// The option that this one overrules if it comes later.
  var opposite: Option? { [.nameOnly: .fullPath, .fullPath: .nameOnly][self] }
}
