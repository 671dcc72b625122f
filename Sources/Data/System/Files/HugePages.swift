internal import DragKitCGIO
import Foundation

/// Memory for large data. Faulting in small pages takes as long as a transfer does, and freeing them drops frames.
struct HugePages: @unchecked Sendable {
  /// Below this size an ordinary allocation is as fast.
  static let threshold = 4 << 20

  /// It starts zeroed. One thread at a time may use it.
  private(set) var memory: UnsafeMutableRawBufferPointer

  init(count: Int) throws {
    let start = mmap(nil, count, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
    guard let start, start != MAP_FAILED else { throw FileError("reserve \(count) bytes") }
    madvise(start, count, MADV_HUGEPAGE)
    memory = UnsafeMutableRawBufferPointer(start: start, count: count)
  }

  /// Makes the memory longer. It may move, but is not copied.
  mutating func grow(to count: Int) throws {
    let start = dragkit_mremap(memory.baseAddress, memory.count, count)
    guard let start, start != MAP_FAILED else { throw FileError("reserve \(count) bytes") }
    memory = UnsafeMutableRawBufferPointer(start: start, count: count)
  }

  /// Gives the memory back, on a background thread.
  func release() { ThreadPool.resume { munmap(memory.baseAddress, memory.count) } }

  /// Returns data that is the first `count` bytes, and that releases the memory when it goes.
  func data(count: Int) -> Data {
    guard let start = memory.baseAddress else { return Data() }
    return Data(bytesNoCopy: start, count: count, deallocator: .custom { _, _ in release() })
  }
}

extension Data {
  /// Creates data that `fill` writes in place, returning how many bytes it wrote.
  package init(capacity: Int, fill: (UnsafeMutableRawBufferPointer) throws -> Int) throws {
    guard capacity >= HugePages.threshold else {
      self.init(count: capacity)
      count = try withUnsafeMutableBytes(fill)
      return
    }
    let pages = try HugePages(count: capacity)
    do {
      self = pages.data(count: try fill(pages.memory))
    } catch {
      pages.release()
      throw error
    }
  }
}
