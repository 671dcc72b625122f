extension Sequence where Element: Hashable {
  /// Returns the elements in order, keeping the first of any that are equal.
  package func uniqued() -> [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
