/// A range of a document that keeps up with the edits ahead of it. One inside it leaves it as it is.
@MainActor
final class FollowedRange {
  private(set) var range: Range<Int>

  fileprivate init(_ range: Range<Int>) { self.range = range }

  fileprivate func follow(_ replaced: Range<Int>, replacedBy length: Int) {
    if replaced.upperBound <= range.lowerBound { range = range.shifted(by: length - replaced.count) }
  }
}

/// A document's followed ranges, each for as long as something else keeps it.
@MainActor
struct FollowedRanges {
  private struct Entry {
    weak var followed: FollowedRange?
  }

  private var entries: [Entry] = []

  mutating func add(_ range: Range<Int>) -> FollowedRange {
    let followed = FollowedRange(range)
    entries.append(Entry(followed: followed))
    return followed
  }

  mutating func follow(_ replaced: Range<Int>, replacedBy length: Int) {
    entries.removeAll { $0.followed == nil }
    for entry in entries { entry.followed?.follow(replaced, replacedBy: length) }
  }
}
