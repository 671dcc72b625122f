internal import DragKitCGIO
import Foundation

/// A new, hidden path in a folder. Whatever is still there is deleted when the last reference goes.
final class HiddenName: Sendable {
  let path: FilePath

  init(in folder: FilePath) {
    path = folder.appending(entry: ".dragkit-\(UUID().uuidString.lowercased())".utf8)
  }

  deinit { path.remove() }

  /// Is a system call that fails if the target exists.
  func rename(to target: FilePath) -> Int32 {
    let result = dragkit_rename_without_replacing(path.cString, target.cString)
    guard result < 0, errno == EINVAL else { return result }
    // Some network file systems cannot refuse to replace, but can refuse to make what exists.
    guard path.isFolder else { return link(path.cString, target.cString) }
    guard mkdir(target.cString, 0o700) == 0 else { return -1 }
    if Glibc.rename(path.cString, target.cString) == 0 { return 0 }
    let code = errno
    target.removeIfEmpty()
    errno = code
    return -1
  }
}
