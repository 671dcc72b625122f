/// A command line, sorted into options and operands. Operands are bytes, since a file's name need not be text.
struct Arguments {
  private static let dash = UInt8(ascii: "-")

  private(set) var operands: [[UInt8]] = []
  private(set) var options: [Option: String] = [:]
  /// The first word that is no option of ours.
  private(set) var unknown: String?

  /// Options may come anywhere, up to a `--`.
  init(_ words: [[UInt8]]) {
    var rest = words[...]
    while let word = rest.popFirst() {
      guard word.count > 1, word[0] == Self.dash else {
        operands.append(word)
        continue
      }
      let text = String(decoding: word, as: UTF8.self)
      if text == "--" {
        operands += rest
        break
      }
      if text.hasPrefix("--") { read(long: text, before: &rest) } else { read(joined: text, before: &rest) }
    }
  }

  func has(_ option: Option) -> Bool { options[option] != nil }

  /// Returns an option's value as a number of pixels.
  func length(_ option: Option) throws -> Double? {
    guard let text = options[option] else { return nil }
    guard let number = Int(text), (1...4096).contains(number) else {
      throw CommandError.usage("--\(option.rawValue) needs a number from 1 to 4096")
    }
    return Double(number)
  }

  private mutating func read(long text: String, before rest: inout ArraySlice<[UInt8]>) {
    let parts = text.dropFirst(2).split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
    guard let option = Option(word: String(parts[0])), option.takesValue || parts.count == 1 else {
      unknown = unknown ?? text
      return
    }
    if parts.count == 2 {
      set(option, to: String(parts[1]))
    } else {
      set(option, to: option.takesValue ? Self.takeValue(from: &rest) : "")
    }
  }

  /// Reads letters such as `-xna`. What follows one that takes a value is that value, as in `-xs64`.
  private mutating func read(joined text: String, before rest: inout ArraySlice<[UInt8]>) {
    var letters = text.dropFirst()
    while let letter = letters.popFirst() {
      guard let option = Option(letter: letter) else {
        unknown = unknown ?? text
        continue
      }
      guard !option.takesValue else {
        set(option, to: letters.isEmpty ? Self.takeValue(from: &rest) : String(letters.trimmingPrefix("=")))
        return
      }
      set(option, to: "")
    }
  }

  private mutating func set(_ option: Option, to value: String) {
    options[option] = value
    if let opposite = option.opposite { options[opposite] = nil }
  }

  private static func takeValue(from rest: inout ArraySlice<[UInt8]>) -> String {
    String(decoding: rest.popFirst() ?? [], as: UTF8.self)
  }
}
