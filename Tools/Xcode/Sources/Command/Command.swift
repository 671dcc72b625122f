import Foundation

@main
struct Command {
  let options: Options

  static func main() {
    let arguments = Array(CommandLine.arguments.dropFirst())
    guard !arguments.contains("--help"), !arguments.contains("-h") else { return print(Options.usage) }
    do {
      try Command(options: Options(arguments)).run()
    } catch let error as UsageError {
      say("dragkit-xcode: \(error.reason)\n\n\(Options.usage)")
      exit(2)
    } catch let error as Finding {
      say(error.text(as: "error"))
      exit(1)
    } catch {
      say("dragkit-xcode: error: \(error.localizedDescription)")
      exit(1)
    }
  }

  private func run() throws {
    let findings = Findings()
    let target = try AppTarget(
      in: options.project, named: options.target, configuration: options.isRelease ? "Release" : "Debug",
      findings: findings)
    say("Reading \(target.name) from \(target.project.bundle.lastPathComponent)")
    let app = try Translation(of: target, library: options.library, findings: findings)
    for finding in findings.sorted { say(finding.text(as: "warning")) }

    switch options.action {
    case .check:
      print("\(target.name): \(findings.sorted.count) unsupported")
    case .export:
      try options.exportFolder.map { try export(app, to: $0) }
    case .build:
      print(try Builder(app, options: options).build().path)
    case .run:
      try Builder(app, options: options).build().replaceThisProcess()
    }
  }

  private func export(_ app: Translation, to folder: URL) throws {
    guard !folder.exists || (try? folder.children().isEmpty) == true else {
      throw Finding(
        "this folder is in use. Export to a new one, so that nothing is overwritten", at: Place(folder))
    }
    let homes = app.target.files.sources.map(\.folder.path).filter { $0 != app.target.project.folder.path }
    guard !homes.contains(where: { folder.path.hasPrefix("\($0)/") }) else {
      throw Finding(
        "this is among the app's sources, where it would be taken for part of them", at: Place(folder))
    }
    try OutputFolder(folder, files: PackageLayout(app, library: options.library).forKeeping).write()
    print(folder.path)
  }
}

/// Writes a line to standard error, which leaves standard output for results.
func say(_ line: String) { try? FileHandle.standardError.write(contentsOf: Data("\(line)\n".utf8)) }

extension URL {
  fileprivate func replaceThisProcess() throws {
    say("Opening \(path)")
    execv(path, [strdup(path), nil])
    throw Finding("cannot be run: \(String(cString: strerror(errno)))", at: Place(self))
  }
}
