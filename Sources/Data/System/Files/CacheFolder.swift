internal import DragKitCGIO
import Foundation

/// A private folder in the user's cache, which is on disk where `/tmp` is often in memory.
package enum CacheFolder: String {
  /// Copies made for file loads.
  case loads
  /// Files made for other programs.
  case promises

  /// Returns the folder, creating it if need be.
  package func path() throws -> FilePath {
    let path = "\(String(cString: g_get_user_cache_dir()))/dragkit/\(rawValue)"
    try attempt("create \(path)") { g_mkdir_with_parents(path, 0o700) }
    guard let folder = FilePath(bytes: path.utf8) else { throw Failure("\(path) is not an absolute path") }
    return folder
  }

  /// Creates an empty folder inside this one.
  package func makeSubfolder() throws -> FilePath {
    let folder = try path().appending(FileName(UUID().uuidString.lowercased()))
    try folder.createFolder()
    return folder
  }
}
