import DragKitSystem
import Foundation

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

  /// Returns what a list's lines name, as far as they name anything.
  package static func entries(in data: Data) -> [Entry] { lines(in: data).compactMap(\.self) }

  /// Reads a list as programs really write it. A line that names nothing is `nil`, and spoils no other.
  static func lines(in data: Data) -> [Entry?] {
    // The bytes are not decoded, since a file's name need not be text.
    let bytes = Array(data.dropFirst(data.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0))
    let lines = bytes.split { $0 == 0x0A || $0 == 0x0D }.map(trimmed)
    let listed = lines.filter { !$0.isEmpty && $0.first != UInt8(ascii: "#") }
    return listed.map(entry)
  }

  /// Reads a file manager's list, whose first line is `copy` or `cut`. We only ever copy.
  static func lines(ofCopiedFiles data: Data) -> [Entry?] {
    let lines = lines(in: data)
    return lines.first == .some(nil) ? Array(lines.dropFirst()) : lines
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
    guard !line.contains(0) else { return nil }
    if line.first == UInt8(ascii: "/") { return FilePath(bytes: line).map(Entry.file) }
    if let path = localPath(in: line) { return localEntry(path) }
    return URL(spelled: line).map(Entry.link)
  }

  /// Returns a line without the blanks around it, or the NUL that ends a C program's string.
  private static func trimmed(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    guard let last = line.lastIndex(where: { $0 != 0x20 && $0 != 0x09 && $0 != 0 }) else { return [] }
    return line[...last].drop { $0 == 0x20 || $0 == 0x09 }
  }

  /// Reads what follows a local file URI's host. With a query or a fragment it is a link to the file.
  private static func localEntry(_ rest: ArraySlice<UInt8>) -> Entry? {
    guard let whole = FilePath(bytes: rest.percentDecoded) else { return nil }
    let path = rest.prefix { $0 != UInt8(ascii: "?") && $0 != UInt8(ascii: "#") }
    // `echo "file://$PWD/take #2.wav" | xclip` escapes nothing, so a file of the whole name comes first.
    guard path.count < rest.count, !whole.exists else { return .file(whole) }
    return URL(spelled: Array("file://".utf8) + rest).map(Entry.link)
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
