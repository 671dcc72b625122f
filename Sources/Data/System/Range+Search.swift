extension Range<Int> {
  /// Returns the first number for which `isPast` holds, given that it holds for all after that one.
  package func firstNumber(where isPast: (Int) -> Bool) -> Int {
    var low = lowerBound
    var high = upperBound
    while low < high {
      let middle = (low + high) / 2
      if isPast(middle) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
