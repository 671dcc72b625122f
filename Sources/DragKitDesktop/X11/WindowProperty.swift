internal import DragKitCX11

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
    defer { if let bytes { XFree(bytes) } }
    guard status == Success, remaining == 0 else {
      throw Failure("the X server would not hand over the data")
    }
    self.type = type
    guard format == 32 else {
      data = bytes.map { Data(bytes: $0, count: Int(count) * Int(format) / 8) } ?? Data()
      return
    }
    // Xlib widens 32-bit items to C's `long`.
    let words = UnsafeRawBufferPointer(start: bytes, count: Int(count) * MemoryLayout<UInt>.size).bindMemory(
      to: UInt.self)
    data = words.map(UInt32.init(truncatingIfNeeded:)).withUnsafeBytes { Data($0) }
  }
}
