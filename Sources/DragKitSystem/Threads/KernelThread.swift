internal import DragKitCGIO

/// A thread of this process, as the kernel's scheduler sees it.
struct KernelThread: Equatable {
  static var current: KernelThread { KernelThread(id: dragkit_thread_id()) }

  private let id: Int32

  /// Whether the thread is using a core or a disk, and not asleep until something else happens.
  var isBusy: Bool {
    let file = open("/proc/self/task/\(id)/stat", O_RDONLY | O_CLOEXEC)
    guard file >= 0 else { return false }
    defer { close(file) }
    // The line begins "id (name) state".
    var start = [UInt8](repeating: 0, count: 64)
    guard read(file, &start, start.count) > 0, let nameEnd = start.lastIndex(of: UInt8(ascii: ")")) else {
      return false
    }
    return start.dropFirst(nameEnd + 2).first.map("RD".utf8.contains) ?? false
  }
}
