/// Pages read as a browser showed them.
@Suite @MainActor struct HTMLReadingTests {
  func read(_ markup: String) throws -> NSAttributedString { try NSAttributedString.html(markup) }

  @Test(
    "markup is parsed as HTML 5",
    arguments: [
      ("&check;&NotEqualTilde;&amp &copy1 &nosuch;", "✓\u{2242}\u{338}& ©1 &nosuch;"),
      ("It&#146;s 9&#150;5 for &#x80;4", "It’s 9–5 for €4"),
      ("&#0;&#xD800;&#x110000;", "\u{FFFD}\u{FFFD}\u{FFFD}"),
      ("<meta charset=utf-8><td>a</td><td>b</td>", "a\tb"), ("<tr><td>a<tr><td>b", "a\nb"),
      ("<table>a<tr><td>b</table>", "a\nb"), ("<textarea>\n<b>a</b></textarea>", "<b>a</b>"),
      ("<x-Y>a</x-y></><dialog>b</dialog>", "a"), ("<p>a</p></p>b<?xml c?>", "a\nb"),
    ])
  func parsing(markup: String, words: String) throws { #expect(try read(markup).string == words) }

  @Test(
    "an end tag closes the custom element of its own name, and no other",
    arguments: [
      ("<p>keep</p><x-a hidden><x-b></x-a>shown", "keep\nshown"), ("<x-a hidden>a</x-b>b</x-a>c", "c"),
      ("a<x-a hidden><x-b><x-c><span>b</X-A >c</x-c></x-b>d", "acd"),
      ("<x-a><x-c hidden>a</x-b>b</x-c>c</x-a>d", "cd"), ("a<dialog><o:p></></dialog>b", "ab"),
      ("a<dialog><p></dialog>b", "a\nb"),
      ("<div>a<x-a hidden>b</div>c", "a\nc"), ("<td><x-a>&am</x-b>p;</x-a>", "&amp;"),
    ])
  func endTags(markup: String, words: String) throws { #expect(try read(markup).string == words) }

  @Test func `markup with more stray end tags than can be repaired is refused`() {
    let error = #expect(throws: (any Error).self) {
      try read("<x-a>a" + String(repeating: "</x-b>", count: 99))
    }
    #expect(error?.localizedDescription.contains("too tangled") == true)
  }

  @Test("markup that would stop the parser gives way to the plain text")
  func fatalMarkup() async throws {
    // The first aborts Gumbo 0.10, and newer ones mend it. The second makes a million elements of a few.
    let aborting = NSItemProvider("<table><svg><foreignObject><![CDATA[a]]>b".bytes, as: .html)
    aborting.offer("ab".bytes, as: .utf8PlainText)
    #expect(try await aborting.loadObject(ofClass: NSAttributedString.self).string == "ab")

    let swelling = "<p>" + (0..<90).map { "<b id=\($0)>" }.joined() + String(repeating: "<p>a", count: 20_000)
    let error = #expect(throws: (any Error).self) { try read(swelling) }
    #expect(error?.localizedDescription.contains("too tangled") == true)
  }

  @Test(
    "display decides lines",
    arguments: [
      ("a<span style='display:block'></span>b", "a\nb"), ("a<div style='display:inline'>b</div>c", "abc"),
      ("a<i style='DISPLAY: Flow-Root'>b</i>c", "a\nb\nc"), ("a<p style='display:contents'>b</p>", "ab"),
      ("<div style='display:flex'><b>a</b> <b>b</b>c</div>", "a\nb\nc"),
      ("<h3>a<span style='display:block;position:absolute'>#</span></h3>b", "a #\nb"),
      ("<div style='position:absolute'>a</div><div style='position:absolute'>b</div>", "a\nb"),
      ("<pre><code style='display:grid'><span>a</span>\n<span>  b</span></code></pre>", "a\n  b"),
      ("a <span style='display:inline-block'><div>b</div></span>, c", "a b, c"),
      ("a <span style='display:inline-flex'><div>b</div><div>c</div></span> d", "a b c d"),
      (
        "<div style='display:inline-block'><p>a<p>b</div><div style='display:inline-block'><p>c</div>",
        "a\nb\nc"
      ),
      (
        "<b style='display:table-row'><i style='display:table-cell'>a</i><i style='display:table-cell'>b</i></b>c",
        "a\tb\nc"
      ),
      ("<table><tr><td style='display:block'>a<td style='display:block'>b</table>", "a\nb"),
      ("<table><tr><td>a<td>b<tr><td><td><tr><td>c<td>d</table>", "a\tb\n\t\nc\td"),
      ("<table><tr><td>a<tr><td><br><tr><td><table><tr><td>b</table></table>", "a\n\nb"),
      ("a<div style='display:inline !important; display:block'>b</div>", "ab"),
      ("a<div style='display:var(--shown)'>b</div>", "a\nb"),
      ("<ul><li style='display: inline'>a</li> <li style='display: inline'>b</ul>", "a b"),
      ("<fieldset><legend>a</legend>b</fieldset><hgroup>c</hgroup>d", "a\nb\nc\nd"),
    ])
  func lines(markup: String, words: String) throws { #expect(try read(markup).string == words) }

  @Test(
    "what lies beside a word does not run into it",
    arguments: [
      ("<span style='position:absolute'><img alt='Side note'></span>Dues", "Side note Dues"),
      ("Hello<span style='float:right'>12:30</span>", "Hello 12:30"),
      ("<b style='float:left'>T</b>he", "The"),
      ("a<div style='position:absolute'></div>b", "ab"), ("a<div style='float:left'>bc</div>d", "a\nbc\nd"),
      ("See<img alt='map'>(<img alt='key'>).", "See map (key)."), ("ok<img alt='😀'>", "ok😀"),
      ("<button>Copy</button><button>Edit</button>", "Copy Edit"), ("<q>a</q>", "“a”"),
    ])
  func neighbours(markup: String, words: String) throws { #expect(try read(markup).string == words) }

  @Test(
    "white-space is inherited, and takes every keyword",
    arguments: [
      ("inherit", "a  b\nc"), ("unset", "a  b\nc"), ("revert", "a  b\nc"), ("var(--wrap)", "a  b\nc"),
      ("pre-wrap", "a  b\nc"), ("preserve nowrap", "a  b\nc"), ("pre-line", "a b\nc"), ("initial", "a b c"),
      ("nowrap", "a b c"), ("pre-line; white-space: -moz-pre-wrap", "a b\nc"),
    ])
  func whiteSpace(value: String, words: String) throws {
    #expect(try read("<pre><code style='white-space: \(value)'>a  b\nc</code></pre>").string == words)
  }

  @Test(
    "inherit and its fellows mean what they say",
    arguments: [
      ("<i><b style='font-style:inherit'>a</b></i>", true, true),
      ("<b style='font-style:inherit'>a</b>", true, false),
      ("<b style='font:inherit'>a</b>", false, false), ("<b><i style='font:unset'>a</i></b>", true, false),
      ("<b><i style='font-weight:initial'>a</i></b>", false, true),
      ("<i><b style='all:unset'>a</b></i>", false, true),
      ("<b style='font-weight:400; font-weight:revert'>a</b>", true, false),
      ("<b style='font-weight:var(--heavy, 600)'>a</b>", true, false),
      ("<span style='font:oblique 700 12px / 2 \"A; B\"'>a</span>", true, true),
      ("<b style='font:12px bold sans'>a</b>", false, false),
      (
        "<span style='background:url(data:a;font-style:italic);/* ; */font-weight:bold'>a</span>", true, false
      ),
    ])
  func fonts(markup: String, isBold: Bool, isItalic: Bool) throws {
    let font = try read(markup).style(at: 0).font
    #expect((font?.isBold ?? false) == isBold)
    #expect((font?.isItalic ?? false) == isItalic)
  }

  @Test func `a size, a family, a colour and an alignment can be inherited or reset`() throws {
    let all = { (value: String) in
      ["font-size", "font-family", "color", "text-align"].map { "\($0): \(value)" }.joined(separator: ";")
    }
    let text = try read(
      """
      <div style="font: 30px Serif; color: red; text-align: right">a<h1 style="\(all("inherit"));font-weight:400">b</h1>\
      <p style="\(all("initial"))">c</p></div>
      """)
    #expect(text.style(at: 0).font?.pointSize == 30)
    #expect(text.style(at: 2) == text.style(at: 0))
    #expect(text.style(at: 4) == TextStyle())
  }

  @Test(
    "text that a style hides stays out",
    arguments: [
      "visibility:hidden", "opacity:0", "font-size:0", "font:0/0 a",
      "display:inline-block;content-visibility:hidden",
      "display:none;display:bogus", "opacity:0;animation:0s ease 0s 1 normal none running none",
      "position:absolute;clip:rect(0 0 0 0)", "position:absolute;clip:rect(1px, 1px, 1px, 1px)",
      "clip-path:inset(50%)", "position:absolute;left:-10000px", "display:block;text-indent:-999em",
      "position:absolute;width:1px;height:1px;padding:0;overflow:hidden",
      "display:block;max-height:0;overflow:hidden",
    ])
  func hiding(style: String) throws {
    #expect(try read("a <span style='\(style)'>b<i>c</i></span> d").string == "a d")
  }

  @Test(
    "text that only seems hidden stays in",
    arguments: [
      "<span style='visibility:hidden'><i style='visibility:visible'>b</i></span>",
      "<span style='mso-hide:all'>b</span>", "<span style='text-indent:-9999px'>b</span>",
      "<span style='clip:rect(0,0,0,0)'>b</span>", "<span style='content-visibility:hidden'>b</span>",
      "<span style='position:absolute;top:-12000px'><i style='position:absolute;top:12010px'>b</i></span>",
      "<span style='position:absolute;left:-1200px'><i style='float:left'>b </i></span>",
      "<span style='opacity:0;animation:0s ease 0s 1 normal none running fade'>b</span>",
      "<span style='font-size:-2px'>b</span>", "<span style='font-size:0'><button>b</button></span>",
      "<span style='font-size:0'><i style='font-size:calc(12px + 1vw)'>b</i></span>",
      "<span style='font-size:0'><i style='font-size:12px'>b</i></span>",
      "<span style='opacity:0;animation:1s forwards fade-in'>b</span>", "<span aria-hidden=true>b</span>",
      "<span style='height:0;overflow:hidden'>b</span>", "<span hidden style='display:inline'>b</span>",
      "<span style='display:inline-block;width:0;flex:1;overflow:hidden'>b</span>",
      "<span style='display:inline-block;height:0;padding-bottom:56%;overflow:hidden'>b</span>",
    ])
  func seemingHidden(markup: String) throws { #expect(try read("a \(markup) c").string == "a b c") }

  @Test(
    "the parts of elements that a browser does not show stay out",
    arguments: [
      ("<details><summary>a</summary>b</details><details open><summary>c</summary>d</details>", "a\nc\nd"),
      (
        "a<svg><title>b</title><desc>c</desc></svg><video>d</video><iframe>e</iframe><template>f</template>",
        "a"
      ),
      ("<select multiple><option selected>a<option>b</select>", "a\nb"),
      ("<object data=a.pdf>b</object>", "b"),
      (
        "<input type=checkbox checked>a<input type=checkbox><input value=b><input type=password value=c>",
        "☑ a ☐ b"
      ),
      ("a<div style='visibility:hidden'><br><br><table><tr><td>b<td>c</table></div>d", "a\nd"),
      ("<select><option>a<option selected>b</select>", "b"), ("<ruby>a<rp>(</rp></ruby>", "a"),
      ("<div style='position:fixed;left:-9999px'><b>copied</b> by a button</div>", "copied by a button"),
    ])
  func unshownParts(markup: String, words: String) throws { #expect(try read(markup).string == words) }

  @Test(
    "each cell stays in its column",
    arguments: [
      ("<table><tr><td rowspan=2>a<td>b<tr><td>c<tr><td>d<td>e</table>", "a\tb\n\tc\nd\te"),
      ("<table><tr><td colspan=2>a<td>b<tr><td>c<td colspan=2>d</table>", "a\t\tb\nc\td"),
      ("<table><tr><td>a<td rowspan=0 colspan=2><b>b</b><td>c<tr><td>d<td>e</table>", "a\tb\t\tc\nd\t\t\te"),
      ("<table><tr><td rowspan=9>a</table><table><tr><td>b</table>", "a\nb"),
      ("<table><tr><td>a<td style='opacity:0'>b<td>c</table>", "a\t\tc"),
      ("<html><body><TR><td>12</td><td>34</td></tr><tr><td>56</td></tr></body></html>", "12\t34\n56"),
      ("<meta charset=utf-8><col width=64><tr><td>a</td><td>b</td></tr>", "a\tb"),
      ("<p>a</p><td>b</td><td>c</td></tr><tr><td>d</td></tr>", "a\nb\tc\nd"),
    ])
  func columns(markup: String, words: String) throws { #expect(try read(markup).string == words) }

  @Test(
    "what is raised, lowered or struck out stays so, also by way of another DragKit app",
    arguments: [
      ("10<sup style='vertical-align:baseline'>6</sup>", "10<sup>6</sup>"),
      ("H<span style='vertical-align:sub'>2</span>O", "H<sub>2</sub>O"), ("<del>20</del>10", "<s>20</s>10"),
    ])
  func scripts(markup: String, written: String) async throws {
    let html = try await read(markup).passedToAnotherApp().writtenHTML()
    #expect(html.replacing(/<span[^>]*>|<\/span>/, with: "") == written)
  }

  @Test(
    "a colour that needs a dark page gives way to the theme's", arguments: ["#abb2bf", "yellow", "white"])
  func paleColours(colour: String) throws {
    #expect(try read("<span style='color:\(colour)'>a</span>").style(at: 0).color == nil)
  }

  @Test func `a link, an underline and a bold hold inside the blocks that they are around`() throws {
    let text = try read(
      "<a href='https://a.invalid'><h2>a</h2><p>b</p></a><u><div style='text-decoration:none'>c</div></u><b>d<p>e</b>f"
    )
    #expect(text.words { $0.link != nil } == "ab")
    #expect(text.words { $0.underline == .single } == "c")
    #expect(text.boldWords == "ade")
  }
}
