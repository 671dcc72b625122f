internal import DragKitCGIO
import Foundation

extension FileDescriptor {
  /// Copies the rest of this file or stream to `destination` in flat memory, and returns the count.
  @discardableResult
  package func copy(to destination: FileDescriptor, meter: Meter = { _ in }) throws -> Int {
    try copy(upTo: .max, to: destination, meter: meter)
  }

  /// Copies a whole file, whose status is known, into an empty one, in which its holes take no room either.
  func copyKeepingHoles(to destination: FileDescriptor, status: FileStatus, meter: Meter) throws {
    let size = status.size
    let firstHole = status.mayHaveHoles ? lseek(number, 0, DRAGKIT_SEEK_HOLE) : -1
    guard (0..<size).contains(firstHole) else {
      if firstHole > 0 { try seek(to: 0) }
      try copy(to: destination, meter: meter)
      return
    }
    var offset = 0
    while let stretch = try stretchOfData(from: offset) {
      try seek(to: stretch.lowerBound)
      try destination.seek(to: stretch.lowerBound)
      _ = try copy(upTo: stretch.count, to: destination) { try meter(stretch.lowerBound + $0) }
      offset = stretch.upperBound
    }
    try attempt("write \(destination.name)") { ftruncate(destination.number, size) }
  }

  func copy(upTo limit: Int, to destination: FileDescriptor, meter: Meter) throws -> Int {
    var total = 0
    // The kernel copies between files without a trip through this process. For whatever it will not
    // copy, and for any error, the plain loop takes over and reports what is wrong.
    while total < limit {
      let count = dragkit_copy_file_range(number, nil, destination.number, min(Self.step, limit - total))
      // A file that the kernel makes up, as in `/proc`, seems to end before it has begun.
      if count == 0, total > 0 { return total }
      guard count > 0 else { break }
      total += count
      try meter(total)
    }
    return try withUnsafeTemporaryAllocation(byteCount: min(256 << 10, limit - total), alignment: 1) {
      buffer in
      while total < limit {
        let count = try read(into: .init(rebasing: buffer.prefix(limit - total)))
        guard count > 0 else { break }
        try destination.write(UnsafeRawBufferPointer(rebasing: buffer[..<count]))
        total += count
        try meter(total)
      }
      return total
    }
  }

  /// Returns the next bytes that are no hole, or `nil` if there are none.
  private func stretchOfData(from offset: Int) throws -> Range<Int>? {
    do {
      let start = try attempt("read \(name)") { lseek(number, offset, DRAGKIT_SEEK_DATA) }
      let end = try attempt("read \(name)") { lseek(number, start, DRAGKIT_SEEK_HOLE) }
      // The two can meet if another program is making holes meanwhile.
      return start..<max(end, start + 1)
    } catch let error as FileError where error.code == ENXIO {
      return nil
    }
  }

  private func seek(to offset: Int) throws {
    try attempt("seek in \(name)") { lseek(number, offset, SEEK_SET) }
  }
}
