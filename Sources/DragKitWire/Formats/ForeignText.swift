/// Plain text and HTML from another program.
package enum ForeignText {
  /// Returns the text that was sent under a MIME type or X11 target, with `\n` ending its lines.
  package static func decode(_ data: Data, sentAs name: String) throws -> String {
    let text = try TextEncoding.decode(data, assuming: encoding(of: data, sentAs: name))
    guard text.utf8.contains(0x0D) else { return text }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(text.utf8.count)
    var followsReturn = false
    for byte in text.utf8 {
      if byte != 0x0A || !followsReturn { bytes.append(byte == 0x0D ? 0x0A : byte) }
      followsReturn = byte == 0x0D
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private static func encoding(of data: Data, sentAs name: String) throws -> String.Encoding {
    switch MIMEType.charset(of: name) {
    case nil:
      // X11 defines `STRING` as Latin-1, though many programs put UTF-8 in it.
      MIMEType.normalized(name) == "string" && String(validating: data, as: UTF8.self) == nil
        ? .isoLatin1 : .utf8
    case "utf-8", "utf8", "us-ascii", "ascii", "ansi_x3.4-1968": .utf8
    case "utf-16", "utf-16le", "unicode": .utf16LittleEndian
    case "utf-16be": .utf16BigEndian
    case "iso-8859-1", "latin1": .isoLatin1
    case "windows-1252": .windowsCP1252
    case let other?: throw Failure("the text is in \(other), which cannot be read")
    }
  }
}
