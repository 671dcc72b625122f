// swift-tools-version:6.2
import PackageDescription

/// Returns our modules, given their names without the prefix that they all have.
func ours(_ names: [String]) -> [Target.Dependency] {
  names.map { .target(name: "DragKit\($0)") }
}

func system(_ name: String, pkgConfig: String, debian package: String) -> Target {
  .systemLibrary(
    name: "DragKitC\(name)", path: "Sources/C/\(name)", pkgConfig: pkgConfig, providers: [.apt([package])])
}

/// Has a file see the members of only those modules that it imports itself.
let explicitImports: [SwiftSetting] = [.enableUpcomingFeature("MemberImportVisibility")]

func module(_ name: String, in layer: String, uses modules: [String]) -> Target {
  .target(
    name: "DragKit\(name)", dependencies: ours(modules), path: "Sources/\(layer)/\(name)",
    swiftSettings: explicitImports)
}

/// Returns a module that apps import, under the name that they write.
func facade(_ name: String, for modules: [String]) -> Target {
  .target(name: name, dependencies: ours(modules), path: "Sources/Facades/\(name)")
}

/// Returns a module that stands in for one of Apple's frameworks, under its name.
func framework(_ name: String, uses modules: [String], and frameworks: [Target.Dependency] = []) -> Target {
  .target(
    name: name, dependencies: ours(modules) + frameworks, path: "Sources/Frameworks/\(name)",
    swiftSettings: explicitImports)
}

func sample(_ name: String) -> Target {
  .executableTarget(name: name, dependencies: ["SampleKit"], path: "Examples/\(name)")
}

/// Returns an app of the sample workspace, so that it can be opened without the Xcode tool.
func workspaceApp(_ name: String, uses frameworks: [Target.Dependency] = [], resources: [Resource] = [])
  -> Target
{
  .executableTarget(
    name: name, dependencies: ["UIKit"] + frameworks,
    path: "Examples/Xcode/MasteringDragAndDrop/\(name)/\(name)", resources: resources,
    swiftSettings: [.define("IN_DRAGKIT_PACKAGE")])
}

let package = Package(
  name: "DragKit",
  targets: [
    system("Deflate", pkgConfig: "libdeflate", debian: "libdeflate-dev"),
    system("GIO", pkgConfig: "gio-unix-2.0", debian: "libglib2.0-dev"),
    system("GTK", pkgConfig: "gtk4", debian: "libgtk-4-dev"),
    system("Gumbo", pkgConfig: "gumbo", debian: "libgumbo-dev"),
    system("JPEG", pkgConfig: "libjpeg", debian: "libjpeg-dev"),
    system("LCMS", pkgConfig: "lcms2", debian: "liblcms2-dev"),
    system("X11", pkgConfig: "xfixes", debian: "libgtk-4-dev"),
    system("ZBar", pkgConfig: "zbar", debian: "libzbar-dev"),
    .target(name: "DragKitCRunLoop", path: "Sources/C/RunLoop"),
    .target(name: "DragKitCPropertyLists", path: "Sources/C/PropertyLists"),
    .target(name: "DragKitCContainer", path: "Sources/C/Container"),

    module("System", in: "Data", uses: ["CGIO"]),
    module("Items", in: "Data", uses: ["System", "CGIO"]),
    module("Wire", in: "Data", uses: ["System", "Items", "CGIO"]),

    module("Geometry", in: "Core", uses: ["CGIO", "CGTK"]),
    // Unoptimised, its loops would take many seconds over one photo.
    .target(
      name: "DragKitPixels", dependencies: ours(["System", "CDeflate", "CJPEG"]), path: "Sources/Core/Pixels",
      swiftSettings: explicitImports + [.unsafeFlags(["-O"])]),
    module("Views", in: "Core", uses: ["System", "Items", "Geometry", "Pixels", "CGTK", "CLCMS"]),
    module("Sessions", in: "Core", uses: ["System", "Items", "Geometry", "Views"]),
    module("Rows", in: "Core", uses: ["System", "Items", "Geometry", "Views", "Sessions"]),
    module("Crossing", in: "Core", uses: ["System", "Items", "Wire", "Views", "Sessions"]),

    module(
      "Desktop", in: "GTK",
      uses: [
        "System", "Items", "Wire", "Geometry", "Views", "Sessions", "Rows", "Crossing", "CGTK", "CX11",
        "CRunLoop", "CPropertyLists",
      ]),

    module("Constraints", in: "Toolkit", uses: []),
    module("Metadata", in: "Toolkit", uses: []),
    module(
      "Controls", in: "Toolkit",
      uses: ["System", "Items", "Geometry", "Views", "Sessions", "Metadata", "CGTK"]),
    module(
      "Layout", in: "Toolkit",
      uses: ["System", "Items", "Geometry", "Views", "Sessions", "Rows", "Constraints", "Controls"]),
    module(
      "Lists", in: "Toolkit",
      uses: ["System", "Items", "Geometry", "Views", "Sessions", "Rows", "Metadata", "Controls", "Layout"]),
    module(
      "Text", in: "Toolkit",
      uses: ["System", "Items", "Geometry", "Views", "Sessions", "Controls", "Layout", "CGTK", "CGumbo"]),
    module(
      "App", in: "Toolkit",
      uses: ["System", "Items", "Geometry", "Views", "Sessions", "Desktop", "Metadata", "CGTK"]),
    module("Motion", in: "Toolkit", uses: ["System", "Geometry", "Views", "Controls", "CGTK"]),
    module(
      "Forms", in: "Toolkit",
      uses: ["System", "Geometry", "Views", "Sessions", "Desktop", "Controls", "Layout", "Text", "CGTK"]),
    module(
      "Screens", in: "Toolkit",
      uses: [
        "System", "Items", "Geometry", "Views", "Sessions", "Metadata", "Controls", "Layout", "Lists", "Text",
        "App", "Motion", "Forms", "CGIO", "CContainer",
      ]),
    module(
      "Documents", in: "Toolkit",
      uses: [
        "System", "Items", "Geometry", "Views", "Rows", "Desktop", "Controls", "Lists", "App", "Screens",
        "CGTK",
      ]),

    framework("Contacts", uses: ["System", "Items"]),
    framework("CoreLocation", uses: [], and: ["Contacts"]),
    framework("MapKit", uses: ["System", "Items"], and: ["Contacts", "CoreLocation"]),
    framework("CoreImage", uses: ["Views", "Controls", "CZBar"]),

    facade("DragKitGTK", for: ["Items", "Geometry", "Views", "Sessions", "Rows", "Desktop"]),
    facade("DragKit", for: ["GTK", "Controls", "Layout", "Lists", "Text", "App"]),
    .target(
      name: "UIKit", dependencies: ["DragKit"] + ours(["Motion", "Forms", "Screens", "Documents"]),
      path: "Sources/Facades/UIKit"),
    facade("CoreTransferable", for: ["Items"]),
    facade("MobileCoreServices", for: ["Items"]),
    facade("UniformTypeIdentifiers", for: ["Items"]),
    facade("DragKitLog", for: []),
    facade("_Testing_UIKit", for: []),

    .target(
      name: "DragKitTesting",
      dependencies: ours(["System", "Items", "Wire", "Geometry", "Views", "Sessions", "Rows", "Crossing"]),
      path: "Sources/Testing", swiftSettings: explicitImports),
    .executableTarget(
      name: "DragKitCommand", dependencies: ["DragKit"] + ours(["System", "Wire", "CGIO"]),
      path: "Tools/Command"),

    .target(name: "SampleKit", dependencies: ["DragKit"], path: "Examples/SampleKit"),
    sample("Pinboard"),
    sample("ImageWell"),
    workspaceApp("DragSource", uses: ["CoreImage", "MapKit"], resources: [.process("Pictures")]),
    workspaceApp("DropDestination"),
    sample("TwoTables"),
    sample("Board"),
    sample("Notes"),
    sample("Outline"),
    .systemLibrary(name: "DragKitSampleGTK", path: "Examples/DragKitSampleGTK", pkgConfig: "gtk4"),
    .executableTarget(
      name: "PlainGTK", dependencies: ["DragKitGTK", "DragKitSampleGTK"], path: "Examples/PlainGTK"),

    .testTarget(
      name: "DragKitTests",
      dependencies: ["UIKit", "_Testing_UIKit", "CoreImage", "MapKit"] + ours(["Testing"]),
      resources: [.copy("Fixtures")]),
    .testTarget(name: "WidgetTests", dependencies: ["DragKit", "DragKitTesting", "DragKitSampleGTK"]),
    .target(name: "DragKitBenchKit", dependencies: ["DragKitCGTK"], path: "Benchmarks/DragKitBenchKit"),
    .executableTarget(
      name: "BenchApp", dependencies: ["DragKit", "DragKitBenchKit"], path: "Benchmarks/BenchApp"),
    .executableTarget(
      name: "BenchHost", dependencies: ["DragKitGTK", "DragKitBenchKit", "DragKitSampleGTK"],
      path: "Benchmarks/BenchHost"),
    .executableTarget(
      name: "DriverBenchmark", dependencies: ["DragKit", "DragKitTesting", "DragKitCGTK", "Contacts"],
      path: "Benchmarks/DriverBenchmark"
    ),
    .target(name: "Fuzz", dependencies: ["DragKitWire"], path: "Tests/Fuzz"),
    .executableTarget(
      name: "SolverProbe", dependencies: ["DragKitConstraints"], path: "Tests/Support/SolverProbe"),
    .executableTarget(
      name: "MetadataProbe", dependencies: ["UIKit", "DragKitTesting", "DragKitMetadata"],
      path: "Tests/Support/MetadataProbe"),
    .executableTarget(name: "Gallery", dependencies: ["UIKit"], path: "Tests/Support/Gallery"),
    .executableTarget(name: "Probe", dependencies: ["DragKit"], path: "Tests/Support/Probe"),
    .executableTarget(
      name: "Host", dependencies: ["DragKit", "DragKitSampleGTK"], path: "Tests/Support/Host"),
    .executableTarget(
      name: "AsyncHost", dependencies: ["DragKit", "DragKitTesting", "DragKitSampleGTK"],
      path: "Tests/Support/AsyncHost"),
  ]
)

// SwiftPM compiles a module again only when one that it names has changed. A facade stays the same while the classes
// behind it change their layout, so an app that named only the facade would go on with stale code after an update.

/// Returns the names of some modules and of all the modules beneath them, leaving out system libraries.
@MainActor func withAllBeneath(_ names: [String]) -> [String] {
  let targets = package.targets.filter { names.contains($0.name) && $0.type != .system }
  let beneath = Set(targets.flatMap(\.dependencyNames))
  guard beneath.isSubset(of: names) else { return withAllBeneath(Array(beneath.union(names))) }
  return targets.map(\.name)
}

@MainActor func library(_ name: String, with others: [String] = []) -> Product {
  .library(name: name, targets: withAllBeneath([name] + others))
}

extension Target {
  var dependencyNames: [String] {
    dependencies.compactMap { dependency in
      switch dependency {
      case .targetItem(let name, _), .byNameItem(let name, _): name
      default: nil
      }
    }
  }
}

for target in package.targets {
  let named = target.dependencyNames
  target.dependencies += withAllBeneath(named).filter { !named.contains($0) }.map { .target(name: $0) }
}

package.products = [
  library("DragKitGTK"),
  library("DragKit"),
  library("DragKitTesting"),
  library("DragKitItems"),
  .executable(name: "dragkit", targets: ["DragKitCommand"]),
  // A product of its own because it turns `canImport(UIKit)` true for a whole build.
  library("UIKit", with: ["MobileCoreServices", "UniformTypeIdentifiers", "DragKitLog", "_Testing_UIKit"]),
  // So is this, since some toolkits take `canImport(CoreTransferable)` to mean Apple's.
  library("CoreTransferable"),
  // So are these, which few apps need. Only the last needs zbar.
  library("Contacts"),
  library("CoreLocation"),
  library("MapKit"),
  library("CoreImage"),
]
