import Foundation

// SwiftUI adds these for `onMove` and `onDelete`. Other toolkits may add them too, and theirs then win.
extension RangeReplaceableCollection where Self: MutableCollection {
  /// Moves the elements at some offsets to just before the one at `destination`, all counted before the move.
  ///
  /// - Complexity: O(*n*)
  @_disfavoredOverload
  public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
    let moving = enumerated().filter { source.contains($0.offset) }.map(\.element)
    remove(atOffsets: source)
    let offset = destination - source.count(in: 0..<destination)
    insert(contentsOf: moving, at: index(startIndex, offsetBy: offset))
  }

  /// Removes the elements at some offsets.
  ///
  /// - Complexity: O(*n*)
  @_disfavoredOverload
  public mutating func remove(atOffsets offsets: IndexSet) {
    self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
  }
}
