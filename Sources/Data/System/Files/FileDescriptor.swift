import Foundation

/// An open file, pipe or socket, closed when the last reference goes. Its calls block.
package final class FileDescriptor: Sendable {
  /// Is told how many bytes have moved so far, and throws to stop the work.
  package typealias Meter = (_ count: Int) throws -> Void

  /// Small enough for prompt progress and cancellation, large enough that system calls cost nothing.
  static let step = 8 << 20

  package let number: Int32
  let name: String

  package init(owning number: Int32, name: String) {
    self.number = number
    self.name = name
  }

  /// Opens a regular file for reading.
  package convenience init(reading path: FilePath) throws {
    try self.init(opening: path)
    try requireRegularFile()
  }

  /// Opens a file or a folder for reading.
  convenience init(opening path: FilePath) throws {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer for ever.
    let number = try attempt("open \(path)") { open(path.cString, O_RDONLY | O_CLOEXEC | O_NONBLOCK) }
    self.init(owning: number, name: path.description)
  }

  /// Creates a file, which by default only the user can read. It never replaces one.
  package convenience init(creating path: FilePath, permissions: UInt32 = 0o600) throws {
    let number = try attempt("create \(path)") {
      open(path.cString, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions)
    }
    self.init(owning: number, name: path.description)
  }

  /// Returns two ends of a stream.
  package static func socketPair() throws -> (FileDescriptor, FileDescriptor) {
    var numbers: [Int32] = [0, 0]
    try attempt("open a socket") {
      socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &numbers)
    }
    return (
      FileDescriptor(owning: numbers[0], name: "the item"),
      FileDescriptor(owning: numbers[1], name: "the item")
    )
  }

  deinit { close(number) }

  /// Ends a socket's stream, which wakes whoever is blocked on it.
  package func shutDown() { shutdown(number, Int32(SHUT_RDWR)) }

  package func requireRegularFile() throws { try requireRegularFile(status()) }

  func requireRegularFile(_ status: FileStatus) throws {
    guard !status.isFolder else { throw Failure("\(name) is a folder; load it with loadFileRepresentation") }
    guard status.isRegularFile else { throw Failure("\(name) is not a regular file") }
  }

  package var size: Int { get throws { try status().size } }

  /// The permissions for a copy of this file that only the user can read.
  package var privatePermissions: UInt32 { get throws { try status().privatePermissions } }

  func status() throws -> FileStatus {
    var status = stat()
    try attempt("examine \(name)") { fstat(number, &status) }
    return FileStatus(status)
  }

  /// Reads what is ready into `buffer`, and returns how much that was: zero at the end.
  package func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
    try attempt("read \(name)") { Glibc.read(number, buffer.baseAddress, buffer.count) }
  }

  /// Reads up to `count` bytes. Fewer come back only if the file or stream ends first.
  package func read(upTo count: Int, meter: Meter = { _ in }) throws -> Data {
    try Data(capacity: count) { buffer in
      var filled = 0
      while filled < count {
        let got = try read(into: .init(rebasing: buffer[filled..<min(count, filled + Self.step)]))
        if got == 0 { break }
        filled += got
        try meter(filled)
      }
      return filled
    }
  }

  package func write(_ data: Data) throws { try data.withUnsafeBytes { try write($0) } }

  func write(_ buffer: UnsafeRawBufferPointer) throws {
    var rest = buffer[...]
    while !rest.isEmpty {
      let piece = UnsafeRawBufferPointer(rebasing: rest)
      let written = try attempt("write \(name)") { Glibc.write(number, piece.baseAddress, piece.count) }
      rest = rest.dropFirst(written)
    }
  }

  /// Waits until this file or folder is on its disk.
  func flush() throws {
    do {
      try attempt("write \(name)") { fsync(number) }
    } catch let error as FileError where error.code == EINVAL {
      // Some network file systems have no way to do so for a folder.
    }
  }
}
