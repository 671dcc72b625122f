import Foundation

/// Settles the numeric part of the C library's locale, which GTK takes from the user as it starts.
enum NumericLocale {
  /// Has the whole process write a decimal point, as code from iOS expects of `String(format:)`.
  static func useDecimalPoint() { setlocale(LC_NUMERIC, "C") }

  /// Leaves a GTK app its locale, unless that would cost it its `UserDefaults`.
  ///
  /// `DragKitCPropertyLists` keeps a comma out of them, for as long as Foundation's calls can be intercepted.
  static func keepIfSafe() {
    let hasPoint = localeconv().pointee.decimal_point.pointee == UInt8(ascii: ".")
    if !hasPoint, !fractionsSurvivePropertyLists { useDecimalPoint() }
  }

  private static var fractionsSurvivePropertyLists: Bool {
    let data = try? PropertyListSerialization.data(fromPropertyList: [0.5], format: .xml, options: 0)
    return data.flatMap { try? PropertyListSerialization.propertyList(from: $0, format: nil) } != nil
  }
}
