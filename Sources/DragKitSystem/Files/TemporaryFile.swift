import Synchronization

/// The place for one file or folder, which is deleted when the last reference goes.
package final class TemporaryFile: Sendable {
  /// Names this process in its folders. Processes in other containers may share the cache, so the
  /// name includes the namespace in which the number means something.
  private static let owner = "\(namespace)-\(getpid())-"
  private static let namespace =
    ((try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/ns/pid")) ?? "0").filter(
      \.isNumber)
  private static let housekeeping: Void = {
    removeFolders { kill($0, 0) != 0 && errno == ESRCH }
    atexit { TemporaryFile.removeFolders { $0 == getpid() } }
  }()

  package let path: FilePath
  private let folder: FilePath
  private let isKept = Atomic(false)

  /// Makes a folder in which nothing has the given name yet.
  package init(named name: FileName) throws {
    Self.housekeeping
    folder = try CacheFolder.loads.makeSubfolder(prefix: Self.owner)
    path = folder.appending(name)
  }

  deinit { if !isKept.load(ordering: .relaxed) { folder.remove() } }

  /// Puts off the deletion until the process exits, and returns where the file is.
  package func keepUntilExit() -> URL {
    isKept.store(true, ordering: .relaxed)
    return path.url
  }

  private static func removeFolders(whereOwner isGone: (pid_t) -> Bool) {
    for folder in (try? CacheFolder.loads.path().children()) ?? [] {
      let parts = folder.name.split(separator: "-")
      if parts.count > 2, parts[0] == namespace, let pid = pid_t(parts[1]), isGone(pid) { folder.remove() }
    }
  }
}
