import DragKit
import DragKitSystem
import Synchronization

/// Reads paths from standard input as they come.
struct PathReader {
  private static let newline = UInt8(ascii: "\n")
  private static let byteOrderMark = Array("\u{FEFF}".utf8)
  private static let blanks = Array(" \t".utf8)
  /// How long paths wait for those that follow. Adding rows costs much the same for one as for a thousand.
  private static let gatheringTime = DispatchTimeInterval.milliseconds(30)

  /// What ends a path. With `nil`, that is NUL if the first read which has either has one, and else a newline.
  var separator: UInt8?
  private var pending: [UInt8] = []
  private var hasEnded = false

  init(separator: UInt8?) { self.separator = separator }

  /// Waits for more paths. Returns `nil` at the end of the input.
  mutating func next() throws -> [[UInt8]]? {
    guard !hasEnded else { return nil }
    let input = FileDescriptor(owning: dup(STDIN_FILENO), name: "standard input")
    var buffer = [UInt8](repeating: 0, count: 1 << 16)
    let count = try CommandError.checkingFile { try buffer.withUnsafeMutableBytes(input.read(into:)) }
    pending += buffer[..<count]
    hasEnded = count == 0
    guard !isUTF16 else { throw CommandError(.badFile, "the list of paths is UTF-16; save it as UTF-8") }
    separator = separator ?? [0, Self.newline].first(where: pending.contains)

    let end = hasEnded ? pending.count : separator.flatMap(pending.lastIndex).map { $0 + 1 } ?? 0
    let records = pending[..<end].split(separator: separator ?? Self.newline).map(Array.init)
    pending.removeFirst(end)
    return separator == 0 ? records : records.flatMap(Self.paths(onLine:))
  }

  /// Hands each batch of paths to the main actor, and then says that there are no more.
  func readInBackground(
    _ receive: @escaping @MainActor ([Entry]) -> Void, didEnd: @escaping @MainActor () -> Void
  ) {
    let gathered = Mutex<[[UInt8]]>([])
    let handOver: @MainActor () -> Void = {
      let words = gathered.withLock { exchange(&$0, with: []) }
      if !words.isEmpty { receive(words.map(Entry.init)) }
    }
    Thread.detachNewThread { [self] in
      var reader = self
      do {
        while let words = try reader.next() {
          let isFirst = gathered.withLock {
            $0 += words
            return $0.count == words.count
          }
          if isFirst { DispatchQueue.main.asyncAfter(deadline: .now() + Self.gatheringTime) { handOver() } }
        }
        DispatchQueue.main.async {
          handOver()
          didEnd()
        }
      } catch {
        DispatchQueue.main.async { Terminal.fail(error) }
      }
    }
  }

  private var isUTF16: Bool {
    TextEncoding.isMarkedAsUTF16(pending)
      && !Self.exists(Array(pending.prefix { $0 != 0 && $0 != Self.newline }))
  }

  private static func exists(_ path: [UInt8]) -> Bool { (try? FilePath(operand: path))?.exists == true }

  /// Returns what a line names without an editor's marks, line ends and blanks, unless they are part of a file's name.
  private static func paths(onLine line: [UInt8]) -> [[UInt8]] {
    let text = line.trimmingPrefix(byteOrderMark)
    let paths = text.split(separator: UInt8(ascii: "\r")).compactMap { path in
      path.lastIndex { !blanks.contains($0) }.map { Array(path[...$0].drop(while: blanks.contains)) }
    }
    guard paths != [line] else { return paths }
    let spellings = [line, Array(text.last == UInt8(ascii: "\r") ? text.dropLast() : text)]
    guard let exact = spellings.first(where: { [$0] != paths && exists($0) }) else { return paths }
    return [exact]
  }
}
