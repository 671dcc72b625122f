import DragKit

extension NSItemProvider {
  /// The best representation that is the item itself, and that any program could read.
  var bestContents: Representation? { readableContents.first }

  private var readableContents: [Representation] {
    representations.filter { !$0.type.conforms(to: .url) && !$0.type.staysOnDirectLine }
  }

  /// Returns the item's URL, or `nil` if it has none.
  func loadURL() async throws -> URL? {
    canLoadObject(ofClass: URL.self) ? try await loadObject(ofClass: URL.self) : nil
  }

  /// Returns the bytes on offer, if the item's address is of no use outside its browser.
  func contents(inPlaceOf url: URL) -> Representation? {
    guard ["blob", "data"].contains(url.scheme?.lowercased()) else { return nil }
    // A link's markup and text only repeat it.
    return readableContents.first { ![.html, .plainText, .utf8PlainText].contains($0.type) }
  }
}
