internal import DragKitCX11
import DragKitSystem
import Foundation

/// The value of a property of an X11 window.
struct WindowProperty {
  /// Is 0 if the window has no such property.
  let type: Atom
  let data: Data

  /// The data as 32-bit numbers, such as atoms.
  var numbers: [UInt] {
    data.withUnsafeBytes { bytes in
      stride(from: 0, to: bytes.count - 3, by: 4).map {
        UInt(bytes.loadUnaligned(fromByteOffset: $0, as: UInt32.self))
      }
    }
  }

  init(_ property: Atom, of window: Window, on connection: OpaquePointer?, deleting: Bool) throws {
    var type: Atom = 0
    var format: Int32 = 0
    var count: UInt = 0
    var remaining: UInt = 0
    var bytes: UnsafeMutablePointer<UInt8>?
    let status = XGetWindowProperty(
      connection, window, property, 0, 0x1FFF_FFFF, deleting ? 1 : 0, Atom(AnyPropertyType), &type, &format,
      &count, &remaining, &bytes)
    // Xlib widens 32-bit items to C's `long`.
    let itemSize = format == 32 ? MemoryLayout<UInt>.size : Int(format) / 8
    let items =
      bytes.map {
        Data(bytesNoCopy: $0, count: Int(count) * itemSize, deallocator: .custom { start, _ in XFree(start) })
      } ?? Data()
    guard status == Success, remaining == 0 else {
      throw Failure("the X server would not hand over the data")
    }
    self.type = type
    guard format == 32 else {
      data = items
      return
    }
    let words = items.withUnsafeBytes { bytes in
      (0..<Int(count)).map {
        UInt32(truncatingIfNeeded: bytes.loadUnaligned(fromByteOffset: $0 * itemSize, as: UInt.self))
      }
    }
    data = words.withUnsafeBytes { Data($0) }
  }
}
