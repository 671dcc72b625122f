/// The numbers that one drop has given its names, so that a thousand files of one name do not each try them all.
struct NameNumbers {
  private var counts: [FileName: Int] = [:]

  /// Returns the name itself at the first call, and after that the name with the next number.
  mutating func next(for name: FileName) -> FileName {
    let number = (counts[name] ?? 0) + 1
    counts[name] = number
    return number == 1 ? name : name.numbered(number)
  }
}
