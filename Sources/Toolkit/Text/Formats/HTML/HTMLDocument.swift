internal import DragKitCGumbo
import DragKitSystem
import Foundation

/// HTML as Gumbo has parsed it. Parsing runs nothing and fetches nothing.
final class HTMLDocument {
  static let depthLimit = 100
  /// How many seconds of a processor the parser may use. The largest ordinary page needs about one.
  private static let timeLimit: Int64 = 5
  /// Each repair of an end tag has all the markup parsed again.
  private static let repairLimit = 64
  private static let headSize = MemoryLayout<DragKitParserMemory>.stride
  private static let tangle = Failure("its HTML is too tangled to be parsed")

  /// The element that holds all the markup.
  let root: HTMLNode
  private let memory: UnsafeMutableRawBufferPointer

  /// Parses markup. It throws for one that is too deep or too tangled.
  static func parsing(_ markup: String) throws -> HTMLDocument {
    var bytes = supplyingTable(to: Array(markup.utf8))
    let start = ContinuousClock.now
    for _ in 0...repairLimit {
      let secondsLeft = timeLimit - start.duration(to: .now).components.seconds
      guard secondsLeft > 0 else { break }
      let document = try HTMLDocument(bytes, within: rlim_t(secondsLeft))
      guard !document.root.isDeeper(than: depthLimit) else {
        throw Failure("its HTML is nested more than \(depthLimit) deep")
      }
      guard let repair = document.root.firstEndTagRepair else { return document }
      bytes.replaceSubrange(document.range(of: repair.tag), with: repair.replacement.utf8)
    }
    throw tangle
  }

  private init(_ bytes: [UInt8], within seconds: rlim_t) throws {
    // Only the pages that the parser touches take any room.
    let size = (16 << 20) + 128 * bytes.count
    let flags = MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE
    guard let start = mmap(nil, size, PROT_READ | PROT_WRITE, flags, -1, 0), start != MAP_FAILED else {
      throw Self.failure(errno)
    }
    memory = UnsafeMutableRawBufferPointer(start: start, count: size)
    do {
      root = try Self.parse(bytes, in: start, ofSize: size, within: seconds)
    } catch {
      munmap(start, size)
      throw error
    }
  }

  deinit { munmap(memory.baseAddress, memory.count) }

  /// Returns where in the markup a part of it is.
  private func range(of part: UnsafeRawBufferPointer) -> Range<Int> {
    let start = Int(bitPattern: part.baseAddress) - Int(bitPattern: memory.baseAddress) - Self.headSize
    return start..<start + part.count
  }

  /// A copy may hold rows or cells without their table, and HTML would ignore their tags.
  private static func supplyingTable(to markup: [UInt8]) -> [UInt8] {
    let tags = markup.indices.lazy.filter { markup[$0] == UInt8(ascii: "<") }.map { start in
      HTMLNode.name(startingWith: markup[(start + 1)...].prefix(6))
    }
    let first = tags.first { $0 == "table" || $0 == "tr" || $0 == "td" || $0 == "th" }
    return first == nil || first == "table" ? markup : "<table>".utf8 + markup
  }

  private static func parse(
    _ bytes: [UInt8], in start: UnsafeMutableRawPointer, ofSize size: Int, within seconds: rlim_t
  ) throws -> HTMLNode {
    let head = start.initializeMemory(
      as: DragKitParserMemory.self,
      to: DragKitParserMemory(output: nil, used: headSize + bytes.count, size: size))
    let markup = start + headSize
    markup.copyMemory(from: bytes, byteCount: bytes.count)
    let error = dragkit_parse_html(markup.assumingMemoryBound(to: CChar.self), bytes.count, head, seconds)
    guard error == 0 else { throw failure(error) }
    guard let root = head.pointee.output?.pointee.root else { throw tangle }
    return HTMLNode(root)
  }

  private static func failure(_ code: Int32) -> Failure {
    Failure("its HTML could not be parsed: \(String(cString: strerror(code)))")
  }
}
