internal import DragKitCGIO
import Foundation

/// A thread of this process, as the kernel's scheduler sees it.
package struct KernelThread: Hashable {
  enum Activity {
    /// On a core, or waiting for one.
    case computing
    case waitingForDisk
    /// Asleep until something else happens.
    case blocked
  }

  static var current: KernelThread { KernelThread(id: dragkit_thread_id()) }

  private let id: Int32

  /// Starts a thread, and returns false if the system refuses one, of which Foundation's `Thread` says nothing.
  package static func start(named name: String, _ body: @escaping @Sendable () -> Void) -> Bool {
    let box = Box<@Sendable () -> Void>.retain(body)
    let thread = g_thread_try_new(
      name,
      { box in
        Box<@Sendable () -> Void>.take(box)?()
        return nil
      }, box, nil)
    if let thread { g_thread_unref(thread) } else { releaseBox(box) }
    return thread != nil
  }

  /// What the thread is doing. One that cannot be examined counts as blocked, so that it starves nothing.
  var activity: Activity {
    let file = open("/proc/self/task/\(id)/stat", O_RDONLY | O_CLOEXEC)
    guard file >= 0 else { return .blocked }
    defer { close(file) }
    // The line begins "id (name) state".
    var start = [UInt8](repeating: 0, count: 64)
    guard read(file, &start, start.count) > 0, let nameEnd = start.lastIndex(of: UInt8(ascii: ")")) else {
      return .blocked
    }
    return switch start.dropFirst(nameEnd + 2).first {
    case UInt8(ascii: "R"): .computing
    case UInt8(ascii: "D"): .waitingForDisk
    default: .blocked
    }
  }
}
