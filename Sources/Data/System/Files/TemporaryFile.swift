import Foundation
import Synchronization

/// The place for one file or folder, which is deleted when the last reference goes.
package final class TemporaryFile: Sendable {
  /// Names this process's inventory. Processes in other containers may share the cache, so the
  /// name includes the namespace in which the number means something.
  private static let owner = "\(namespace)-\(getpid())"
  private static let namespace =
    ((try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/ns/pid")) ?? "0").filter(
      \.isNumber)
  /// How many there are. The inventory goes with the last, so that it does not grow for ever.
  private static let count = Mutex(0)
  private static let housekeeping: Void = {
    // This process has made nothing yet, so an inventory with its number is an earlier one's.
    removeFiles { $0 == getpid() || (kill($0, 0) != 0 && errno == ESRCH) }
    atexit { TemporaryFile.removeFiles { $0 == getpid() } }
  }()

  package let path: FilePath
  private let inventory: Inventory
  private let isKept = Atomic(false)

  /// Makes a folder in which nothing has the given name yet.
  package init(named name: FileName) throws {
    Self.housekeeping
    path = try CacheFolder.loads.makeSubfolder().appending(name)
    inventory = Inventory(named: Self.owner, in: path.folder.folder)
    try Self.count.withLock { count in
      count += 1
      try inventory.add(scratch: path)
    }
  }

  deinit {
    guard !isKept.load(ordering: .relaxed) else { return }
    path.remove()
    path.folder.removeIfEmpty()
    Self.count.withLock { count in
      count -= 1
      if count == 0 { inventory.discard() }
    }
  }

  /// Puts off the deletion until the process exits, and returns where the file is. It stays if it has been changed.
  package func keepUntilExit() -> URL {
    try? inventory.add(finished: [path])
    isKept.store(true, ordering: .relaxed)
    return path.url
  }

  private static func removeFiles(whereOwner isGone: (pid_t) -> Bool) {
    guard let cache = try? CacheFolder.loads.path() else { return }
    for inventory in Inventory.all(in: cache) {
      let parts = inventory.name.split(separator: "-")
      guard parts.count == 2, parts[0] == namespace, let pid = pid_t(parts[1]), isGone(pid) else { continue }
      inventory.removeWithItems()
    }
  }
}
