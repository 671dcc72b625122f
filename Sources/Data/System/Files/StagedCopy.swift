internal import DragKitCGIO
import Foundation

/// Puts one copy in a folder, whole or not at all, and never in another's place.
///
/// A file has no name until it is whole, so that not even a kill leaves part of it. A folder, or a file on a
/// system that cannot do that, is made under a hidden name, which is deleted on failure.
package struct StagedCopy {
  /// The hidden name.
  private let path: FilePath
  private let folder: FilePath

  package init(in folder: FilePath) {
    self.folder = folder
    path = folder.appending(FileName(".dragkit-\(UUID().uuidString.lowercased())"))
  }

  /// Throws unless something can be made in the folder, of which its permissions do not tell the whole story.
  package func requireRoom() throws {
    try attempt("save in \(folder)") { mkdir(path.cString, 0o700) }
    path.remove()
  }

  /// Copies a file or folder, and returns its new path: the name, or that with the lowest free number.
  ///
  /// - Parameter isOriginal: Whether the file is the user's own, whose permissions and dates the copy keeps.
  @discardableResult
  package func save(
    _ original: FilePath, as name: FileName, isOriginal: Bool, numbers: NameNumbers,
    meter: FileDescriptor.Meter = { _ in }
  ) throws -> FilePath {
    defer { path.remove() }
    guard !original.isFolder else {
      try original.copy(to: path, keepingAttributes: true, meter: meter)
      return try publish(as: name, numbers: numbers, by: rename)
    }

    let source = try FileDescriptor(reading: original)
    // A load's own copy is private, which the saved file should not be.
    let usual: UInt32 = original.permissions & S_IXUSR == 0 ? 0o666 : 0o777
    let permissions = isOriginal ? original.permissions : usual
    let unnamed = dragkit_open_unnamed_file(folder.cString, Int32(permissions))
    let file =
      try unnamed < 0
      ? FileDescriptor(creating: path, permissions: permissions)
      : FileDescriptor(owning: unnamed, name: folder.appending(name).description)
    try source.copyKeepingHoles(to: file, meter: meter)
    if isOriginal { try file.takeAttributes(of: source) }
    try attempt("write \(folder.appending(name))") { fdatasync(file.number) }
    return try publish(as: name, numbers: numbers) {
      unnamed < 0
        ? rename(to: $0)
        : linkat(AT_FDCWD, "/proc/self/fd/\(file.number)", AT_FDCWD, $0.cString, AT_SYMLINK_FOLLOW)
    }
  }

  private func rename(to target: FilePath) -> Int32 {
    let result = dragkit_rename_without_replacing(path.cString, target.cString)
    guard result < 0, errno == EINVAL else { return result }
    // Some network file systems cannot refuse to replace, but can refuse to make what exists.
    guard path.isFolder else { return link(path.cString, target.cString) }
    return mkdir(target.cString, 0o700) < 0 ? -1 : Glibc.rename(path.cString, target.cString)
  }

  /// Tries one name after another with a system call that fails if the name is taken.
  private func publish(as name: FileName, numbers: NameNumbers, by call: (FilePath) -> Int32) throws
    -> FilePath
  {
    while true {
      let target = folder.appending(numbers.next(for: name))
      do {
        try attempt("create \(target)") { call(target) }
        return target
      } catch let error as FileError where error.code == EEXIST {
        continue
      }
    }
  }
}
