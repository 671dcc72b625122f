import DragKitSystem
import Foundation

extension URL {
  /// Reads an absolute URL as another program spells it, escaping only the bytes that a URL may not hold.
  ///
  /// Chromium and Firefox leave `|`, `[`, `{` and a stray `%` as they are. Given one of those, Foundation
  /// escapes the escapes around it too, so that `%20` becomes `%2520`.
  init?(spelled spelling: some Sequence<UInt8>) {
    let bytes = Array(spelling)
    let hostEnd = Self.endOfHost(in: bytes)
    let fragmentStart = bytes.firstIndex(of: UInt8(ascii: "#"))
    let isAllowed = bytes.indices.map { index in
      switch Unicode.Scalar(bytes[index]) {
      case "%": bytes[index...].prefix(3).percentDecoded.count == 1 && index + 2 < bytes.count
      case "#": index == fragmentStart
      case "[", "]": index < hostEnd
      default: bytes[index].isUnreservedInURL || ":/?@!$&'()*+,;=".utf8.contains(bytes[index])
      }
    }
    var escaped: [UInt8] = []
    for (byte, isAllowed) in zip(bytes, isAllowed) {
      if isAllowed { escaped.append(byte) } else { escaped += [byte].percentEncoded { _ in false }.utf8 }
    }
    guard let url = URL(string: String(decoding: escaped, as: UTF8.self)), url.scheme?.isEmpty == false else {
      return nil
    }
    self = url
  }

  /// Returns where the host ends, or zero if there is none. Only there may brackets stand, around an IPv6 address.
  private static func endOfHost(in bytes: [UInt8]) -> Int {
    let rest = bytes.drop { $0 != UInt8(ascii: ":") }
    guard rest.starts(with: "://".utf8) else { return 0 }
    return rest.dropFirst(3).prefix { !"/?#".utf8.contains($0) }.endIndex
  }
}
