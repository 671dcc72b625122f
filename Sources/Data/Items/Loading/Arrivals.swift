/// Which of a drop's items its loads have given the destination, and whether they gave all of each.
package struct Arrivals: Sendable {
  private var verdicts: [Bool?] = []

  /// Returns whether any load has given all of an item, or `nil` if none has given anything of it.
  package func isWhole(itemAt index: Int) -> Bool? { index < verdicts.count ? verdicts[index] : nil }

  mutating func note(itemAt index: Int, isWhole: Bool) {
    while verdicts.count <= index { verdicts.append(nil) }
    verdicts[index] = isWhole || verdicts[index] == true
  }
}
