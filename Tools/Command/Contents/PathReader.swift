import DragKit
import DragKitSystem

/// Reads paths from standard input as they come.
struct PathReader {
  private static let newline = UInt8(ascii: "\n")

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
    separator = separator ?? [0, Self.newline].first(where: pending.contains)

    let end = hasEnded ? pending.count : separator.flatMap(pending.lastIndex).map { $0 + 1 } ?? 0
    let paths = pending[..<end].split(separator: separator ?? 0).map(withoutCarriageReturn)
    pending.removeFirst(end)
    return paths.filter { !$0.isEmpty }
  }

  /// Hands each batch of paths to the main actor, and then says that there are no more.
  func readInBackground(
    _ receive: @escaping @MainActor ([Entry]) -> Void, didEnd: @escaping @MainActor () -> Void
  ) {
    Thread.detachNewThread { [self] in
      var reader = self
      do {
        while let words = try reader.next() { DispatchQueue.main.async { receive(words.map(Entry.init)) } }
        DispatchQueue.main.async { didEnd() }
      } catch {
        DispatchQueue.main.async { Terminal.fail(error) }
      }
    }
  }

  /// A list that was written on Windows has one at the end of each line.
  private func withoutCarriageReturn(_ path: ArraySlice<UInt8>) -> [UInt8] {
    Array(separator == Self.newline && path.last == UInt8(ascii: "\r") ? path.dropLast() : path)
  }
}
