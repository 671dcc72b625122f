import DragKitItems
import DragKitSystem
import Foundation

/// The files made for other programs out of items that had none.
///
/// A target may read a file at any time after the drop and never says when it is done, so the files
/// outlive the drag and even the process. A later drag deletes those that are a day old, unless they
/// have been changed.
package enum PromisedFiles {
  /// What an item goes into a URI list as.
  enum Source: Sendable {
    case url(URL)
    case file(LoadedFile)
  }

  private static let lifetime: TimeInterval = 24 * 60 * 60

  /// Returns a path at which a loaded file will outlast the process.
  package static func keep(_ file: LoadedFile) throws -> FilePath {
    guard let path = try publish([.file(file)]).first.flatMap(FilePath.init) else {
      throw Failure("the file has no path")
    }
    return path
  }

  /// Returns whether a file is one of these, and so not the user's own.
  package static func contains(_ file: FilePath) -> Bool {
    (try? CacheFolder.promises.path()) == file.folder.folder
  }

  /// Moves the finished copies into a private folder under distinct names, and returns every URL in order.
  static func publish(_ sources: [Source]) throws -> [URL] {
    var folder: FilePath?
    var lastNumbers: [FileName: Int] = [:]
    var moved: [FilePath] = []
    defer { if let folder { expire(moved, in: folder) } }
    return try sources.map { source in
      switch source {
      case .url(let url): return url
      case .file(.original(let path)): return path.url
      case .file(.copy(let file)):
        let home = try folder ?? makeFolder()
        folder = home
        let name = FileName(file.path.name)
        var path = home.appending(name)
        while path.exists {
          lastNumbers[name, default: 1] += 1
          path = home.appending(name.numbered(lastNumbers[name, default: 1]))
        }
        try file.path.move(to: path)
        moved.append(path)
        return path.url
      }
    }
  }

  /// Creates a private folder, and deletes what has expired.
  @Sendable static func makeFolder() throws -> FilePath {
    let cache = try CacheFolder.promises.path()
    for inventory in Inventory.all(in: cache) {
      let date = cache.appending(FileName(inventory.name)).modificationDate ?? .distantPast
      if date.timeIntervalSinceNow < -lifetime { inventory.removeWithItems() }
    }
    return try CacheFolder.promises.makeSubfolder()
  }

  /// Has finished files deleted when their folder is a day old. If that cannot be noted, they stay.
  static func expire(_ files: [FilePath], in folder: FilePath) {
    try? Inventory(named: folder.name, in: folder.folder).add(finished: files)
  }
}
