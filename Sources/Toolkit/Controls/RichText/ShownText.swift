/// The string that Pango is given for some text, and the way between its bytes and the text's UTF-16 offsets.
struct ShownText {
  /// Where one of the string's scalars begins.
  private struct Start {
    let offset: Int
    let byte: Int
  }

  private(set) var string = ""
  /// One for each scalar, and one for the end.
  private var starts = [Start(offset: 0, byte: 0)]

  init(_ text: String, isMasked: Bool) {
    if isMasked {
      for character in text { append("•", standingFor: character.utf16.count) }
    } else {
      // A NUL would end the string.
      for scalar in text.unicodeScalars {
        append(scalar == "\0" ? "␀" : scalar, standingFor: scalar.utf16.count)
      }
    }
  }

  var scalarCount: Int { starts.count - 1 }

  func scalarIndex(atOffset offset: Int) -> Int { max(0, starts.partitionPoint { $0.offset > offset } - 1) }

  func offset(ofScalar index: Int) -> Int { starts[min(index, scalarCount)].offset }

  func byte(atOffset offset: Int) -> Int32 { Int32(starts[scalarIndex(atOffset: offset)].byte) }

  /// Returns the offset of a place as Pango gives it: a byte, and a number of scalars after that.
  func offset(atByte byte: Int32, trailing: Int32 = 0) -> Int {
    offset(ofScalar: starts.partitionPoint { $0.byte >= byte } + Int(trailing))
  }

  private mutating func append(_ scalar: Unicode.Scalar, standingFor length: Int) {
    let last = starts[scalarCount]
    string.unicodeScalars.append(scalar)
    starts.append(Start(offset: last.offset + length, byte: last.byte + UTF8.width(scalar)))
  }
}
