@Suite @MainActor struct RichTextTests {
  static let link = URL(string: "https://a.invalid/?x=1&y=2")!

  static var sample: NSAttributedString {
    let centred = NSMutableParagraphStyle()
    centred.alignment = .center
    return NSAttributedString([
      ("Bold", [.font: UIFont.boldSystemFont(ofSize: 24), .paragraphStyle: centred]), ("\n", [:]),
      (
        "slant",
        [.font: UIFont.italicSystemFont(ofSize: 12), .underlineStyle: NSUnderlineStyle.single.rawValue]
      ),
      (" red ", [.foregroundColor: UIColor.red]), ("link", [.link: link]),
      ("\u{FFFC}", [.attachment: NSTextAttachment(image: .filled(.green))]),
    ])
  }

  func html(of text: NSAttributedString) async throws -> String {
    try await NSItemProvider(object: text).loadDataRepresentation(for: .html).text
  }

  @Test(
    "every style goes through DragKit's own type and through HTML",
    arguments: [UTType.dragKitRichText, .html])
  func roundTrip(type: UTType) async throws {
    let data = try await NSItemProvider(object: Self.sample).loadDataRepresentation(for: type)
    let text = try await NSItemProvider(data, as: type).loadObject(ofClass: NSAttributedString.self)
    #expect(text.string == Self.sample.string)
    #expect(text.style(at: 0).font == .boldSystemFont(ofSize: 24))
    #expect(text.style(at: 0).alignment == .center)
    #expect(text.style(at: 5).font == .italicSystemFont(ofSize: 12))
    #expect(text.style(at: 5).alignment == nil)
    #expect(text.words { $0.underline == .single } == "slant")
    #expect(text.words { $0.color == .red } == " red ")
    #expect(text.words { $0.link == Self.link } == "link")
    #expect(text.style(at: 19).attachment?.image?.color(5, 5) == .green)
  }

  @Test("Foundation can compare the values of neighbouring attributes")
  func comparing() {
    let centred = NSMutableParagraphStyle()
    centred.alignment = .center
    let left = NSMutableParagraphStyle()
    left.alignment = .left
    let pairs: [(NSAttributedString.Key, Any, Any)] = [
      (.foregroundColor, UIColor.black, UIColor.blue), (.paragraphStyle, left, centred),
      (.font, UIFont(family: "S", size: 8, weight: .regular), UIFont(family: "S", size: 9, weight: .regular)),
      (.attachment, NSTextAttachment(), NSTextAttachment()),
    ]
    for (key, first, second) in pairs {
      let text = NSMutableAttributedString(string: "ab", attributes: [key: first])
      text.addAttribute(key, value: second, range: NSRange(1..<2))
      #expect(RichText(text).runs.count == 2)
    }
  }

  @Test("an app's own objects come back from neighbouring runs")
  func ownAttributes() {
    final class Mention: NSObject { var id = 0 }
    let key = NSAttributedString.Key("mention")
    let mentions = [Mention(), Mention()]
    let stage = TextStage()
    stage.note.attributedText = NSAttributedString([
      ("a", [key: mentions[0]]), ("b", [key: mentions[1], .foregroundColor: UIColor.label]),
    ])
    #expect(stage.note.attributedText.attribute(key, at: 1, effectiveRange: nil) as? Mention === mentions[1])
  }

  @Test("version 1 of DragKit's own type is read")
  func versionOne() throws {
    let json = """
      {"version":1,"runs":[{"text":"a","font":{"family":"Serif","size":9,"weight":0.4,"italic":true},
      "color":[1,0,0,1,0,0,1,1],"underline":1,"link":"https://a.invalid","alignment":2,"later":true}]}
      """
    let style = try NSAttributedString.object(
      withItemProviderData: json.bytes, typeIdentifier: "org.dragkit.rich-text"
    ).style(at: 0)
    #expect(style.font == UIFont(family: "Serif", size: 9, weight: .bold, isItalic: true))
    #expect(style.color == UIColor { $0.userInterfaceStyle == .dark ? .blue : .red })
    #expect(style.alignment == .right)
  }

  @Test("other programs are offered HTML and plain text, which has no mark for a picture")
  func offer() async throws {
    let stage = TextStage()
    stage.note.attributedText = Self.sample
    let drag = try stage.lift(0..<20)
    #expect(drag.mimeTypes.first == "text/html")
    #expect(!drag.mimeTypes.contains { $0.contains("rich-text") })
    #expect(try await drag.dropOnOtherProgram(reading: "text/plain").text == "Bold\nslant red link")
  }

  @Test(
    "text stays text in HTML",
    arguments: [
      "<script>alert('&amp;')</script>", "  two  spaces \n\n\tand a tab\n", "Grüße 你好 😀 \"x\"", "a\u{A0}b",
      "\n",
    ])
  func escaping(words: String) async throws {
    let right = NSMutableParagraphStyle()
    right.alignment = .right
    for attributes in [[:], [NSAttributedString.Key.paragraphStyle: right]] {
      let markup = try await html(of: NSAttributedString(string: words, attributes: attributes))
      #expect(markup.allSatisfy { $0.isASCII })
      #expect(!markup.contains("<script"))
      #expect(try NSAttributedString.html(markup).string == words)
    }
  }

  @Test("neither a font's name nor a link can smuggle markup or code")
  func smuggling() async throws {
    let font = UIFont(family: "x';\"><img onerror=a>", size: 12, weight: .regular)
    let markup = try await html(
      of: NSAttributedString(string: "a", attributes: [.font: font, .link: "javascript:alert(1)"]))
    #expect(markup == "<span style=\"font-family:'ximg onerrora';font-size:9.0pt\">a</span>")
  }

  @Test(
    "what is not supported is dropped, and its words are kept",
    arguments: [
      ("<b>a</b> <i>b</i>", "a b"), ("  a \n b<br>\n c ", "a b\nc"),
      ("<p>a</p>\n<p><br></p><div><p>b</p></div>", "a\n\nb"),
      (
        "<!DOCTYPE html><html><head><title>T</title><style>p{}</style></head><body><p>a</p></body></html>",
        "a"
      ),
      (
        "<meta charset='latin1'><mark>é</mark><script>b</script><!-- c --><x-y>&eacute;&#x1F600;</x-y>", "éé😀"
      ),
      ("<ul><li>a</li><li><p>b</p></li></ul><ol start=3><li>c<li>d</ol>", "• a\n• b\n3. c\n4. d"),
      ("<table><tr><td><p>a</p></td><td><p>b</p></td></tr><tr><td></td><td>d</td></tr></table>", "a\tb\n\td"),
      ("<pre>\na\n  b</pre>c<noscript>d</noscript>", "a\n  b\nc"),
      ("<p><![if !supportLists]>1. <![endif]>Item</p><br class=\"Apple-interchange-newline\">", "1. Item\n"),
      ("<table><tr><td><br></td><td>b</td></tr></table>", "\tb"),
      ("a" + String(repeating: "<wbr>", count: 120) + "b", "ab"),
      ("a<span style='display: none'>b</span><i hidden>c</i>", "a"),
      ("<img src='https://a.invalid/x.png' alt='cat'><img src='file:///etc/passwd'>", "cat"),
      ("<b><i>a</b>b</i></u> 1 < 2", "ab 1 < 2"), ("\u{FEFF}a\r\n<br>\r\nb\0", "a\nb"), ("", ""),
    ])
  func reading(markup: String, words: String) throws {
    #expect(try NSAttributedString.html(markup).string == words)
  }

  @Test("inline CSS outranks tags, and a page's black is left to the theme")
  func css() throws {
    let text = try NSAttributedString.html(
      """
      <b style="font-weight:normal">a<span style="FONT-WEIGHT: 700 !important; color: rgb(0, 0, 0)">b</span></b>\
      <font color="#ff0000" style="font-size: 15pt">c</font><a href="javascript:x()">d</a><a href="/relative">e</a>
      """)
    #expect(text.boldWords == "b")
    #expect(text.words { $0.color != nil } == "c")
    #expect(text.style(at: 2).font?.pointSize == 20)
    #expect(text.words { $0.link != nil } == "")
  }

  nonisolated static let badMarkups: [(reason: String, data: Data)] = [
    ("middle of a tag", "<b>some</b> <a href=\"ht".bytes),
    ("nested more than 100", (String(repeating: "<div>", count: 101) + "x").bytes),
    ("nested more than 100", String(repeating: "<b>x", count: 50_000).bytes),
    ("larger than 8 MB", Data(repeating: 0x61, count: 8 << 20 + 1)),
    ("not valid UTF-8", Data([0x3C, 0x62, 0x3E, 0xE9])),
  ]

  @Test(
    "HTML that is cut off, too deep, too large or not text gives way to the plain text",
    arguments: badMarkups.indices)
  func fallback(index: Int) async throws {
    let (reason, data) = Self.badMarkups[index]
    let provider = NSItemProvider(data, as: .html)
    #expect(
      try await failure { try await provider.loadObject(ofClass: NSAttributedString.self) }
        .localizedDescription.contains(reason))
    provider.offer("plain".bytes, as: .utf8PlainText)
    #expect(try await provider.loadObject(ofClass: NSAttributedString.self).string == "plain")

    let stage = TextStage()
    stage.note.allowsEditingTextAttributes = true
    try await stage.drop(stage.lift(provider), at: 0)
    #expect(stage.note.text == "plain")
  }

  @Test("HTML at the limit of nesting is read")
  func deepest() throws {
    #expect(try NSAttributedString.html(String(repeating: "<div>", count: 100) + "x").string == "x")
  }

  @Test("dropped bold is the bold of the view's own font")
  func baseFont() async throws {
    let stage = TextStage()
    stage.note.allowsEditingTextAttributes = true
    try await stage.drop(stage.lift(NSItemProvider("<b>a</b>".bytes, as: .html)), at: 0)
    #expect(stage.note.attributedText.style(at: 0).font == .monospacedSystemFont(ofSize: 16, weight: .bold))
  }

  @Test("Ctrl+B emboldens the selection or what is typed next, and a link does not grow at its end")
  func typingStyles() {
    let stage = TextStage()
    stage.note.allowsEditingTextAttributes = true
    stage.note.attributedText = NSAttributedString([("one ", [:]), ("link", [.link: Self.link])])
    stage.select(0..<3)
    stage.press("b")
    #expect(stage.note.selection == 0..<3)
    stage.select(8..<8)
    stage.driver.typeText("a")
    stage.press("b")
    stage.driver.typeText("bc")
    #expect(stage.note.attributedText.boldWords == "onebc")
    #expect(stage.note.attributedText.words { $0.link != nil } == "link")
  }

  @Test("a label shows colours, pictures and each paragraph's alignment, within its number of lines")
  func label() {
    let stage = TextStage()
    let label = UILabel(frame: CGRect(0, 300, 300, 100))
    let right = NSMutableParagraphStyle()
    right.alignment = .right
    stage.note.superview?.addSubview(label)
    label.numberOfLines = 2
    label.attributedText = NSAttributedString([
      ("██\n", [.foregroundColor: UIColor.red]),
      ("\u{FFFC}", [.attachment: NSTextAttachment(image: .filled(.green)), .paragraphStyle: right]),
      ("\nunseen", [:]),
    ])
    label.frame.size.height = label.sizeThatFits(CGSize(width: 300, height: 0)).height
    #expect((55...75).contains(label.frame.height))
    #expect(stage.driver.color(at: CGPoint(8, 10), in: label).resembles(.red))
    #expect(stage.driver.color(at: CGPoint(280, 40), in: label).resembles(.green))
    label.text = label.attributedText?.string
    #expect(label.attributedText?.words { $0.color == .red } == "")
  }
}
