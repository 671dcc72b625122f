import DragKitSystem

/// Tells apart the files of a list that have the same name.
struct Namesakes {
  private static let slash = UInt8(ascii: "/")

  /// What is known of the files that have one name.
  private struct Group {
    /// How many folders from the root they all have in common.
    var sharedDepth = Int.max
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
    let known = groups[name] ?? Group()
    let depth = min(
      known.sharedDepth, Self.sharedDepth(of: parts, among: entries.dropFirst(known.checkedCount)))
    groups[name] = Group(sharedDepth: depth, checkedCount: entries.count)
    let folders = parts.dropLast().dropFirst(depth).map { String(decoding: $0, as: UTF8.self) }
    return folders.isEmpty ? nil : (depth == 0 ? "/" : "") + folders.joined(separator: "/")
  }

  private static func sharedDepth(of parts: [ArraySlice<UInt8>], among entries: ArraySlice<Entry>) -> Int {
    let name = parts.last ?? []
    return entries.lazy.compactMap { $0.path(ifNamed: name) }.reduce(parts.count) { depth, other in
      min(depth, zip(parts, other.bytes.split(separator: slash)).prefix(while: ==).count)
    }
  }
}
