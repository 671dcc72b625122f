extension String {
  /// The string with a space for each line break.
  package var onOneLine: String {
    unicodeScalars.contains(where: \.isNewline) ? String(map { $0.isNewline ? " " : $0 }) : self
  }
}

extension Unicode.Scalar {
  /// The same as a character's, which is slower to ask.
  package var isNewline: Bool {
    switch value {
    case 0x0A...0x0D, 0x85, 0x2028, 0x2029: true
    default: false
    }
  }
}
