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
      say("dragkit-xcode: \(error.reason)")
      for line in [""] + Options.usage.lines { say(String(line)) }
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
    switch options.action {
    case .run(let project):
      try Builder(read(project).app, options: options).build().replaceThisProcess()
    case .build(let project):
      print(result: try Builder(read(project).app, options: options).build().path)
    case .check(let project):
      let (app, findings) = try read(project)
      print(result: "\(app.target.name): \(findings.count) unsupported")
    case .export(let project, let folder):
      try Export(app: read(project).app, library: options.library).write(to: folder)
      print(result: folder.path)
    case .install(let prefix):
      let installation = Installation(prefix: prefix)
      try installation.install(library: options.library)
      print(result: installation.program.path)
    }
  }

  /// Translates a project, and warns of what it has that is not supported.
  private func read(_ project: URL) throws -> (app: Translation, findings: [Finding]) {
    let findings = Findings()
    let target = try AppTarget(
      in: project, named: options.target, configuration: options.isRelease ? "Release" : "Debug",
      findings: findings)
    say("Reading \(target.name) from \(target.project.bundle.lastPathComponent)")
    let app = try Translation(of: target, library: options.library, findings: findings)
    for finding in findings.sorted { say(finding.text(as: "warning")) }
    return (app, findings.sorted)
  }
}

extension URL {
  fileprivate func replaceThisProcess() throws {
    say("Opening \(path)")
    execv(path, [strdup(path), nil])
    throw Finding("cannot be run: \(String(cString: strerror(errno)))", at: Place(self))
  }
}
