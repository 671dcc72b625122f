internal import DragKitCGIO
import Foundation

extension FileDescriptor {
  /// The most that Linux lets any user's pipe hold, unless it has been set otherwise.
  static let pipeCapacity = 1 << 20

  /// Returns the two ends of a wide pipe.
  package static func pipe() throws -> (reading: FileDescriptor, writing: FileDescriptor) {
    var numbers: [Int32] = [0, 0]
    try attempt("open a pipe") { dragkit_pipe(&numbers) }
    let reading = FileDescriptor(owning: numbers[0], name: "the item")
    let writing = FileDescriptor(owning: numbers[1], name: "the item")
    writing.widen()
    return (reading, writing)
  }

  /// A pipe holds 64 KiB unless asked, and so wakes each side sixteen times as often.
  func widen() {
    let setPipeSize: Int32 = 1031
    _ = fcntl(number, setPipeSize, Int32(Self.pipeCapacity))
  }

  /// Has a pipe refer to as much of some memory as it has room for. It returns as `write` does.
  func splice(_ bytes: UnsafeRawBufferPointer) -> Int {
    let count = dragkit_vmsplice(number, bytes.baseAddress, bytes.count)
    // Some sandboxes forbid the call, and another program may have sent something other than a pipe.
    let isRefused = count < 0 && [ENOSYS, EPERM, EBADF].contains(errno)
    return isRefused ? Glibc.write(number, bytes.baseAddress, bytes.count) : count
  }
}
