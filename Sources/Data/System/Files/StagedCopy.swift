internal import DragKitCGIO
import Foundation

/// A whole copy of a file or folder that has no name yet, and is deleted unless it is given one.
///
/// A file is in no folder's list meanwhile, so that not even a kill leaves part of it. A folder, or a file on a
/// system that cannot do that, has a hidden name.
package final class StagedCopy: Sendable {
  private enum Contents {
    case unnamedFile(FileDescriptor)
    case hiddenFile(FileDescriptor, HiddenName)
    case folder(HiddenName, count: Int)
  }

  private let contents: Contents
  private let folder: FilePath
  private let name: FileName

  /// Copies a file or folder.
  ///
  /// - Parameters:
  ///   - isOriginal: Whether the file is the user's own, whose permissions and dates the copy keeps.
  ///   - progress: Is told how much of a file has been copied, or zero for a folder, and throws to stop the work.
  package init(
    of original: FilePath, in folder: FilePath, as name: FileName, isOriginal: Bool,
    progress: (_ fraction: Double) throws -> Void = { _ in }
  ) throws {
    self.folder = folder
    self.name = name
    let source = try FileDescriptor(opening: original)
    let status = try source.status()
    guard !status.isFolder else {
      let hidden = HiddenName(in: folder)
      do {
        let count = try original.copy(to: hidden.path, keepingAttributes: true) { _ in try progress(0) }
        contents = .folder(hidden, count: count)
      } catch let error as FileError {
        throw error.calling(hidden.path, folder.appending(name))
      }
      return
    }
    try source.requireRegularFile(status)

    // A load's own copy is private, which the saved file should not be.
    let usual: UInt32 = status.isProgram ? 0o777 : 0o666
    let permissions = isOriginal ? status.permissions : usual
    let unnamed = dragkit_open_unnamed_file(folder.cString, Int32(permissions))
    let hidden = unnamed < 0 ? HiddenName(in: folder) : nil
    let file =
      try hidden.map { try FileDescriptor(creating: $0.path, permissions: permissions) }
      ?? FileDescriptor(owning: unnamed, name: folder.appending(name).description)
    try source.copyKeepingHoles(to: file, status: status) { count in
      try progress(Double(count) / Double(max(count, status.size)))
    }
    if isOriginal { status.giveAttributes(to: file) }
    contents = hidden.map { .hiddenFile(file, $0) } ?? .unnamedFile(file)
  }

  /// How many files, folders and links the copy is made of.
  var count: Int { if case .folder(_, let count) = contents { count } else { 1 } }

  /// Waits until all that the copy holds is on the disk.
  func flushContents() throws {
    switch contents {
    case .unnamedFile(let file), .hiddenFile(let file, _): try file.flush()
    case .folder(let hidden, _): try hidden.path.flushTree()
    }
  }

  /// Waits until the disk knows that the copy has been named. Its folder has to be flushed too.
  func flushName() throws {
    // Such a file's own record says until then that it is to be deleted.
    if case .unnamedFile(let file) = contents { try file.flush() }
  }

  /// Gives the copy its name, or that with the lowest free number, and returns its path. Nothing is replaced.
  func takeName(numberedBy numbers: inout NameNumbers) throws -> FilePath {
    while true {
      let target = folder.appending(numbers.next(for: name))
      do {
        try attempt("create \(target)") { appear(at: target) }
        return target
      } catch let error as FileError where error.code == EEXIST {
        continue
      }
    }
  }

  /// Deletes whatever is still under a hidden name now, and not when the last reference goes.
  func removeLeftovers() {
    switch contents {
    case .unnamedFile: break
    case .hiddenFile(_, let hidden), .folder(let hidden, _): hidden.path.remove()
    }
  }

  /// Is a system call that fails if the path is taken.
  private func appear(at target: FilePath) -> Int32 {
    switch contents {
    case .unnamedFile(let file):
      let result = dragkit_name_file(file.number, target.cString)
      guard result < 0, errno == ENOENT else { return result }
      // Before Linux 6.10 only root may name a file by its descriptor.
      return linkat(AT_FDCWD, "/proc/self/fd/\(file.number)", AT_FDCWD, target.cString, AT_SYMLINK_FOLLOW)
    case .hiddenFile(_, let hidden), .folder(let hidden, _):
      return hidden.rename(to: target)
    }
  }
}
