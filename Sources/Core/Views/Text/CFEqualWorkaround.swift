import Foundation

/// The first stored property of each class whose instances are the values of text attributes.
///
/// `NSMutableAttributedString` compares values with `CFEqual`, which on Linux reads bits 8 to 17 of any object's
/// first stored word as its Core Foundation type. It calls `isEqual` unless they are all zero, and then it halts.
package struct CFEqualWorkaround {
  /// An app's own classes have no such bits. This attribute keeps their runs from being compared, by changing a count.
  package static let padding = NSAttributedString.Key("DragKitPadding")

  private let bits: UInt64 = 1 << 8

  package init() {}
}
