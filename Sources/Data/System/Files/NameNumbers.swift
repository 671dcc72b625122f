import Synchronization

/// The numbers that one drop has given its names, so that a thousand files of one name do not each try them all.
package final class NameNumbers: Sendable {
  private let counts = Mutex<[FileName: Int]>([:])

  package init() {}

  /// Returns the name itself at the first call, and after that the name with the next number.
  func next(for name: FileName) -> FileName {
    let number = counts.withLock { counts in
      counts[name, default: 0] += 1
      return counts[name, default: 0]
    }
    return number == 1 ? name : name.numbered(number)
  }
}
