import Foundation

/// Gathers data whose length is not known ahead. Once that is large, it is kept in huge pages.
package struct DataCollector: ~Copyable {
  package private(set) var count = 0
  private var small = Data()
  private var pages: HugePages?

  package init() {}

  deinit { pages?.release() }

  package mutating func append(_ piece: Data) throws {
    let end = count + piece.count
    if end < HugePages.threshold {
      small.append(piece)
    } else {
      let memory = try reserve(end)
      piece.copyBytes(to: UnsafeMutableRawBufferPointer(rebasing: memory[count..<end]))
    }
    count = end
  }

  /// Returns all that has been gathered, and starts afresh.
  package mutating func take() -> Data {
    let count = exchange(&count, with: 0)
    return pages.take()?.data(count: count) ?? exchange(&small, with: Data())
  }

  private mutating func reserve(_ needed: Int) throws -> UnsafeMutableRawBufferPointer {
    if let memory = pages?.memory, memory.count >= needed { return memory }
    let capacity = (2 * needed / HugePages.threshold + 1) * HugePages.threshold
    if var grown = pages {
      try grown.grow(to: capacity)
      pages = grown
      return grown.memory
    }
    let first = try HugePages(count: capacity)
    exchange(&small, with: Data()).copyBytes(to: first.memory)
    pages = first
    return first.memory
  }
}
