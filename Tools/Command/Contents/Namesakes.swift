import DragKitSystem

/// Tells apart the files of a list that have the same name.
struct Namesakes {
  private static let slash = UInt8(ascii: "/")

  /// What is known of the files that have one name.
  private struct Group {
    /// The components from the root that they all have in common.
    var shared: [ArraySlice<UInt8>]
    /// How many of the list's first entries have been looked at.
    var checkedCount = 0
  }

  private var groups: [ArraySlice<UInt8>: Group] = [:]

  /// Returns the folders of a path from the first that one of its namesakes is not in, as `docs/api`.
  ///
  /// Answers are remembered, so make a new value when the entries change other than by growing at the end.
  mutating func folders(telling path: FilePath, from entries: [Entry]) -> String? {
    let parts = path.bytes.split(separator: Self.slash)
    guard let name = parts.last else { return nil }
    var group = groups[name] ?? Group(shared: parts)
    for other in entries.dropFirst(group.checkedCount).compactMap({ $0.path(ifNamed: name) }) {
      group.shared = zip(group.shared, other.bytes.split(separator: Self.slash)).prefix(while: ==).map(\.0)
    }
    group.checkedCount = entries.count
    groups[name] = group
    let depth = group.shared.count
    let folders = parts.dropLast().dropFirst(depth).map { String(decoding: $0, as: UTF8.self) }
    return folders.isEmpty ? nil : (depth == 0 ? "/" : "") + folders.joined(separator: "/")
  }
}
