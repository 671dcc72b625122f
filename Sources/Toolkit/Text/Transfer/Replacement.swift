/// The text that a paste or a drop will take the place of, when it has loaded.
@MainActor
struct Replacement {
  private let original: Range<Int>
  private let units: [UInt16]

  init(of range: Range<Int>, in document: TextDocument) {
    original = range
    units = document.units(in: range)
  }

  /// Returns the range to replace. It stays where it began, as in UIKit, but is empty if other text has come there.
  func range(in document: TextDocument) -> Range<Int> {
    let range = document.clamped(original)
    return units.starts(with: document.units(in: range)) ? range : range.prefix(0)
  }
}
