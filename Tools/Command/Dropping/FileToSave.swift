import DragKit
import DragKitSystem

/// The file or folder that a dropped item comes to, and the name that its copy should have.
struct FileToSave: Sendable {
  let file: LoadedFile
  let name: FileName

  init(_ file: LoadedFile, named name: FileName? = nil) {
    self.file = file
    self.name = name ?? FileName(of: Self.path(of: file))
  }

  /// Writes a link to a `.url` file.
  init(shortcutTo url: URL, titled title: String?) throws {
    let file = try TemporaryFile(named: FileName("\(title ?? Self.title(of: url)).url"))
    try FileDescriptor(creating: file.path).write(
      Data("[InternetShortcut]\nURL=\(url.absoluteString)\n".utf8))
    self.init(.copy(file))
  }

  var path: FilePath { Self.path(of: file) }

  /// Whether the file is the user's own, and was not made for this drop.
  var isOriginal: Bool { if case .original = file { true } else { false } }

  private static func path(of file: LoadedFile) -> FilePath {
    switch file {
    case .original(let path): path
    case .copy(let copy): copy.path
    }
  }

  /// A link to a file or folder is named after that, and a link to a web page after its site.
  private static func title(of url: URL) -> String {
    let isWebPage = ["http", "https"].contains(url.scheme?.lowercased()) && url.pathExtension.isEmpty
    let hasFileName = url.path().hasPrefix("/") && url.lastPathComponent != "/"
    return hasFileName && !isWebPage ? url.lastPathComponent : url.host() ?? "Link"
  }
}
