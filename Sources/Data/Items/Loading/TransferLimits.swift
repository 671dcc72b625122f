import DragKitSystem
import Foundation
import Synchronization

/// How much a load will take from a source before it fails.
///
///     TransferLimits.current.bytesInMemory = 4 << 30
///
/// File loads stream to disk, so their size has no limit.
public struct TransferLimits: Sendable {
  private static let shared = Mutex(TransferLimits())

  /// The limits that every load in the process obeys.
  public static var current: TransferLimits {
    get { shared.withLock { $0 } }
    set { shared.withLock { $0 = newValue } }
  }

  /// The most items in a drag from another program.
  public var itemCount = 100_000
  /// The most bytes that one load reads into memory from a file or another program.
  public var bytesInMemory = 1 << 30
  /// The most pixels in a decoded image.
  public var imagePixels = 250_000_000
  /// How long a program that does not use DragKit may send nothing in the middle of a transfer.
  public var silence = Duration.seconds(30)

  package func check(bytes: Int) throws {
    try check(bytes, "bytes", against: bytesInMemory, "bytesInMemory", advice: ", or load it as a file")
  }

  package func check(items: Int) throws { try check(items, "items", against: itemCount, "itemCount") }

  package func check(pixels: Int) throws { try check(pixels, "pixels", against: imagePixels, "imagePixels") }

  private func check(_ count: Int, _ unit: String, against limit: Int, _ name: String, advice: String = "")
    throws
  {
    guard count > limit else { return }
    throw TransferError(
      .overLimit,
      "\(count) \(unit) is over the limit of \(limit); raise TransferLimits.current.\(name)\(advice)")
  }
}

extension FileDescriptor {
  /// Reads a file whole, within the limit on bytes in memory.
  package func readToEnd(within limits: TransferLimits = .current, meter: Meter = { _ in }) throws -> Data {
    let size = try size
    try limits.check(bytes: size)
    guard size == 0 else { return try read(upTo: size, meter: meter) }
    // The files of /proc, and some that FUSE serves, have contents but claim no size.
    var data = Data()
    while true {
      let piece = try read(upTo: 1 << 16)
      guard !piece.isEmpty else { return data }
      try limits.check(bytes: data.count + piece.count)
      data.append(piece)
      try meter(data.count)
    }
  }
}
