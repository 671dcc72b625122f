import DragKit
import DragKitSystem

/// What one command sends to the open shelf: a letter, some bytes and NUL for each thing, and then a full stop.
enum ShelfMessage {
  /// The shelf's answer.
  static let receipt = Data("+".utf8)

  private static let end = UInt8(ascii: ".")
  private static let file = UInt8(ascii: "f")
  private static let link = UInt8(ascii: "l")
  private static let text = UInt8(ascii: "t")

  static func encode(_ things: [DragContent]) -> Data {
    let records = things.flatMap { thing -> [UInt8] in
      switch thing {
      case .file(let path): [file] + path.bytes + [0]
      case .link(let url): [link] + url.absoluteString.utf8 + [0]
      case .text(let string): [text] + string.utf8 + [0]
      }
    }
    return Data(records + [end])
  }

  /// Returns `nil` for a message that is cut short or makes no sense.
  static func decode(_ message: Data) -> [DragContent]? {
    let records = Array(message).split(separator: 0, omittingEmptySubsequences: false)
    guard records.last?.elementsEqual([end]) == true else { return nil }
    let things = records.dropLast().compactMap(thing)
    return things.count == records.count - 1 ? things : nil
  }

  private static func thing(_ record: ArraySlice<UInt8>) -> DragContent? {
    let bytes = record.dropFirst()
    return switch record.first {
    case file: FilePath(bytes: bytes).map(DragContent.file)
    case link: URL(string: String(decoding: bytes, as: UTF8.self)).map(DragContent.link)
    case text: .text(String(decoding: bytes, as: UTF8.self))
    default: nil
    }
  }
}
