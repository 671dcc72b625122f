import Foundation

/// Builds an app into a folder that has its program and, beside that, what `Bundle.main` finds.
struct Builder {
  private let app: Translation
  private let options: Options
  private let folder: URL
  /// All apps are compiled in one place, so that DragKit is compiled only for the first.
  private let scratch: URL

  init(_ app: Translation, options: Options) {
    self.app = app
    self.options = options
    let identity = "\(app.target.project.bundle.path)/\(app.target.name)"
    folder = options.buildFolder.appending(path: "\(app.target.moduleName)-\(identity.fingerprint)")
    scratch = options.buildFolder.appending(path: "shared")
  }

  /// Returns the program.
  func build() throws -> URL {
    let package = folder.appending(path: "Package")
    try OutputFolder(package, files: PackageLayout(app, library: options.library).forBuilding).write()
    try lockScratch()
    try clearScratchIfOutdated()
    try compile(package)

    let bundle = folder.appending(path: "App")
    var files = app.resources
    files[app.target.productName] = .copy(
      of: scratch.appending(path: "\(configuration)/\(app.target.moduleName)"))
    try OutputFolder(bundle, files: files).write()
    let program = bundle.appending(component: app.target.productName)
    try FileManager.default.setAttributes([.posixPermissions: 0o755], ofItemAtPath: program.path)
    return program
  }

  private var configuration: String { options.isRelease ? "release" : "debug" }

  /// Waits for any other build, and keeps the next waiting until this process ends or becomes the app.
  private func lockScratch() throws {
    try FileManager.default.createDirectory(at: scratch, withIntermediateDirectories: true)
    let lock = open(scratch.path, O_RDONLY | O_CLOEXEC)
    guard flock(lock, LOCK_EX | LOCK_NB) != 0 else { return }
    say("Waiting for another app's build")
    flock(lock, LOCK_EX)
  }

  /// SwiftPM can miss that a class has changed in a module which an app imports only indirectly, and the app then crashes.
  private func clearScratchIfOutdated() throws {
    let sources = try options.library.appending(path: "Sources").descendants()
    let version = try sources.map { try $0.file.readText() }.joined().fingerprint
    let stamp = scratch.appending(path: "library-version")
    guard (try? stamp.readText()) != version else { return }
    for old in try scratch.children() { try FileManager.default.removeItem(at: old) }
    try version.write(to: stamp, atomically: true, encoding: .utf8)
  }

  private func compile(_ package: URL) throws {
    let isFirst = !scratch.appending(path: configuration).exists
    say(
      "Compiling \(app.target.name)\(isFirst ? ", and DragKit, which takes a few minutes the first time" : "")"
    )
    let swift = Process()
    swift.executableURL = URL(filePath: "/usr/bin/env")
    // The plan that SwiftPM has kept may be that of another app.
    swift.arguments = [
      "swift", "build", "--package-path", package.path, "--scratch-path", scratch.path,
      "--configuration", configuration, "--product", app.target.moduleName,
      "--disable-build-manifest-caching",
    ]
    swift.standardOutput = FileHandle.standardError
    try swift.run()
    swift.waitUntilExit()
    guard swift.terminationStatus == 0 else {
      throw Finding(
        "\(app.target.name) did not compile. Code that needs what DragKit or Linux lacks can go inside #if !os(Linux); see docs/porting.md",
        at: Place(app.target.project.bundle))
    }
  }
}
