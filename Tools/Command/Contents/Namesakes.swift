import DragKitSystem

/// Tells apart the files of a list that have the same name.
struct Namesakes {
  private static let slash = UInt8(ascii: "/")

  /// For each name that has been asked about, how many folders from the root all its files have in common.
  private var sharedDepths: [ArraySlice<UInt8>: Int] = [:]

  /// Returns the folders of a path from the first that one of its namesakes is not in, as `docs/api`.
  ///
  /// Answers are remembered, so make a new value when the entries change.
  mutating func folders(telling path: FilePath, from entries: [Entry]) -> String? {
    let parts = path.bytes.split(separator: Self.slash)
    guard let name = parts.last else { return nil }
    let depth = sharedDepths[name] ?? Self.sharedDepth(of: parts, among: entries)
    sharedDepths[name] = depth
    let folders = parts.dropLast().dropFirst(depth).map { String(decoding: $0, as: UTF8.self) }
    return folders.isEmpty ? nil : (depth == 0 ? "/" : "") + folders.joined(separator: "/")
  }

  private static func sharedDepth(of parts: [ArraySlice<UInt8>], among entries: [Entry]) -> Int {
    let name = parts.last ?? []
    return entries.lazy.compactMap { $0.path(ifNamed: name) }.reduce(parts.count) { depth, other in
      min(depth, zip(parts, other.bytes.split(separator: slash)).prefix(while: ==).count)
    }
  }
}
