internal import DragKitCGIO
import Foundation
import Synchronization

/// Someone else's file, kept as it is until it is released, at no cost for its size.
///
/// The file can be deleted without harm. Whoever opens it to write it again waits for the release.
package final class LeasedFile: Sendable {
  /// Each takes a descriptor, of which many systems allow a process 1,024.
  private static let limit = 128
  private static let count = Atomic(0)

  package let descriptor: FileDescriptor

  /// Returns `nil` for a folder, a file that is open for writing, or a file system that has no leases.
  package init?(_ path: FilePath) {
    guard Self.count.load(ordering: .relaxed) < Self.limit, let file = try? FileDescriptor(reading: path)
    else {
      return nil
    }
    // Another user's file takes no lease, but is no scratch file that is about to be written again either.
    guard dragkit_take_read_lease(file.number) == 0 || errno == EACCES else { return nil }
    descriptor = file
    Self.count.add(1, ordering: .relaxed)
  }

  /// Lets writers at the file again.
  package func release() { dragkit_drop_lease(descriptor.number) }

  deinit { Self.count.subtract(1, ordering: .relaxed) }
}
