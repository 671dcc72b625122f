import DragKitItems
import DragKitSystem
import Foundation

/// A URL and its title, as browsers carry them: on two lines, in UTF-16 or UTF-8.
package struct Link: Equatable, Sendable {
  package var url: URL
  package var title: String?

  init(url: URL, title: String?) {
    self.url = url
    self.title = title
  }

  /// Reads `text/x-moz-url`, which is UTF-16, or `_NETSCAPE_URL`, which is UTF-8.
  package init?(data: Data, sentAs name: String) {
    // Chromium on Wayland sends the first as UTF-8 too. A URL begins with ASCII, which in UTF-16 has NULs.
    let isWide = MIMEType.normalized(name) == MIMEType.mozillaLink && data.prefix(4).contains(0)
    let charset = isWide ? "utf-16" : "utf-8"
    guard let decoded = try? TextEncoding.decode(data, charset: charset) else { return nil }
    let text = TextEncoding.withoutFraming(decoded)
    let lines = text.split(whereSeparator: \.isNewline).map { $0.trimmingCharacters(in: .whitespaces) }
    guard let address = lines.first, let entry = URIList.entry(Array(address.utf8)[...]) else { return nil }
    switch entry {
    case .file(let path): url = path.url
    case .link(let link): url = link
    }
    // Firefox repeats the URL for a link with no title.
    title = lines.dropFirst().first.flatMap { $0.isEmpty || $0 == address ? nil : $0 }
  }

  /// The two lines. A title cannot add a third.
  var text: String { URIList.text(of: url) + "\n" + String((title ?? "").map { $0.isNewline ? " " : $0 }) }
}
