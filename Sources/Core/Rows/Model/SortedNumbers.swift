import DragKitSystem

extension [Int] {
  /// Returns how many of these sorted numbers are below `limit`.
  package func count(below limit: Int) -> Int { indices.firstNumber { self[$0] >= limit } }

  /// Returns whether a number is among these sorted ones.
  func sortedContains(_ number: Int) -> Bool { dropFirst(count(below: number)).first == number }

  /// Returns the number, counting from zero, that has `rank` others below it which are not among these sorted ones.
  package func skipping(toRank rank: Int) -> Int { rank + indices.firstNumber { self[$0] - $0 > rank } }
}
