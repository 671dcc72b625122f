import Foundation

/// The tool under a prefix such as `~/.local`, with a copy of the library, which is what it builds apps against.
struct Installation {
  /// SwiftPM wants the folder of every target in the manifest, whether or not it builds that.
  private static let parts = ["Sources", "Tools/Command", "Examples", "Tests", "Benchmarks"]

  let prefix: URL

  var program: URL { prefix.appending(path: "bin/dragkit-xcode") }
  var library: URL { prefix.appending(path: "share/dragkit/DragKit") }

  /// Copies in the running program and a package.
  func install(library original: URL) throws {
    var files: [String: Contents] = [:]
    for name in ["Package.swift", "LICENSE"] { files[name] = .copy(of: original.appending(path: name)) }
    for part in Self.parts {
      for (path, file) in try original.appending(path: part).descendants() where !"/\(path)".contains("/.") {
        files["\(part)/\(path)"] = .copy(of: file)
      }
    }
    try OwnFolder(claiming: library).write(files)
    try program.write(URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().readData(), options: .atomic)
    try program.makeExecutable()
  }
}
