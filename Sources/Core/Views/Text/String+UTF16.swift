extension String {
  /// Decodes UTF-16. The standard library is three times as fast with a buffer as with an array or a slice.
  package init(utf16 units: ArraySlice<UInt16>) {
    self = units.withUnsafeBufferPointer { String(decoding: $0, as: UTF16.self) }
  }
}
