import Foundation

extension FilePath {
  package func status(followingLinks: Bool) -> stat? {
    var status = stat()
    return (followingLinks ? stat(cString, &status) : lstat(cString, &status)) == 0 ? status : nil
  }

  /// Returns what is at the path, such as `S_IFDIR`, or `nil` if nothing is.
  func kind(followingLinks: Bool) -> mode_t? {
    status(followingLinks: followingLinks).map { $0.st_mode & S_IFMT }
  }

  package var exists: Bool { status(followingLinks: true) != nil }

  package var isFolder: Bool { kind(followingLinks: true) == S_IFDIR }

  package var isRegularFile: Bool { kind(followingLinks: true) == S_IFREG }

  package var isLink: Bool { kind(followingLinks: false) == S_IFLNK }

  /// The path with every link followed, or `nil` if it leads nowhere.
  package var resolved: FilePath? {
    guard let real = realpath(cString, nil) else { return nil }
    defer { free(real) }
    return FilePath(bytes: UnsafeRawBufferPointer(start: real, count: strlen(real)))
  }

  /// Whether the disk that this is on has no room to speak of.
  package var isOnFullDisk: Bool {
    var disk = statvfs()
    return statvfs(cString, &disk) == 0 && disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < 1 << 20
  }

  package var modificationDate: Date? {
    status(followingLinks: false).map { Date(timeIntervalSince1970: TimeInterval($0.st_mtim.tv_sec)) }
  }

  package var permissions: UInt32 { (status(followingLinks: true)?.st_mode ?? 0) & 0o777 }

  package func requireExists() throws { try attempt("open \(self)") { access(cString, R_OK) } }

  /// Returns what is in this folder.
  package func children() throws -> [FilePath] { try entries().map(appending(entry:)) }

  func entries() throws -> [[UInt8]] {
    guard let folder = opendir(cString) else { throw FileError("list \(self)") }
    defer { closedir(folder) }
    var names: [[UInt8]] = []
    while let entry = readdir(folder) {
      let name = withUnsafeBytes(of: &entry.pointee.d_name) { Array($0.prefix { $0 != 0 }) }
      if name != Array(".".utf8), name != Array("..".utf8) { names.append(name) }
    }
    return names
  }

  /// Creates a folder that only the user can enter.
  package func createFolder() throws { try attempt("create \(self)") { mkdir(cString, 0o700) } }

  /// Moves this file or folder, within one file system, into a folder of our own.
  package func move(to destination: FilePath) throws {
    try attempt("move \(self)") { rename(cString, destination.cString) }
  }

  package func removeIfEmpty() { rmdir(cString) }

  /// Deletes this file or folder, as far as it can. It never follows a link.
  package func remove() {
    if unlink(cString) == 0 { return }
    guard kind(followingLinks: false) == S_IFDIR else { return }
    // The copy of a read-only folder is read-only too.
    chmod(cString, 0o700)
    for child in (try? children()) ?? [] { child.remove() }
    rmdir(cString)
  }
}
