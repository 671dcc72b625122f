import DragKitSystem
import Foundation

extension FilePath {
  /// Has `write` make a new file, and only when that is whole and on the disk puts it in this one's place.
  ///
  /// A link is followed, and the file keeps its group and permissions. If anything fails, the old file is as it was.
  func replace(by write: (FilePath) throws -> Void) throws {
    let target = resolved ?? self
    guard !target.isLink else { throw Failure("\(target) is a link to a file that is not there") }
    let old = target.status(followingLinks: true)
    if old != nil {
      guard target.isRegularFile else { throw Failure("\(target) is not a plain file") }
      try attempt("write \(target)") { access(target.cString, W_OK) }
    }
    // In a folder of its own, nobody else can read the new file before it has the old one's permissions.
    let stage = target.folder.appending(FileName(".dragkit-\(UUID().uuidString.lowercased())"))
    try attempt("write \(target)") { mkdir(stage.cString, 0o700) }
    defer { stage.remove() }
    let staged = stage.appending(FileName(of: self))
    try write(staged)
    let file = try FileDescriptor(reading: staged)
    if let old {
      // Some file systems have neither to keep.
      _ = fchown(file.number, .max, old.st_gid)
      fchmod(file.number, old.st_mode & 0o777)
    }
    try attempt("write \(target)") { fsync(file.number) }
    try attempt("replace \(target)") { rename(staged.cString, target.cString) }
  }

  /// Copies this file or folder into a folder, under its name or that with a number, and returns where it is.
  @discardableResult
  func copy(into folder: FilePath, as name: FileName? = nil) throws -> FilePath {
    try saveCopy(in: folder, as: name ?? FileName(of: self), isOriginal: true)
  }

  /// Returns a copy that lasts until the app ends, unless the app changes or moves it.
  func copyForApp() throws -> URL {
    let copy = try TemporaryFile(named: FileName(of: self))
    try (resolved ?? self).copy(to: copy.path)
    return copy.keepUntilExit()
  }

  /// Returns the file that a URL names.
  static func of(_ url: URL) throws -> FilePath {
    guard let path = FilePath(url) else { throw Failure("\(url) is not a file's URL") }
    return path
  }
}
