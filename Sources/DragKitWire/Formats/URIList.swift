/// The `text/uri-list` format: one URI a line.
package enum URIList {
  /// What a line names.
  package enum Entry: Equatable, Sendable {
    /// A file on this machine.
    case file(FilePath)
    case link(URL)
  }

  private static let hostName: [UInt8] = {
    var name = [CChar](repeating: 0, count: 256)
    gethostname(&name, name.count - 1)
    return name.prefix { $0 != 0 }.map { UInt8(truncatingIfNeeded: $0).asciiLowercased }
  }()

  /// Reads a list as programs really write it. A line that names nothing is left out, and spoils no other.
  package static func entries(in data: Data) -> [Entry] {
    // Bytes are kept as they are unless they are UTF-16, since a file's name need not be text.
    let isWide =
      data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF]) || data.prefix(2).contains(0)
    let text = isWide ? (try? TextEncoding.decode(data)).map { Array($0.utf8) } : nil
    let bytes = text ?? Array(data.dropFirst(data.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0))
    return bytes.split { $0 == 0x0A || $0 == 0x0D || $0 == 0 }.compactMap(entry)
  }

  /// Writes a list. Each URL stays on its own line whatever it holds.
  package static func data(of urls: [URL]) -> Data { Data(urls.map { text(of: $0) + "\r\n" }.joined().utf8) }

  /// Returns a URL as one word of ASCII.
  static func text(of url: URL) -> String {
    var text = url.absoluteString
    // A web address with no path has been seen to crash Nautilus.
    if url.host()?.isEmpty == false, url.path().isEmpty, url.query() == nil, url.fragment() == nil,
      ["http", "https"].contains(url.scheme?.lowercased())
    {
      text += "/"
    }
    return text.utf8.percentEncoded { $0 > 0x20 && $0 < 0x7F }
  }

  static func entry(_ line: ArraySlice<UInt8>) -> Entry? {
    let isBlank: (UInt8) -> Bool = { $0 == 0x20 || $0 == 0x09 }
    guard let first = line.firstIndex(where: { !isBlank($0) }),
      let last = line.lastIndex(where: { !isBlank($0) }),
      line[first] != UInt8(ascii: "#")
    else { return nil }
    let line = line[first...last]
    if line.first == UInt8(ascii: "/") { return FilePath(bytes: line).map(Entry.file) }
    if let path = localPath(in: line) { return FilePath(bytes: path.percentDecoded).map(Entry.file) }
    let url = URL(string: line.percentEncoded { $0 > 0x20 && $0 < 0x7F })
    return url.flatMap { $0.scheme?.isEmpty == false ? .link($0) : nil }
  }

  /// Returns the path of `file:/a`, `file:///a`, `file://localhost/a` or `file://this-host/a`.
  private static func localPath(in uri: ArraySlice<UInt8>) -> ArraySlice<UInt8>? {
    guard uri.prefix(5).map(\.asciiLowercased).elementsEqual("file:".utf8) else { return nil }
    let rest = uri.dropFirst(5)
    guard rest.starts(with: "//".utf8) else { return rest }
    let host = rest.dropFirst(2).prefix { $0 != UInt8(ascii: "/") }.map(\.asciiLowercased)
    guard host.isEmpty || host.elementsEqual("localhost".utf8) || host == hostName else { return nil }
    var path = rest.dropFirst(2 + host.count)
    while path.starts(with: "//".utf8) { path = path.dropFirst() }
    return path
  }
}

extension UInt8 {
  fileprivate var asciiLowercased: UInt8 { (0x41...0x5A).contains(self) ? self + 0x20 : self }
}
