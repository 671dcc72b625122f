import Foundation

/// A hidden file in a cache folder that lists what one process put there. Nothing that no inventory lists is ever deleted.
package struct Inventory: Sendable {
  private static let filenameExtension = "inventory"

  /// One line of the file, about an item in one of the cache folder's subfolders.
  private struct Entry: Codable {
    let path: Data
    /// How the item was left, if a later change makes it the user's.
    let state: State?
  }

  private struct State: Codable {
    let inode: UInt64
    private(set) var size = 0
    private(set) var lastChange = -Double.greatestFiniteMagnitude

    init?(of item: FilePath) {
      guard let status = item.status(followingLinks: false) else { return nil }
      inode = UInt64(status.st_ino)
      size = status.st_mode & S_IFMT == S_IFDIR ? 1 : status.st_size
      lastChange = Double(status.st_mtim.tv_sec) + Double(status.st_mtim.tv_nsec) / 1e9
      guard status.st_mode & S_IFMT == S_IFDIR else { return }
      for child in ((try? item.children()) ?? []).compactMap(State.init) {
        size += child.size
        lastChange = max(lastChange, child.lastChange)
      }
    }

    func isUnchanged(since earlier: State) -> Bool {
      inode == earlier.inode && size == earlier.size && lastChange <= earlier.lastChange
    }
  }

  package let name: String
  private let cache: FilePath

  package init(named name: String, in cache: FilePath) {
    self.name = name
    self.cache = cache
  }

  package static func all(in cache: FilePath) -> [Inventory] {
    let names = ((try? cache.children()) ?? []).map(FileName.init(of:))
    return names.filter { $0.filenameExtension == filenameExtension && $0.stem.hasPrefix(".") }.map {
      Inventory(named: String($0.stem.dropFirst()), in: cache)
    }
  }

  /// Lists an item that is yet to be made, and is ours whatever it then holds.
  package func add(scratch item: FilePath) throws { try append([Entry(path: Data(item.bytes), state: nil)]) }

  /// Lists finished items, each of which is ours only for as long as nobody changes it.
  package func add(finished items: [FilePath]) throws {
    try append(items.compactMap { item in State(of: item).map { Entry(path: Data(item.bytes), state: $0) } })
  }

  /// Deletes the items that are still ours, each subfolder that this leaves empty, and the inventory.
  package func removeWithItems() {
    let lines = (try? Data(contentsOf: file.url))?.split(separator: UInt8(ascii: "\n")) ?? []
    let entries = lines.compactMap { try? JSONDecoder().decode(Entry.self, from: $0) }
    let latest = Dictionary(entries.map { ($0.path, $0) }) { _, later in later }
    for entry in latest.values { remove(entry) }
    if !entries.isEmpty { discard() }
  }

  /// Deletes the inventory alone.
  func discard() { unlink(file.cString) }

  private var file: FilePath { cache.appending(FileName(".\(name).\(Self.filenameExtension)")) }

  private func append(_ entries: [Entry]) throws {
    guard !entries.isEmpty else { return }
    let number = try attempt("write \(file)") {
      open(file.cString, O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0o600)
    }
    let inventory = FileDescriptor(owning: number, name: file.description)
    try inventory.write(Data(entries.map { try JSONEncoder().encode($0) + [UInt8(ascii: "\n")] }.joined()))
  }

  private func remove(_ entry: Entry) {
    guard let listed = FilePath(bytes: entry.path) else { return }
    // Only the two names are believed, so that nothing outside this cache folder can be reached.
    let folder = cache.appending(FileName(of: listed.folder))
    let item = folder.appending(FileName(of: listed))
    guard folder.kind(followingLinks: false) == S_IFDIR else { return }
    if entry.state.map({ State(of: item)?.isUnchanged(since: $0) == true }) ?? true { item.remove() }
    folder.removeIfEmpty()
  }
}
