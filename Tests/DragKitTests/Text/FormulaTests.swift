@Suite @MainActor struct FormulaTests {
  nonisolated static let math = """
    <math><semantics><mrow><mfrac><mn>1</mn><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow></mfrac><mo>=</mo>
    <msup><mi>x</mi><mn>2</mn></msup><mi>y</mi></mrow><annotation>\\frac1{a+b}</annotation></semantics></math>
    """

  @Test(
    "a formula comes once, however its typesetter wrote it",
    arguments: [
      "<span data-mathml='\(math)'><nobr aria-hidden=true>1a+b=x2y</nobr></span>",
      math, "<span><span>\(math)</span><span aria-hidden=true>a+b1=x2y</span></span>",
      "<x-j><x-glyphs aria-hidden=true></x-glyphs><x-m style='clip-path:inset(50%)'>\(math)</x-m></x-j>",
      "<span><span style='display:none'>\(math)</span><img aria-hidden=true alt='\\frac1{a+b}'></span>",
    ])
  func formula(markup: String) throws {
    #expect(try NSAttributedString.html("So \(markup).").string == "So 1/(a+b)=x^2 y.")
  }

  nonisolated static let half = "<mfrac><mn>1</mn><mn>2</mn></mfrac>"
  nonisolated static let sum = "<mi>a</mi><mo>+</mo><mi>b</mi>"

  @Test(
    "a formula on one line means what it meant",
    arguments: [
      ("<mn>2</mn>\(half)", "2 1/2"), ("<mrow>\(half)</mrow><mi>x</mi>", "1/2 x"),
      ("<msup>\(half)<mn>2</mn></msup>", "(1/2)^2"),
      ("<msup><mrow>\(sum)</mrow><mn>2</mn></msup>", "(a+b)^2"),
      ("<msup><mrow><mo>(</mo>\(sum)<mo>)</mo></mrow><mn>2</mn></msup>", "(a+b)^2"),
      ("<msup><mrow><mo>(a)</mo><mo>(b)</mo></mrow><mn>2</mn></msup>", "((a)(b))^2"),
      ("<mn>2</mn><msup><mn>3</mn><mn>2</mn></msup>", "2 3^2"),
      ("<mn>2</mn><msup><mi>x</mi><mn>2</mn></msup>", "2x^2"),
      ("<mo>(</mo><mfrac linethickness=0px><mi>n</mi><mi>k</mi></mfrac><mo>)</mo>", "(n; k)"),
      ("<mfenced><mi>a</mi><mi>b</mi></mfenced>", "(a,b)"), ("<mtext>a <b>bold</b> c</mtext>", "a bold c"),
      ("<mover><mi>x</mi><mo>^</mo></mover>", "x\u{302}"), ("<msqrt>\(sum)</msqrt>", "√(a+b)"),
    ])
  func meaning(markup: String, words: String) throws {
    #expect(try NSAttributedString.html("<math>\(markup)</math>").string == words)
  }
}
