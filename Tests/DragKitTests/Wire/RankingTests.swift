import DragKitWire

@Suite struct RankingTests {
  private static let embedded =
    "application/x-openoffice-embed-source-xml;windows_formatname=\"Star Embed Source (XML)\""

  private func types(of mimeTypes: [String]) async -> [UTType] {
    await IncomingOffer(FakeSource(mimeTypes) { _ in "https://example.invalid/a".bytes }).providers[0]
      .registeredContentTypes
  }

  @Test(
    "a program's private type comes after its text, and can still be loaded",
    arguments: ["application/x-gtk-text-buffer-rich-text", embedded, "application/x-some-editor-fragment"])
  func privateTypes(name: String) async {
    #expect(await types(of: [name, MIMEType.utf8Text]) == [.utf8PlainText, UTType(mimeType: name)])
  }

  @Test("with no text, a private type is all there is")
  func privateTypeAlone() async {
    #expect(await types(of: [Self.embedded]) == [UTType(mimeType: Self.embedded)])
  }

  @Test("a type that the system knows, or a DragKit app's own, comes before text")
  func knownTypes() async {
    let found = await types(of: [MIMEType.utf8Text, "application/pdf", "application/x-uti.com.example.tile"])
    #expect(found.map(\.identifier) == ["com.adobe.pdf", "com.example.tile", "public.utf8-plain-text"])
  }

  @Test(
    "a spreadsheet's cells are text before they are a picture",
    arguments: ["application/x-libreoffice-tsvc", "application/x-gnumeric"])
  func cells(name: String) async {
    let found = await types(of: [name, "image/png", "text/html", MIMEType.utf8Text])
    #expect(found.prefix(3) == [.html, .utf8PlainText, .png])
  }

  @Test("a browser's picture is a picture first")
  func picture() async {
    #expect(await types(of: ["text/x-moz-url", "text/html", MIMEType.utf8Text, "image/png"]).first == .png)
  }
}
