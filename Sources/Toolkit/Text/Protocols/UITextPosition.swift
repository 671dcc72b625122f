import Foundation

/// A place in a control's text. Get one from the control, and turn it into an offset with `offset(from:to:)`.
@preconcurrency @MainActor
public final class UITextPosition: NSObject {
  nonisolated let offset: Int

  init(_ offset: Int) { self.offset = offset }

  nonisolated public override func isEqual(_ object: Any?) -> Bool {
    (object as? UITextPosition)?.offset == offset
  }
  nonisolated public override var hash: Int { offset }
}

/// A stretch of a control's text. It does not follow later edits.
@preconcurrency @MainActor
public final class UITextRange: NSObject {
  nonisolated let offsets: Range<Int>

  init(_ offsets: Range<Int>) { self.offsets = offsets }

  /// Where the stretch begins.
  public var start: UITextPosition { UITextPosition(offsets.lowerBound) }
  /// Where it ends.
  public var end: UITextPosition { UITextPosition(offsets.upperBound) }
  /// Whether it holds no text.
  public var isEmpty: Bool { offsets.isEmpty }

  nonisolated public override func isEqual(_ object: Any?) -> Bool {
    (object as? UITextRange)?.offsets == offsets
  }
  nonisolated public override var hash: Int { offsets.hashValue }
}

extension Range<Int> {
  /// Takes any `NSRange`, even one that is negative or not found.
  init(lenient range: NSRange) {
    let start = Swift.max(range.location, 0)
    self = start..<start + Swift.min(Swift.max(range.length, 0), .max - start)
  }
}
