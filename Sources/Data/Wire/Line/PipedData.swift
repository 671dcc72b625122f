import DragKitItems
import DragKitSystem
import Foundation
import Synchronization

/// Large data on its way through several pipes at once.
///
/// The source lends its memory to the pipes, so the only copy is the destination's, and each core makes a part of it.
struct PipedData: Sendable {
  /// The next so many bytes of the whole.
  struct Part: Sendable {
    let length: Int
    let pipe: FileDescriptor
  }

  /// Smaller data is through a socket in a few milliseconds, and a user may have only so many wide pipes.
  static let threshold = 16 << 20
  private static let partLimit = 8
  private static let partCount = 2

  let parts: [Part]
  let length: Int

  /// Starts sending data. A part that fails is left short, which the destination reports.
  init(sending data: Data) throws {
    let pipes = try (0..<Self.partCount).map { _ in try FileDescriptor.pipe() }
    length = data.count
    parts = pipes.enumerated().map { index, pipe in
      let start = data.count * index / pipes.count
      let end = data.count * (index + 1) / pipes.count
      let piece = data.dropFirst(start).prefix(end - start)
      ThreadPool.run(.prompt) { [writing = pipe.writing] in try? BlockingIO().lend(piece, to: writing) }
      return Part(length: piece.count, pipe: pipe.reading)
    }
  }

  /// Takes the parts that a source has sent.
  init(receiving parts: [Part]) throws {
    let lengths = 0...Int.max / Self.partLimit
    guard parts.count <= Self.partLimit, parts.allSatisfy({ lengths.contains($0.length) }) else {
      throw Failure("its source sent malformed pipes")
    }
    self.parts = parts
    length = parts.map(\.length).reduce(0, +)
  }

  /// Reads all the parts, each on a thread of its own.
  ///
  /// - Parameters:
  ///   - alarm: Cancels the reading when it becomes readable.
  ///   - onProgress: Is told, on any of the threads, how many bytes have come in all.
  func read(until alarm: FileDescriptor, onProgress: @escaping @Sendable (Int) -> Void) throws -> Data {
    let total = Atomic(0)
    let failure = Mutex<(any Error)?>(nil)
    return try Data(capacity: length) { memory in
      let readers = DispatchGroup()
      var start = 0
      for part in parts {
        // No two parts share a byte, and the memory outlasts the readers.
        let room = Unchecked(UnsafeMutableRawBufferPointer(rebasing: memory[start..<start + part.length]))
        start += part.length
        readers.enter()
        ThreadPool.run(.prompt) {
          defer { readers.leave() }
          do {
            try BlockingIO(until: alarm).read(into: room.value, from: part.pipe) { count in
              onProgress(total.add(count, ordering: .relaxed).newValue)
            }
          } catch {
            failure.withLock { $0 = error }
          }
        }
      }
      readers.wait()
      if let error = failure.withLock({ $0 }) { throw error }
      try RemoteLoad.require(total.load(ordering: .relaxed), of: length)
      return length
    }
  }
}
