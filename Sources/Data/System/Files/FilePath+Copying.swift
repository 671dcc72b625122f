import Foundation

extension FilePath {
  /// Copies this file or folder to a path that does not exist yet, leaving holes as holes.
  ///
  /// Links inside a folder are copied as links, and its sockets, pipes and devices are left out. The copy
  /// is new and for the user alone, unless it keeps the original's permissions and dates.
  package func copy(
    to destination: FilePath, keepingAttributes: Bool = false, meter: FileDescriptor.Meter = { _ in }
  ) throws {
    try withoutActuallyEscaping(meter) { meter in
      let copy = TreeCopy(
        source: self, destination: destination, keepsAttributes: keepingAttributes, meter: meter)
      try copy.run()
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

  func run() throws {
    guard source.isFolder else { return try copyFile(source, to: destination, meter: meter) }
    guard !destination.folder.isWithin(source) else { throw intoItself }
    try copyFolder(source, to: destination)
  }

  private func copyFile(_ file: FilePath, to copy: FilePath, meter: FileDescriptor.Meter) throws {
    let reading = try FileDescriptor(reading: file)
    let writing = try FileDescriptor(creating: copy, permissions: reading.privatePermissions)
    try reading.copyKeepingHoles(to: writing, meter: meter)
    if keepsAttributes { try writing.takeAttributes(of: reading) }
  }

  private func copyFolder(_ folder: FilePath, to copy: FilePath) throws {
    // A bind mount can put the destination inside the source without showing in its ancestors.
    guard !folder.isSame(as: destination) else { throw intoItself }
    try copy.createFolder()
    for entry in try folder.entries() {
      let child = folder.appending(entry: entry)
      let childCopy = copy.appending(entry: entry)
      switch child.kind(followingLinks: false) {
      case S_IFLNK: try copyLink(child, to: childCopy)
      case S_IFDIR: try copyFolder(child, to: childCopy)
      case S_IFREG: try copyFile(child, to: childCopy) { _ in try meter(0) }
      default: continue
      }
    }
    // These come last: filling a folder changes its date, and needs leave to write in it.
    guard keepsAttributes, let status = folder.status(followingLinks: true) else { return }
    chmod(copy.cString, status.st_mode & 0o777)
    copy.takeDates(from: status)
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
