import Dispatch

/// A view of an image's memory: ARGB in 32-bit words, top row first, with no gaps. Alpha is premultiplied, unless a
/// call says otherwise.
///
/// It is `Sendable` so that bands of rows can be worked on at once. No two threads write the same pixel.
package struct PixelGrid: @unchecked Sendable {
  package typealias Row = UnsafeMutableBufferPointer<UInt32>

  /// About how many pixels are worth handing to another core.
  private static let bandPixelCount = 1 << 18

  package let width: Int
  package let height: Int
  let start: UnsafeMutablePointer<UInt32>

  /// Creates a view of memory that outlasts it.
  package init(over memory: UnsafeMutableRawPointer, width: Int, height: Int) {
    self.width = width
    self.height = height
    start = memory.assumingMemoryBound(to: UInt32.self)
  }

  /// The same memory, as cairo takes it.
  package var bytes: UnsafeMutablePointer<UInt8> {
    UnsafeMutableRawPointer(start).assumingMemoryBound(to: UInt8.self)
  }

  package subscript(row y: Int) -> Row { Row(start: start + y * width, count: width) }

  /// Whether no pixel lets anything show through.
  package var isOpaque: Bool { (0..<height).allSatisfy { self[row: $0].isOpaque } }

  /// Divides the rows into bands, and has all cores work on them. A small image is one band, on the calling thread.
  package func forEachBand(_ body: @Sendable (_ rows: Range<Int>) -> Void) {
    guard bandCount > 1 else { return body(0..<height) }
    DispatchQueue.concurrentPerform(iterations: bandCount) { body(band($0)) }
  }

  var bandCount: Int { (height + bandHeight - 1) / bandHeight }

  func band(_ index: Int) -> Range<Int> { index * bandHeight..<min(height, (index + 1) * bandHeight) }

  private var bandHeight: Int { max(1, Self.bandPixelCount / width) }
}

extension PixelGrid.Row {
  var isOpaque: Bool { reduce(.max, &) >> 24 == 255 }
}
