import Foundation

/// An absolute path as the kernel sees it.
///
/// It holds bytes because a Linux file name need not be UTF-8, and `URL.path` is empty for one that is not.
package struct FilePath: Hashable, Sendable, CustomStringConvertible {
  private static let slash = UInt8(ascii: "/")

  package let bytes: [UInt8]

  /// Returns `nil` unless the bytes are an absolute path.
  package init?(bytes: some Sequence<UInt8>) {
    var bytes = Array(bytes)
    guard bytes.first == Self.slash, !bytes.contains(0) else { return nil }
    while bytes.count > 1, bytes.last == Self.slash { bytes.removeLast() }
    self.bytes = bytes
  }

  /// Returns `nil` unless the URL names a file.
  package init?(_ url: URL) {
    guard url.isFileURL else { return nil }
    self.init(bytes: url.absoluteURL.path(percentEncoded: true).utf8.percentDecoded)
  }

  /// Returns the path that a word on a command line names, or `nil` if the word is empty.
  package init?(argument bytes: [UInt8]) {
    guard !bytes.isEmpty, let start = bytes.first == Self.slash ? [] : Self.currentFolder else { return nil }
    let parts = (start + [Self.slash] + bytes).split(separator: Self.slash).filter {
      !$0.elementsEqual(".".utf8)
    }
    var joined = parts.isEmpty ? [Self.slash] : []
    for part in parts {
      joined.append(Self.slash)
      joined += part
    }
    let path = FilePath(unchecked: joined)
    // A URL's `..` is resolved by its spelling, which is wrong after a link to a folder.
    let climbs = parts.contains { $0.elementsEqual("..".utf8) }
    self = climbs ? path.resolved ?? path : path
  }

  private static var currentFolder: [UInt8]? {
    guard let folder = getcwd(nil, 0) else { return nil }
    defer { free(folder) }
    return Array(UnsafeRawBufferPointer(start: folder, count: strlen(folder)))
  }

  private init(unchecked bytes: [UInt8]) { self.bytes = bytes }

  package var url: URL {
    URL(string: "file://" + bytes.percentEncoded { $0.isUnreservedInURL || $0 == Self.slash })
      ?? URL(fileURLWithPath: description)
  }

  /// The path as text, with a replacement character for bytes that are not UTF-8.
  package var description: String { String(decoding: bytes, as: UTF8.self) }

  /// Whether Foundation can open the file through ``url``.
  package var isUTF8: Bool { description.utf8.elementsEqual(bytes) }

  /// The last component, as text.
  package var name: String { String(decoding: nameBytes, as: UTF8.self) }

  package var nameBytes: [UInt8] { Array(bytes[((bytes.lastIndex(of: Self.slash) ?? 0) + 1)...]) }

  /// The folder that this is in. The root is in itself.
  package var folder: FilePath { FilePath(bytes: bytes.dropLast(nameBytes.count)) ?? self }

  package var filenameExtension: String { FileName(name).filenameExtension }

  package func appending(_ name: FileName) -> FilePath { appending(entry: name.bytes) }

  func appending(entry: some Collection<UInt8>) -> FilePath {
    var joined: [UInt8] = []
    joined.reserveCapacity(bytes.count + 1 + entry.count)
    joined += bytes
    joined.append(Self.slash)
    joined += entry
    return FilePath(unchecked: joined)
  }

  /// The path for a system call.
  package var cString: [CChar] {
    var string = [CChar](repeating: 0, count: bytes.count + 1)
    string.withUnsafeMutableBytes { $0.copyBytes(from: bytes) }
    return string
  }
}
