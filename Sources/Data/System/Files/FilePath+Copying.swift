import Foundation

extension FilePath {
  /// Copies this file or folder to a path that does not exist yet, leaving holes as holes.
  ///
  /// Links inside a folder are copied as links, and its sockets, pipes and devices are left out. The copy
  /// is new and for the user alone, unless it keeps the original's permissions and dates.
  ///
  /// - Returns: How many files, folders and links were made.
  @discardableResult
  package func copy(
    to destination: FilePath, keepingAttributes: Bool = false, meter: FileDescriptor.Meter = { _ in }
  ) throws -> Int {
    try withoutActuallyEscaping(meter) { meter in
      let copy = TreeCopy(
        source: self, destination: destination, keepsAttributes: keepingAttributes, meter: meter)
      return try copy.run()
    }
  }
}

/// One copy of a file, or of a folder and all that is in it.
private struct TreeCopy {
  let source: FilePath
  let destination: FilePath
  let keepsAttributes: Bool
  let meter: FileDescriptor.Meter

  private var intoItself: Failure { Failure("\(source) cannot be copied into itself; open it in place") }

  func run() throws -> Int {
    guard source.isFolder else {
      try copyFile(source, to: destination, meter: meter)
      return 1
    }
    guard !destination.folder.isWithin(source) else { throw intoItself }
    return try copyFolder(source, to: destination)
  }

  private func copyFile(_ file: FilePath, to copy: FilePath, meter: FileDescriptor.Meter) throws {
    let reading = try FileDescriptor(opening: file)
    let status = try reading.status()
    try reading.requireRegularFile(status)
    let writing = try FileDescriptor(creating: copy, permissions: status.privatePermissions)
    try reading.copyKeepingHoles(to: writing, status: status, meter: meter)
    if keepsAttributes { status.giveAttributes(to: writing) }
  }

  private func copyFolder(_ folder: FilePath, to copy: FilePath) throws -> Int {
    // A bind mount can put the destination inside the source without showing in its ancestors.
    guard !folder.isSame(as: destination) else { throw intoItself }
    try meter(0)
    try copy.createFolder()
    var count = 1
    for entry in try folder.entries() {
      let child = folder.appending(entry: entry.name)
      let childCopy = copy.appending(entry: entry.name)
      switch entry.kind {
      case S_IFLNK: try copyLink(child, to: childCopy)
      case S_IFDIR: count += try copyFolder(child, to: childCopy) - 1
      case S_IFREG: try copyFile(child, to: childCopy) { _ in try meter(0) }
      default:
        warn(child.leftOutOfCopy)
        continue
      }
      count += 1
    }
    // These come last: filling a folder changes its date, and needs leave to write in it.
    if keepsAttributes, let status = folder.status(followingLinks: true) {
      chmod(copy.cString, status.st_mode & 0o777)
      copy.takeDates(from: status)
    }
    return count
  }

  private func copyLink(_ link: FilePath, to copy: FilePath) throws {
    var target = [CChar](repeating: 0, count: Int(PATH_MAX) + 1)
    try attempt("read \(link)") { readlink(link.cString, &target, Int(PATH_MAX)) }
    try attempt("create \(copy)") { symlink(target, copy.cString) }
    guard keepsAttributes, let status = link.status(followingLinks: false) else { return }
    copy.takeDates(from: status)
  }
}

extension FilePath {
  /// What is said of an entry in a folder that has no contents to copy.
  var leftOutOfCopy: String { "\(self) is a pipe, a socket or a device, and is left out of the copy" }

  /// Returns whether two paths lead to one file, however they are spelled.
  fileprivate func isSame(as other: FilePath) -> Bool {
    guard let ours = status(followingLinks: true), let theirs = other.status(followingLinks: true) else {
      return false
    }
    return ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino
  }

  /// Returns whether this folder is another, or lies somewhere inside it.
  fileprivate func isWithin(_ folder: FilePath) -> Bool {
    if isSame(as: folder) { return true }
    let above = appending(entry: "..".utf8)
    return above.exists && !above.isSame(as: self) && above.isWithin(folder)
  }

  fileprivate func takeDates(from status: stat) {
    utimensat(AT_FDCWD, cString, [status.st_atim, status.st_mtim], AT_SYMLINK_NOFOLLOW)
  }
}
