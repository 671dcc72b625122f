import DragKitWire

@Suite struct TextTests {
  private func text(_ data: Data, sentAs type: String) async throws -> String {
    try await items(from: [type: data])[0].text()
  }

  @Test(
    "a String arrives exactly", arguments: ["one\0two\0six!", "a\0b\0", "\0", "\u{FEFF}a", "a\r\nb\r", ""])
  func exactStrings(sent: String) async throws {
    let got = try await NSItemProvider(object: sent as NSString).text()
    #expect(Array(got.utf8) == Array(sent.utf8))
  }

  @Test("text declared as UTF-8 keeps its NULs", arguments: ["UTF8_STRING", "text/plain;charset=utf-8"])
  func innerNULs(type: String) async throws {
    #expect(try await text("a\0b\0c".bytes, sentAs: type) == "a\0b\0c")
  }

  @Test("text declared as UTF-8 is not read as UTF-16, even with its mark")
  func declarationWins() async throws {
    let error = try await failure {
      try await text("\u{FEFF}ab".utf16Bytes, sentAs: "text/plain;charset=utf-8")
    }
    #expect(error.localizedDescription.contains("not valid UTF-8"))
  }

  @Test(
    "text is read in whichever charset it declares",
    arguments: [
      ("koi8-r", [0xC4, 0xC1], "да"), ("Shift_JIS", [0x82, 0xA0], "あ"), ("windows-1252", [0x80], "€"),
    ]
      as [(String, [UInt8], String)])
  func charsets(charset: String, bytes: [UInt8], expected: String) async throws {
    #expect(try await text(Data(bytes), sentAs: "text/plain;charset=\(charset)") == expected)
  }

  @Test("text that stops in the middle of a character is an error that names its charset")
  func cutShort() async throws {
    let error = try await failure {
      try await text(Data([0x61, 0, 0x62]), sentAs: "text/plain;charset=utf-16")
    }
    #expect(error.localizedDescription.contains("cannot be read as utf-16"))
  }

  @Test("UTF-16 that nothing declares is an error, not letters with NULs between them")
  func undeclaredUTF16() async throws {
    let error = try await failure { try await text("plain".utf16Bytes, sentAs: "text/plain") }
    #expect(error.localizedDescription.contains("names no encoding"))
  }

  @Test(
    "a text file is read by its byte-order mark", arguments: ["\u{FEFF}Åse".bytes, "\u{FEFF}Åse".utf16Bytes])
  func markedFiles(contents: Data) async throws {
    let scratch = try Scratch()
    let provider = NSItemProvider(contentsOf: try scratch.file("a.txt", contents), contentType: nil)
    #expect(try await provider.text() == "Åse")
  }
}
