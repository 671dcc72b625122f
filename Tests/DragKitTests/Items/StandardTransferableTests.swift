@Suite struct StandardTransferableTests {
  let link = URL(string: "https://example.invalid/a?b=1&c=2")!

  @Test("a string is UTF-8, and answers for plain text")
  func string() async throws {
    #expect(String.exportedContentTypes() == [.utf8PlainText])
    #expect(String.importedContentTypes() == [.utf8PlainText])
    #expect(try await "Grüße".exported(as: .plainText) == "Grüße".bytes)
  }

  @Test("data takes a string's bytes")
  func data() async throws {
    #expect(Data.exportedContentTypes() == [.data])
    #expect(try await NSItemProvider(transferring: "abc").loadTransferable(type: Data.self) == "abc".bytes)
  }

  @Test("text and URLs do not stand in for each other")
  func url() async throws {
    #expect(link.exportedContentTypes() == [.url])
    #expect(try await NSItemProvider(transferring: link).loadTransferable(type: URL.self) == link)
    #expect(!NSItemProvider(transferring: link).canLoadTransferable(type: String.self))
    #expect(!NSItemProvider(transferring: link.absoluteString).canLoadTransferable(type: URL.self))
    #expect(try await failure { try await link.exported(as: .plainText) }.code == -1200)
  }

  @Test("a file's URL exports itself, and takes the file with it")
  func fileURL() async throws {
    let scratch = try Scratch()
    let file = try scratch.file("a.pdf")
    #expect(file.exportedContentTypes() == [.url, .fileURL])
    #expect(try await file.exported(as: nil).text == file.absoluteString)
    let provider = NSItemProvider(transferring: file)
    #expect(provider.suggestedName == "a.pdf")
    #expect(try await provider.loadTransferable(type: Data.self).text == "contents")
    #expect(try await provider.loadTransferable(type: URL.self) == file)
  }

  @Test("attributed text goes out as HTML with its links, and as plain text")
  func attributedString() async throws {
    var linked = AttributedString("<here>")
    linked.link = link
    let text = AttributedString("Go ") + linked
    #expect(
      try await text.exported(as: nil).text
        == #"Go <a href="https://example.invalid/a?b=1&amp;c=2">&lt;here&gt;</a>"#)
    let loaded = try await NSItemProvider(transferring: text).loadTransferable(type: AttributedString.self)
    #expect(String(loaded.characters) == "Go <here>")
  }

  @Test("an image keeps its scale, and a colour its value")
  func imageAndColor() async throws {
    let image = try await UIImage(
      importing: UIImage.filled(.red, scale: 2).exported(as: nil), contentType: nil)
    #expect(image.scale == 2)
    #expect(image.color(3, 3).resembles(.red))
    #expect(
      try await UIColor(importing: UIColor.orange.exported(as: nil), contentType: nil).resembles(.orange))
  }
}
