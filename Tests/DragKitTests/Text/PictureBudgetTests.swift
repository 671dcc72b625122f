@Suite struct PictureBudgetTests {
  /// Returns a PNG file that claims a size and has no pixels, so that only a check ahead of decoding knows it is large.
  private func header(side: UInt32) throws -> Data {
    let file = try fixture("plain.png")
    let length = withUnsafeBytes(of: side.bigEndian) { Data($0) }
    return file.prefix(16) + length + length + file[24..<33] + file.suffix(12)
  }

  private func drawing(side: Int) -> String {
    let file = "<svg xmlns='http://www.w3.org/2000/svg' width='\(side)' height='\(side)'/>"
    return "<img alt='\(side)' src='data:image/svg+xml;base64,\(file.bytes.base64EncodedString())'>"
  }

  @Test("a picture in HTML for which there is no room is its description, and a later one that fits is shown")
  func html() throws {
    let markup = drawing(side: 9000) + drawing(side: 1000) + drawing(side: 8192) + drawing(side: 10)
    let text = try NSAttributedString.object(
      withItemProviderData: markup.bytes, typeIdentifier: "public.html")
    #expect(text.string == "9000 \u{FFFC} 8192 \u{FFFC}")
  }

  @Test("an archive with too many pixels is refused before they are decoded")
  func archive() async throws {
    let scale = withUnsafeBytes(of: Double(1).bitPattern.bigEndian) { Data($0) }
    let image = (scale + (try header(side: 16000))).base64EncodedString()
    let json =
      #"{"version":1,"runs":[{"text":"\ufffc","picture":{"image":"\#(image)","bounds":[[0,0],[0,0]]}}]}"#
    let error = try await failure {
      try NSAttributedString.object(withItemProviderData: json.bytes, typeIdentifier: "org.dragkit.rich-text")
    }
    #expect(error.localizedDescription.contains("250000000"))
  }
}
