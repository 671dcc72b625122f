extension FixedWidthInteger {
  /// Converts a number without ever trapping: it rounds toward zero, stops at the type's limits, and takes
  /// NaN as zero.
  ///
  ///     Int32(saturating: 2.9)  // 2
  ///     UInt16(saturating: CGFloat.infinity)  // 65535
  package init(saturating value: some BinaryFloatingPoint) {
    if value.isNaN {
      self = 0
    } else {
      self = Self(exactly: value.rounded(.towardZero)) ?? (value < 0 ? .min : .max)
    }
  }
}
