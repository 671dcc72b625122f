@Suite @MainActor struct HTMLListTests {
  nonisolated static let lists = [
    ("<ol><li>a<ol type=a><li>b<li>c</ol><li>d</ol>", "1. a\n\ta. b\n\tb. c\n2. d"),
    ("<ul><li>a<ul><li>b<ul><li>c</ul></ul><li>d</ul>", "• a\n\t◦ b\n\t\t▪ c\n• d"),
    ("<ul><li>a</li><ul><li>b</li></ul></ul>", "• a\n\t◦ b"),
    ("<ul><li aria-level=3>a<li>b</ul>", "\t\t• a\n• b"),
    ("<ol type=I start=3><li>a<li>b<li value=1990>c<li type=i>d</ol>", "III. a\nIV. b\nMCMXC. c\nmcmxci. d"),
    ("<ol reversed><li>a<li hidden>b<li>c</ol>", "2. a\n1. c"),
    ("<ol type=A start=26><li>a<li>b</ol>", "Z. a\nAA. b"),
    ("<ol type=a start=' -1'><li>a<li>b<li>c</ol>", "-1. a\n0. b\na. c"),
    ("<ul style='list-style: inside lower-greek'><li>a</ul>", "α. a"),
    (
      "<ol><li style='list-style-type: decimal-leading-zero'>a<li style='list-style-type: square'>b</ol>",
      "01. a\n▪ b"
    ),
    ("<ul style='list-style-type: \"– \"'><li>a</ul>", "– a"),
    ("<ul style='list-style: none'><li>a<ul style='list-style-type: inherit'><li>b</ul></ul>", "a\n\tb"),
    ("<ol><div><li>a</li></div><li style='display: none'>b<li>c</ol><ol><li>d</ol>", "1. a\n2. c\n1. d"),
    ("<ul style='list-style-type: dash'><li>a</ul><ol style='list-style-type: own'><li>b</ol>", "• a\n1. b"),
    ("<ol><li>a<li style='visibility: hidden'>b<li style='opacity: 0'>c<li>d</ol>", "1. a\n4. d"),
    ("<ul><li><li><ol><li>a</ol></ul>", "• \n• \n\t1. a"),
    ("<ol><li>a<ul><li><p>b<p>c<br><br>d</ul>e<li>f</ol>g", "1. a\n\t◦ b\n\tc\n\n\td\ne\n2. f\ng"),
    ("<div style='display: list-item'>a</div><li>b<br>", "• a\n• b\n"),
  ]

  @Test("a list keeps its depth, its kind of marker and its numbers", arguments: lists)
  func reading(markup: String, words: String) throws {
    #expect(try NSAttributedString.html(markup).string == words)
  }

  @Test("what goes out reads the same again", arguments: lists)
  func roundTrip(markup: String, words: String) async throws {
    let written = try await NSAttributedString.html(markup).writtenHTML()
    #expect(written.contains("<li>"))
    #expect(try NSAttributedString.html(written).string == words)
  }

  @Test(
    "a list goes out as one, also by way of another DragKit app",
    arguments: [
      "<ol><li>a<ol type=\"a\"><li><b>b</b></li><li>c</li></ol></li><li>d<p style=\"margin:0\">e</p></li></ol>",
      "<p style=\"margin:0\">a</p><ol start=\"7\" type=\"I\"><li>b<ul><li>c</li></ul></li></ol>",
      "<ul style=\"list-style-type:square\"><li style=\"text-align:center\">a</li></ul>",
    ])
  func writing(markup: String) async throws {
    let text = try await NSAttributedString.html(markup).passedToAnotherApp()
    #expect(try await text.writtenHTML().replacing(/<span[^>]*>|<\/span>/, with: "") == markup)
  }

  func makeNote(_ markup: String) async throws -> TextStage {
    let stage = TextStage()
    stage.note.allowsEditingTextAttributes = true
    try await stage.drop(stage.lift(NSItemProvider(markup.bytes, as: .html)), at: 0)
    return stage
  }

  @Test func `a dropped list that is typed in goes out as a list, and what is typed below it does not`()
    async throws
  {
    let stage = try await makeNote("<ol><li>a<li>b</ol>")
    stage.select(4..<4)
    stage.driver.typeText("x")
    stage.select(10..<10)
    stage.driver.typeText("\nc")
    let markup = try await stage.lift(0..<12).dropOnOtherProgram(reading: "text/html").text
    #expect(
      markup.replacing(/<span[^>]*>|<\/span>/, with: "")
        == "<ol><li>ax</li><li>b</li></ol><p style=\"margin:0\">c</p>")
  }

  @Test func `an item whose number has been edited, or cut off, goes out as its words`() async throws {
    let text = NSMutableAttributedString(attributedString: try .html("<ol><li>a<li>b<li>c</ol>"))
    text.replaceCharacters(in: NSRange(5..<6), with: "9")
    text.deleteCharacters(in: NSRange(0..<3))
    #expect(try await NSAttributedString.html(text.writtenHTML()).string == "a\n9. b\n3. c")
  }

  @Test(
    "a marker from another app cannot smuggle a style",
    arguments: ["a;background:url(b)", "\\\"\\\";a:b;\\\"\\\""])
  func smuggling(marker: String) async throws {
    let json = #"{"version":1,"runs":[{"text":"1. a","list":{"depth":0,"marker":"\#(marker)","number":1}}]}"#
    let text = try NSAttributedString.object(
      withItemProviderData: json.bytes, typeIdentifier: "org.dragkit.rich-text")
    #expect(try await text.writtenHTML() == "1. a")
  }
}
