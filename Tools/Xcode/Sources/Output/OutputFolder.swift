import Foundation

/// What a file is to hold.
enum Contents {
  case text(String)
  case data(Data)
  case copy(of: URL)

  init(lines: [String]) { self = .text(lines.joined(separator: "\n") + "\n") }

  fileprivate func data() throws -> Data {
    switch self {
    case .text(let text): Data(text.utf8)
    case .data(let data): data
    case .copy(let file): try file.readData()
    }
  }
}

/// A folder of the tool's own. A file that is already right is left alone, so that a second build does less.
struct OutputFolder {
  private let folder: URL
  private let files: [String: Contents]

  init(_ folder: URL, files: [String: Contents]) {
    self.folder = folder
    self.files = files
  }

  /// Writes the files, and removes any others.
  func write() throws {
    for (path, contents) in files {
      let file = folder.appending(path: path)
      let data = try contents.data()
      guard (try? Data(contentsOf: file)) != data else { continue }
      try FileManager.default.createDirectory(at: file.folder, withIntermediateDirectories: true)
      try data.write(to: file, options: .atomic)
    }
    for (path, file) in try folder.descendants() where files[path] == nil {
      try FileManager.default.removeItem(at: file)
    }
  }
}
