extension FilePath {
  private func status(followingLinks: Bool) -> stat? {
    var status = stat()
    return (followingLinks ? stat(cString, &status) : lstat(cString, &status)) == 0 ? status : nil
  }

  package var exists: Bool { status(followingLinks: true) != nil }

  package var isFolder: Bool { status(followingLinks: true).map { $0.st_mode & S_IFMT == S_IFDIR } ?? false }

  package var isRegularFile: Bool {
    status(followingLinks: true).map { $0.st_mode & S_IFMT == S_IFREG } ?? false
  }

  package var modificationDate: Date? {
    status(followingLinks: false).map { Date(timeIntervalSince1970: TimeInterval($0.st_mtim.tv_sec)) }
  }

  package var permissions: UInt32 { (status(followingLinks: true)?.st_mode ?? 0) & 0o777 }

  package func requireExists() throws { try attempt("open \(self)") { access(cString, R_OK) } }

  /// Returns what is in this folder.
  package func children() throws -> [FilePath] { try entries().map(appending(entry:)) }

  private func entries() throws -> [[UInt8]] {
    guard let folder = opendir(cString) else { throw FileError("list \(self)") }
    defer { closedir(folder) }
    var names: [[UInt8]] = []
    while let entry = readdir(folder) {
      let name = withUnsafeBytes(of: &entry.pointee.d_name) { Array($0.prefix { $0 != 0 }) }
      if name != Array(".".utf8), name != Array("..".utf8) { names.append(name) }
    }
    return names
  }

  /// Creates a folder, which by default only the user can enter.
  package func createFolder(permissions: UInt32 = 0o700) throws {
    try attempt("create \(self)") { mkdir(cString, permissions) }
  }

  /// Copies this file or folder to a path that does not exist yet.
  ///
  /// Links inside a folder are copied as links, and its sockets, pipes and devices are left out. The copy
  /// is for the user alone, unless it keeps the original's permissions as far as the umask allows.
  package func copy(
    to destination: FilePath, keepingPermissions: Bool = false, meter: FileDescriptor.Meter = { _ in }
  ) throws {
    guard isFolder else {
      let source = try FileDescriptor(reading: self)
      try source.copy(
        to: FileDescriptor(
          creating: destination, permissions: keepingPermissions ? permissions : source.privatePermissions),
        meter: meter)
      return
    }
    guard !destination.bytes.starts(with: appending(entry: []).bytes), bytes.count > 1 else {
      throw Failure("\(self) cannot be copied into itself; open it in place")
    }
    try destination.createFolder(permissions: 0o700 | (keepingPermissions ? permissions : 0))
    for entry in try entries() {
      let child = appending(entry: entry)
      let copy = destination.appending(entry: entry)
      switch child.status(followingLinks: false).map({ $0.st_mode & S_IFMT }) {
      case S_IFLNK: try child.copyLink(to: copy)
      case S_IFDIR, S_IFREG:
        try child.copy(to: copy, keepingPermissions: keepingPermissions) { _ in try meter(0) }
      default: continue
      }
    }
  }

  private func copyLink(to destination: FilePath) throws {
    var target = [CChar](repeating: 0, count: Int(PATH_MAX) + 1)
    try attempt("read \(self)") { readlink(cString, &target, Int(PATH_MAX)) }
    try attempt("create \(destination)") { symlink(target, destination.cString) }
  }

  /// Moves this file or folder, within one file system, into a folder of our own.
  package func move(to destination: FilePath) throws {
    try attempt("move \(self)") { rename(cString, destination.cString) }
  }

  /// Deletes this file or folder, as far as it can. It never follows a link.
  package func remove() {
    if unlink(cString) == 0 { return }
    guard let status = status(followingLinks: false), status.st_mode & S_IFMT == S_IFDIR else { return }
    for child in (try? children()) ?? [] { child.remove() }
    rmdir(cString)
  }
}

extension FilePath {
  package var folder: FilePath { FilePath(url.deletingLastPathComponent()) ?? self }

  package func saveCopy(in folder: FilePath, named name: FileName) throws {
    try copy(to: folder.appending(name))
  }
}
