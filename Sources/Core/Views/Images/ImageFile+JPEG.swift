import DragKitItems
import Foundation

extension ImageFile {
  typealias Segment = (marker: Int, offset: Int, end: Int)

  /// The segments of a JPEG file that come before its pixels.
  var jpegSegments: some Sequence<Segment> {
    sequence(state: 2) { next in
      let offset = next
      guard number(at: offset, size: 1) == 0xFF, let marker = number(at: offset + 1, size: 1), marker != 0xDA
      else { return nil }
      let isPadding = marker == 0xFF
      next += isPadding ? 1 : 2 + (number(at: offset + 2, size: 2) ?? data.count)
      return (marker, offset, next)
    }
  }

  var jpegHeadersEnd: Int { jpegSegments.reduce(2) { $1.end } }

  var jpegSize: PixelSize? {
    guard let jpegFrame, let turned = size(at: jpegFrame.offset + 5, side: 2) else { return nil }
    return (width: turned.height, height: turned.width)
  }

  /// Whether this is a JPEG file with sound headers, in grey or in three colours. One for printing has four.
  var isCommonJPEG: Bool {
    guard type == .jpeg, let jpegFrame, let jpegSize, jpegSize.width > 0, jpegSize.height > 0 else {
      return false
    }
    let hasScanNext = number(at: jpegHeadersEnd, size: 2) == 0xFFDA
    return hasScanNext && [1, 3].contains(number(at: jpegFrame.offset + 9, size: 1))
  }

  /// Where the TIFF structure of a JPEG file's EXIF begins.
  var jpegExifStart: Int? { contents(ofSegments: 0xE1, named: "Exif\0").first.map { $0.lowerBound + 1 } }

  /// The ICC profile of a JPEG file. It may be in pieces, each after its number and their count.
  var jpegProfile: Data? {
    let pieces = contents(ofSegments: 0xE2, named: "ICC_PROFILE\0").map {
      data.dropFirst($0.lowerBound).prefix($0.count)
    }
    guard !pieces.isEmpty else { return nil }
    return pieces.sorted { $0.first ?? 0 < $1.first ?? 0 }.reduce(into: Data()) { $0 += $1.dropFirst(2) }
  }

  /// The markers from C0 to CF begin a frame, apart from three that begin tables.
  private var jpegFrame: Segment? {
    jpegSegments.first { (0xC0...0xCF).contains($0.marker) && ![0xC4, 0xC8, 0xCC].contains($0.marker) }
  }

  /// Returns where the rest is of each of an application's segments that begins with a name.
  private func contents(ofSegments marker: Int, named name: String) -> [Range<Int>] {
    jpegSegments.filter { $0.marker == marker && has(name, at: $0.offset + 4) }.map {
      ($0.offset..<$0.end).dropFirst(4 + name.utf8.count)
    }
  }
}
