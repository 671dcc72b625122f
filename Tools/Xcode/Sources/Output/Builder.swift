import Foundation

/// Builds an app into a folder that has its program and, beside that, what `Bundle.main` finds.
struct Builder {
  private let app: Translation
  private let options: Options
  private let folder: OwnFolder
  /// All apps are compiled in one place, so that DragKit is compiled only for the first.
  private let scratch: URL

  init(_ app: Translation, options: Options) throws {
    self.app = app
    self.options = options
    let identity = "\(app.target.project.bundle.path)/\(app.target.name)"
    let builds = try OwnFolder(claiming: options.buildFolder.appending(path: "dragkit-builds"))
    folder = try builds.subfolder("\(app.target.moduleName)-\(identity.fingerprint)")
    scratch = try builds.subfolder("shared").url
  }

  /// Returns the program.
  func build() throws -> URL {
    lockScratch()
    // SwiftPM knows a package by its folder's name, so this one's must not be the library's.
    let package = try folder.subfolder("Package-\(options.library.lastPathComponent.fingerprint)")
    try package.write(PackageLayout(app, library: options.library).forBuilding)
    try compile(package.url)

    let bundle = try folder.subfolder("App")
    var files = app.resources
    files[app.target.productName] = .copy(
      of: scratch.appending(path: "\(configuration)/\(app.target.moduleName)"))
    try bundle.write(files)
    let program = bundle.url.appending(component: app.target.productName)
    try program.makeExecutable()
    return program
  }

  private var configuration: String { options.isRelease ? "release" : "debug" }

  /// Waits for any other build, and keeps the next waiting until this process ends or becomes the app.
  private func lockScratch() {
    let lock = open(scratch.path, O_RDONLY | O_CLOEXEC)
    guard flock(lock, LOCK_EX | LOCK_NB) != 0 else { return }
    say("Waiting for another app's build")
    flock(lock, LOCK_EX)
  }

  /// Returns a compiler flag that changes with the library's sources, and so has everything compiled afresh.
  ///
  /// SwiftPM can miss that a class has changed in a module which an app imports only indirectly, and the app then crashes.
  private func libraryVersionFlag() throws -> String {
    let sources = try options.library.appending(path: "Sources").descendants()
    return "-DDRAGKIT_SOURCES_" + (try sources.map { try $0.file.readText() }.joined().fingerprint)
  }

  private var namesShownByCompiler: [String] {
    let files = app.target.files.sources + app.target.files.interfaces + [app.target.project.bundle, scratch]
    return files.map(\.path) + [app.target.moduleName] + app.target.settings.compilationConditions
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
      "--disable-build-manifest-caching", "-Xswiftc", try libraryVersionFlag(),
    ]
    // Through a pipe the compiler has no colours and no progress bar, so it gets one only if it has to.
    let pipe = namesShownByCompiler.contains(where: \.hasControls) ? Pipe() : nil
    swift.standardOutput = pipe ?? FileHandle.standardError
    swift.standardError = swift.standardOutput
    try swift.run()
    if let pipe { say(linesFrom: pipe) }
    swift.waitUntilExit()
    guard swift.terminationStatus == 0 else {
      throw Finding(
        "\(app.target.name) did not compile. Code that needs what DragKit or Linux lacks can go inside #if !os(Linux); see docs/porting.md",
        at: Place(app.target.project.bundle))
    }
  }
}
