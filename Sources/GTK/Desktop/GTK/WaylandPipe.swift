internal import DragKitCGTK
import DragKitItems
import DragKitSystem
import Foundation

extension Object {
  /// Returns the pipe behind a GIO stream, for a background thread to use, or `nil` if there is none.
  func duplicateDescriptor() throws -> FileDescriptor? {
    guard let stream = self.as(GFileDescriptorBased.self) else { return nil }
    let number = try attempt("use a pipe") {
      fcntl(g_file_descriptor_based_get_fd(stream.gFileDescriptorBased), F_DUPFD_CLOEXEC, 0)
    }
    return FileDescriptor(owning: number, name: "the item")
  }
}

private enum GFileDescriptorBased: OpaqueClass { static let type = g_file_descriptor_based_get_type() }
extension Object<GFileDescriptorBased> {
  fileprivate var gFileDescriptorBased: OpaquePointer { OpaquePointer(raw) }
}

extension FileDescriptor {
  /// Reads a Wayland source's answer. An empty one is an error, since closing the pipe is its only way to fail.
  func readAnswer(silence: Duration, receive: @escaping @Sendable (Data) throws -> Void) async throws {
    let count = try await BlockingIO.run(silence: silence) { try $0.drain(self, into: receive) }
    guard count > 0 else {
      throw TransferError(
        .sourceGone, "its source sent nothing: it has quit, failed or been replaced by another")
    }
  }
}
