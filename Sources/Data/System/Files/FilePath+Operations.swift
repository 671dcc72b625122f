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
  package func children() throws -> [FilePath] { try entries().map { appending(entry: $0.name) } }

  /// Returns the name and kind of each thing in this folder. A link is not followed.
  func entries() throws -> [(name: [UInt8], kind: mode_t?)] {
    guard let folder = opendir(cString) else { throw FileError("list \(self)") }
    defer { closedir(folder) }
    var found: [(inode: ino_t, name: [UInt8], kind: mode_t?)] = []
    while true {
      // Only `errno` tells a failure from the end, and a folder that is listed in part would be copied in part.
      errno = 0
      guard let entry = readdir(folder) else { break }
      let name = withUnsafeBytes(of: &entry.pointee.d_name) { Array($0.prefix { $0 != 0 }) }
      if name.elementsEqual(".".utf8) || name.elementsEqual("..".utf8) { continue }
      // This is `DTTOIF`. Some file systems list no kinds.
      let listed = mode_t(entry.pointee.d_type) << 12
      let kind = listed == 0 ? appending(entry: name).kind(followingLinks: false) : listed
      found.append((entry.pointee.d_ino, name, kind))
    }
    let code = errno
    guard code == 0 else { throw FileError("list \(self)", code: code) }
    // That is about their order on the disk, which a listing's own order is not.
    return found.sorted { $0.inode < $1.inode }.map { ($0.name, $0.kind) }
  }

  /// Waits until this file or folder, and its name, are on its disk, which may be one that the user pulls out.
  package func flush() throws {
    let kind = kind(followingLinks: true)
    if kind == S_IFDIR { try flushTree() }
    if kind == S_IFREG { try FileDescriptor(opening: self).flush() }
    try SavingFolder(folder).flushList()
  }

  /// Waits until this folder, and all that is in it, is on its disk.
  func flushTree() throws {
    for entry in try entries() {
      let child = appending(entry: entry.name)
      if entry.kind == S_IFDIR { try child.flushTree() }
      if entry.kind == S_IFREG { try FileDescriptor(opening: child).flush() }
    }
    try FileDescriptor(opening: self).flush()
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
