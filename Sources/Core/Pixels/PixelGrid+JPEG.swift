internal import DragKitCJPEG
import DragKitSystem
import Foundation
import Synchronization

extension PixelGrid {
  /// Fills the grid with a JPEG file of its own size, in grey or in three colours.
  ///
  /// - Parameter finish: Is called for each band of rows, on other cores, while those below it are still being decoded.
  package func fill(decodingJPEG file: Data, finishing finish: (@Sendable (Range<Int>) -> Void)? = nil) throws
  {
    guard let finish else { return try decode(file, counting: nil) }
    let written = RowCount()
    let failure = Mutex<(any Error)?>(nil)
    let begun = Atomic(0)
    DispatchQueue.concurrentPerform(iterations: 1 + bandCount) { _ in
      // Iterations may start in any order. Whichever is first decodes, so a band waits only for work that is under way.
      let piece = begun.add(1, ordering: .relaxed).oldValue
      guard piece == 0 else {
        let rows = band(piece - 1)
        written.wait(for: rows.upperBound)
        if failure.withLock({ $0 == nil }) { finish(rows) }
        return
      }
      do { try decode(file, counting: written) } catch { failure.withLock { $0 = error } }
      written.advance(to: height)
    }
    if let error = failure.withLock({ $0 }) { throw error }
  }

  private func decode(_ file: Data, counting written: RowCount?) throws {
    var reason = [CChar](repeating: 0, count: Int(JMSG_LENGTH_MAX))
    defer { withExtendedLifetime(written) {} }
    let isDecoded = file.withUnsafeBytes { bytes in
      dragkit_jpeg_decode(
        bytes.baseAddress, bytes.count, start, width, height, &reason,
        { context, rows in
          if let context { Unmanaged<RowCount>.fromOpaque(context).takeUnretainedValue().advance(to: rows) }
        }, written.map { Unmanaged.passUnretained($0).toOpaque() })
    }
    guard !isDecoded else { return }
    let words = String(decoding: reason.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    throw Failure("the image cannot be decoded (\(words))")
  }

  /// Returns a JPEG file of opaque pixels, of a quality from 0 to 100, or `nil` if there is no memory for it.
  package func jpeg(quality: Int) -> Data? {
    var file: UnsafeMutablePointer<UInt8>?
    var count: UInt = 0
    defer { free(file) }
    guard dragkit_jpeg_encode(start, width, height, Int32(quality), &file, &count) else { return nil }
    return Data(UnsafeBufferPointer(start: file, count: Int(count)))
  }
}
