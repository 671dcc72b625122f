import Foundation

/// A target's files, sorted by what is done with them.
struct TargetFiles {
  private static let foreignCode: Set = ["m", "mm", "c", "cc", "cpp", "cxx", "s", "metal"]
  /// What only Xcode's own compilers can turn into a resource.
  private static let foreignResources: Set = [
    "xcdatamodeld", "xcdatamodel", "xcmappingmodel", "mlmodel", "mlpackage", "intentdefinition", "xcstrings",
    "scnassets", "atlas", "framework", "xcframework", "a",
  ]
  /// What a synchronised folder has that is no part of the built app.
  private static let bystanders: Set = [
    "h", "hpp", "pch", "entitlements", "xcconfig", "docc", "modulemap", "icon",
  ]
  /// The frameworks of Apple's that DragKit or Swift itself stands in for.
  private static let knownFrameworks: Set = [
    "UIKit", "Foundation", "CoreGraphics", "QuartzCore", "MobileCoreServices", "CoreServices",
    "UniformTypeIdentifiers",
  ]

  private(set) var sources: [URL] = []
  private(set) var interfaces: [URL] = []
  private(set) var assetCatalogs: [URL] = []
  /// The other files, by their paths in the bundle.
  private(set) var resources: [String: URL] = [:]
  private let findings: Findings
  private let settings: BuildSettings

  init(settings: BuildSettings, findings: Findings) {
    self.settings = settings
    self.findings = findings
  }

  mutating func add(from target: Project.Object) throws {
    for phase in target.objects("buildPhases") { try add(phase: phase) }
    for package in target.objects("packageProductDependencies") {
      findings.add(
        "the package product \(package.name) is left out. To use it, export the app and add it to Package.swift",
        at: package.place)
    }
    try addSynchronisedFolders(of: target)
  }

  private mutating func add(phase: Project.Object) throws {
    let members = phase.objects("files").compactMap { $0.object("fileRef") }
    switch phase.isa {
    case "PBXSourcesBuildPhase", "PBXResourcesBuildPhase":
      for member in members { try add(reference: member) }
    case "PBXFrameworksBuildPhase":
      members.forEach(reportLinked)
    case "PBXShellScriptBuildPhase":
      let name = phase.string("name") ?? "Run Script"
      findings.add(
        "the script phase “\(name)” is not run. Run it yourself if the app needs it", at: phase.place)
    case "PBXCopyFilesBuildPhase" where members.contains { $0.string("sourceTree") != "BUILT_PRODUCTS_DIR" }:
      findings.add(
        "a Copy Files phase is not run. Add what the app reads to Copy Bundle Resources", at: phase.place)
    default:
      break
    }
  }

  private func reportLinked(_ library: Project.Object) {
    let name = URL(filePath: library.name).stem
    if name.hasPrefix("Pods") || name.hasPrefix("libPods") {
      findings.add(
        "pods are not built. Add the Swift files of those that the app needs to its target", at: library.place
      )
    } else if !Self.knownFrameworks.contains(name), library.string("sourceTree") != "BUILT_PRODUCTS_DIR" {
      findings.add(
        "\(name) is not linked. Put the code that uses it inside #if canImport(\(name))", at: library.place)
    }
  }

  private mutating func add(reference: Project.Object) throws {
    guard reference.isa != "PBXVariantGroup" else {
      for variant in reference.objects("children") { try add(reference: variant) }
      return
    }
    guard let file = reference.project.location(of: reference) else {
      return findings.add(
        "\(reference.name) is left out, since it is not in the project's folders", at: reference.place)
    }
    guard file.exists else {
      throw Finding("\(file.path) is missing. Restore it, or take it out of the target", at: reference.place)
    }
    try add(file)
  }

  private mutating func addSynchronisedFolders(of target: Project.Object) throws {
    let owned = target.strings("fileSystemSynchronizedGroups")
    for group in target.project.objects(ofKind: "PBXFileSystemSynchronizedRootGroup") {
      guard let folder = target.project.location(of: group) else { continue }
      let sets = group.objects("exceptions").filter { $0.string("target") == target.id }
      let exceptions = sets.flatMap { $0.strings("membershipExceptions") }.map(folder.following)
      // To a folder's own target the exceptions are what is left out, and to any other they are what is put in.
      guard owned.contains(group.id) else {
        for file in exceptions where file.exists { try add(file) }
        continue
      }
      guard folder.isFolder else { throw Finding("the folder \(folder.path) is missing", at: group.place) }
      let wholes = group.strings("explicitFolders").map(folder.following)
      try add(contentsOf: folder, except: Set(exceptions.map(\.path)), keepingWhole: Set(wholes.map(\.path)))
    }
  }

  private mutating func add(
    contentsOf folder: URL, except exceptions: Set<String>, keepingWhole wholes: Set<String>
  )
    throws
  {
    for child in try folder.children()
    where !exceptions.contains(child.path) && !Self.bystanders.contains(child.kind) {
      let isPackage =
        Self.foreignResources.contains(child.kind) || ["xcassets", "bundle"].contains(child.kind)
      if child.isFolder, !isPackage, !wholes.contains(child.path) {
        try add(contentsOf: child, except: exceptions, keepingWhole: wholes)
      } else {
        try add(child)
      }
    }
  }

  private mutating func add(_ file: URL) throws {
    guard !settings.excludes(file) else { return }
    switch file.kind {
    case "swift":
      if !sources.contains(file) { sources.append(file) }
    case "storyboard", "xib":
      add(interface: file)
    case "xcassets":
      assetCatalogs.append(file)
    case _ where Self.foreignCode.contains(file.kind):
      findings.add(
        "\(file.lastPathComponent) is left out, since only Swift is compiled. Port what it does",
        at: Place(file))
    case _ where Self.foreignResources.contains(file.kind):
      findings.add("\(file.lastPathComponent) is left out, since only Xcode can build it", at: Place(file))
    case _ where file.isFolder:
      for (path, inner) in try file.descendants() { resources["\(file.lastPathComponent)/\(path)"] = inner }
    default:
      let language = file.folder.kind == "lproj" ? "\(file.folder.lastPathComponent)/" : ""
      resources[language + file.lastPathComponent] = file
    }
  }

  /// Of one storyboard's translations, the base is taken.
  private mutating func add(interface file: URL) {
    guard let known = interfaces.firstIndex(where: { $0.lastPathComponent == file.lastPathComponent }) else {
      return interfaces.append(file)
    }
    if file.folder.stem == "Base" { interfaces[known] = file }
  }
}
