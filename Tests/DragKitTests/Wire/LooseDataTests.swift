@Suite struct LooseDataTests {
  @Test("a picture under a name that the system does not know is decoded by its bytes")
  func unknownImageName() async throws {
    let provider = try await items(from: ["image/x-png-like": fixture("plain.png")])[0]
    #expect(provider.canLoadObject(ofClass: UIImage.self))
    #expect(try await provider.loadObject(ofClass: UIImage.self).size.width > 0)
  }

  @Test(
    "a Markdown file is read as any text file is",
    arguments: ["\u{FEFF}# hi".bytes, "\u{FEFF}# hi".utf16Bytes])
  func markdown(contents: Data) async throws {
    let scratch = try Scratch()
    #expect(try await NSItemProvider(contentsOf: scratch.file("a.md", contents))?.text() == "# hi")
  }
}
