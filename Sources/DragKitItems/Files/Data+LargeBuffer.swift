extension Data {
  /// Below this size an ordinary allocation is as fast.
  private static let hugePageThreshold = 4 << 20

  /// Creates data that `fill` writes in place, returning how many bytes it wrote.
  ///
  /// A large buffer uses huge pages: faulting in small ones takes as long as the transfer itself.
  package init(capacity: Int, fill: (UnsafeMutableRawBufferPointer) throws -> Int) throws {
    guard capacity >= Self.hugePageThreshold else {
      self.init(count: capacity)
      count = try withUnsafeMutableBytes(fill)
      return
    }
    let memory = mmap(nil, capacity, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
    guard let memory, memory != MAP_FAILED else { throw FileError("reserve \(capacity) bytes") }
    madvise(memory, capacity, MADV_HUGEPAGE)
    do {
      let count = try fill(UnsafeMutableRawBufferPointer(start: memory, count: capacity))
      self.init(
        bytesNoCopy: memory, count: count, deallocator: .custom { start, _ in munmap(start, capacity) })
    } catch {
      munmap(memory, capacity)
      throw error
    }
  }
}
