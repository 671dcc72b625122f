import DragKitSystem
import Foundation

/// A move that is made by copying. It notes the original first, so that it deletes nothing which the copy may lack.
package struct FileMove {
  private let original: FilePath
  /// The files and links, as they were before the copy.
  private var files: [(path: FilePath, version: FileVersion?)] = []
  /// The folders, each after those that are in it.
  private var folders: [FilePath] = []

  package init(of original: FilePath) {
    self.original = original
    original.visitTree { path, kind in
      if kind == S_IFDIR { folders.append(path) }
      if kind == S_IFREG || kind == S_IFLNK {
        files.append((path, FileVersion(of: path, followingLinks: false)))
      }
    }
  }

  /// Deletes the original, but for what has been changed or added since, and what cannot be copied, such as a pipe.
  package func removeOriginal() {
    for (path, version) in files where FileVersion(of: path, followingLinks: false) == version {
      unlink(path.cString)
    }
    for folder in folders { folder.removeIfEmpty() }
    if original.exists { warn("\(original) was copied, but not all of it could be moved") }
  }
}

extension FilePath {
  /// Visits all that is in a folder and then the folder, each with its kind, such as `S_IFDIR`. It follows no link.
  fileprivate func visitTree(_ visit: (FilePath, _ kind: mode_t) -> Void) {
    guard let kind = status(followingLinks: false).map({ $0.st_mode & S_IFMT }) else { return }
    for child in kind == S_IFDIR ? (try? children()) ?? [] : [] { child.visitTree(visit) }
    visit(self, kind)
  }
}
