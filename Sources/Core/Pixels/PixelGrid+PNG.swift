internal import DragKitCDeflate
import DragKitSystem
import Foundation

extension PixelGrid {
  /// The lowest of libdeflate's levels at which gradients and soft edges come out about as small as libpng's do.
  private static let compressionLevel: Int32 = 4
  /// The most bytes in one chunk of pixels. Some readers refuse chunks of several megabytes.
  private static let chunkLength = 1 << 20

  /// Returns a PNG file, with an alpha channel only if it needs one, or `nil` if there is no memory for it.
  package var png: Data? {
    let channels = isOpaque ? 3 : 4
    guard let rows = filteredRows(channels: channels), let stream = Self.compressed(rows) else { return nil }
    let size = Data(bigEndian: UInt32(width)) + Data(bigEndian: UInt32(height))
    let colorType: UInt8 = channels == 3 ? 2 : 6

    var file = Data([0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A])
    file.reserveCapacity(stream.count + stream.count / 1000 + 100)
    // Eight bits a channel, the only methods of compressing and filtering, and no interlacing.
    file.appendChunk("IHDR", size + [8, colorType, 0, 0, 0])
    for offset in stride(from: 0, to: stream.count, by: Self.chunkLength) {
      file.appendChunk("IDAT", stream.dropFirst(offset).prefix(Self.chunkLength))
    }
    file.appendChunk("IEND", Data())
    return file
  }

  private func filteredRows(channels: Int) -> Bytes? {
    let length = 1 + width * channels
    return Bytes(count: height * length) { memory in
      // Each band writes only its own rows.
      nonisolated(unsafe) let memory = memory
      forEachBand { rows in
        var filter = PNGFilter(
          width: width, channels: channels, below: rows.lowerBound > 0 ? self[row: rows.lowerBound - 1] : nil)
        for y in rows { filter.write(self[row: y], to: memory + y * length) }
      }
    }
  }

  private static func compressed(_ bytes: Bytes) -> Data? {
    guard let compressor = libdeflate_alloc_compressor(compressionLevel) else { return nil }
    defer { libdeflate_free_compressor(compressor) }
    defer { withExtendedLifetime(bytes) {} }
    let input = bytes.buffer
    return try? Data(capacity: libdeflate_zlib_compress_bound(compressor, input.count)) { output in
      libdeflate_zlib_compress(compressor, input.baseAddress, input.count, output.baseAddress, output.count)
    }
  }
}

extension Data {
  fileprivate init(bigEndian number: UInt32) {
    self = Swift.withUnsafeBytes(of: number.bigEndian) { Data($0) }
  }

  fileprivate mutating func appendChunk(_ name: String, _ contents: Data) {
    append(Data(bigEndian: UInt32(contents.count)))
    let start = endIndex
    append(contentsOf: name.utf8)
    append(contents)
    let checksum = self[start...].withUnsafeBytes { libdeflate_crc32(0, $0.baseAddress, $0.count) }
    append(Data(bigEndian: checksum))
  }
}
