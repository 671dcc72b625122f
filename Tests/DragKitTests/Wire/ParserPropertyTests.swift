import DragKitSystem
import DragKitWire

@Suite struct ParserPropertyTests {
  private func text(_ random: inout SeededGenerator) -> String {
    let alphabet = ["a", "Z", " ", "/", ".", "%", "%2", "#", "?", "&", "<", "é", "界", "😀", "\t", "\u{200F}"]
    return "x" + (0..<random.below(30)).map { _ in alphabet[random.below(alphabet.count)] }.joined()
  }

  @Test("any paths survive a URI list, however its lines are ended", arguments: 1...10)
  func uriLists(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    for _ in 1...50 {
      let paths = (0...random.below(4)).compactMap { _ in
        FilePath(bytes: "/d".utf8 + (0...random.below(20)).map { _ in UInt8(1 + random.below(255)) })
      }
      let lines = URIList.data(of: paths.map(\.url)).text.components(separatedBy: "\r\n")
      let list =
        ["", "\u{FEFF}", "# comment\n"][random.below(3)]
        + lines.joined(separator: ["\n", "\r", "\r\n", " \n\n"][random.below(4)])
      #expect(
        URIList.entries(in: (list + ["", "\0"][random.below(2)]).bytes)
          == paths.map(URIList.Entry.file))
    }
  }

  @Test(
    "any text survives each encoding that says what it is, and any link keeps its title", arguments: 1...10)
  func texts(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    for _ in 1...50 {
      let lines = [text(&random), text(&random) + "x"]
      let sent =
        lines.joined(separator: ["\n", "\r", "\r\n"][random.below(3)]) + ["", "\0"][random.below(2)]
      let forms = [
        ("text/plain", sent.bytes), ("text/plain", ("\u{FEFF}" + sent).bytes),
        ("text/plain", ("\u{FEFF}" + sent).utf16Bytes),
        ("TEXT/plain;charset=UTF-16", sent.utf16Bytes),
      ]
      for (type, data) in forms {
        #expect(try ForeignText.decode(data, sentAs: type) == lines.joined(separator: "\n"))
      }
      let link = "https://example.org/\n" + lines[1]
      #expect(Link(data: link.bytes, sentAs: "_NETSCAPE_URL")?.title == lines[1])
      #expect(Link(data: link.utf16Bytes, sentAs: "text/x-moz-url")?.title == lines[1])
    }
  }

  @Test(
    "any suggestion makes a name that stays in its folder, and damaged input never traps", arguments: 1...10)
  func hostileInput(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let samples = [
      try fixture("turned.png"), try fixture("turned.jpg"), "file://localhost/a%20b\r\n#c".bytes,
      "a:b\nc".utf16Bytes, "../..".bytes,
    ]
    for _ in 1...100 {
      var data = samples[random.below(samples.count)]
      for _ in 0...random.below(4) { data[random.below(data.count)] = UInt8(random.below(256)) }
      data = data.prefix(random.below(2) == 0 ? data.count : random.below(data.count))
      let name = FileName(data.text, type: .png).text
      #expect(
        !name.utf8.contains(0x2F) && !name.utf8.contains(0) && name.utf8.count <= 255
          && name.lowercased().hasSuffix("png"))
      for case .link(let url) in URIList.entries(in: data) {
        #expect(URIList.data(of: [url]).count { $0 == 0x0A } == 1)
      }
      #expect((try? Invitation(data: data)) == nil)
      _ = (
        Link(data: data, sentAs: "text/x-moz-url"), try? ForeignText.decode(data, sentAs: "STRING"),
        UIImage(data: data)
      )
    }
  }
}
