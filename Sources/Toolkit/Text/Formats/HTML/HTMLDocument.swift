internal import DragKitCGumbo
import DragKitSystem
import Foundation

/// HTML as Gumbo has parsed it. Parsing runs nothing and fetches nothing.
final class HTMLDocument {
  /// How many seconds of a processor the parser may use. The largest ordinary page needs about one.
  private static let timeLimit: rlim_t = 5

  /// The element that holds all the markup.
  let root: HTMLNode
  private let memory: UnsafeMutableRawBufferPointer

  init(_ markup: String) throws {
    let bytes = Self.supplyingTable(to: Array(markup.utf8))
    // Only the pages that the parser touches take any room.
    let size = (16 << 20) + 128 * bytes.count
    let flags = MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE
    guard let start = mmap(nil, size, PROT_READ | PROT_WRITE, flags, -1, 0), start != MAP_FAILED else {
      throw Self.failure(errno)
    }
    memory = UnsafeMutableRawBufferPointer(start: start, count: size)
    do {
      root = try Self.parse(bytes, in: start, ofSize: size)
    } catch {
      munmap(start, size)
      throw error
    }
  }

  deinit { munmap(memory.baseAddress, memory.count) }

  /// A copy may hold rows or cells without their table, and HTML would ignore their tags.
  private static func supplyingTable(to markup: [UInt8]) -> [UInt8] {
    let tags = markup.indices.lazy.filter { markup[$0] == UInt8(ascii: "<") }.map { start in
      let name = markup[(start + 1)...].prefix(6).prefix { $0 > UInt8(ascii: " ") && $0 != UInt8(ascii: ">") }
      return String(decoding: name, as: UTF8.self).lowercased()
    }
    let first = tags.first { $0 == "table" || $0 == "tr" || $0 == "td" || $0 == "th" }
    return first == nil || first == "table" ? markup : "<table>".utf8 + markup
  }

  private static func parse(_ bytes: [UInt8], in start: UnsafeMutableRawPointer, ofSize size: Int) throws
    -> HTMLNode
  {
    let headSize = MemoryLayout<DragKitParserMemory>.stride
    let head = start.initializeMemory(
      as: DragKitParserMemory.self,
      to: DragKitParserMemory(output: nil, used: headSize + bytes.count, size: size))
    let markup = start + headSize
    markup.copyMemory(from: bytes, byteCount: bytes.count)
    let error = dragkit_parse_html(markup.assumingMemoryBound(to: CChar.self), bytes.count, head, timeLimit)
    guard error == 0 else { throw failure(error) }
    guard let root = head.pointee.output?.pointee.root else {
      throw Failure("its HTML is too tangled to be parsed")
    }
    return HTMLNode(root)
  }

  private static func failure(_ code: Int32) -> Failure {
    Failure("its HTML could not be parsed: \(String(cString: strerror(code)))")
  }
}
