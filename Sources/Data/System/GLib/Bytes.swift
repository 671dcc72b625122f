internal import DragKitCGIO
import Foundation

/// One reference to a `GBytes`. It is `Sendable` because the bytes never change.
package final class Bytes: @unchecked Sendable {
  package let pointer: OpaquePointer?

  package init(owning pointer: OpaquePointer?) { self.pointer = pointer }

  package convenience init(copying data: Data) {
    self.init(owning: data.withUnsafeBytes { g_bytes_new($0.baseAddress, gsize($0.count)) })
  }

  /// Creates bytes that are the data's own, and keep it.
  package convenience init(sharing data: Data) {
    // Data of a few bytes is held inline, and so has no lasting address.
    guard data.count > 1024 else {
      self.init(copying: data)
      return
    }
    self.init(
      owning: data.withUnsafeBytes {
        g_bytes_new_with_free_func($0.baseAddress, gsize($0.count), { releaseBox($0) }, Box.retain(data))
      })
  }

  /// Creates zeroed bytes that `fill` writes in place, or returns `nil` if there is no memory for them.
  package convenience init?(count: Int, fill: (UnsafeMutablePointer<UInt8>) -> Void) {
    if count >= HugePages.threshold {
      guard let pages = try? HugePages(count: count), let start = pages.memory.baseAddress else { return nil }
      fill(start.assumingMemoryBound(to: UInt8.self))
      self.init(
        owning: g_bytes_new_with_free_func(
          start, gsize(count), { Box<HugePages>.take($0)?.release() }, Box.retain(pages)))
      return
    }
    guard count > 0, let memory = g_try_malloc0(gsize(count)) else { return nil }
    fill(memory.assumingMemoryBound(to: UInt8.self))
    self.init(owning: g_bytes_new_take(memory, gsize(count)))
  }

  deinit { g_bytes_unref(pointer) }

  /// The bytes themselves, valid for as long as this is.
  package var buffer: UnsafeRawBufferPointer {
    var count: gsize = 0
    return UnsafeRawBufferPointer(start: g_bytes_get_data(pointer, &count), count: Int(count))
  }

  package var data: Data { withExtendedLifetime(self) { Data(buffer) } }
}
