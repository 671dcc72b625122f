import Foundation

/// The files of the Swift package that an app becomes.
struct PackageLayout {
  private let app: Translation
  private let library: URL
  private let module: String

  init(_ app: Translation, library: URL) {
    self.app = app
    self.library = library
    module = app.target.moduleName
  }

  /// The package that the tool builds. Its resources go beside the program, and Xcode is the place for its warnings.
  var forBuilding: [String: Contents] {
    let target = appTarget(settings: [#".unsafeFlags(["-suppress-warnings"])"#], resources: "[]")
    return sources.merging(["Package.swift": manifest(targets: target)]) { $1 }
  }

  /// The package that a team keeps, with its resources and a first test.
  var forKeeping: [String: Contents] {
    let target = appTarget(settings: [#".define("HAS_RESOURCE_BUNDLE")"#], resources: #"[.copy("Bundle")]"#)
    let tests = [
      ".testTarget(",
      "  name: \("\(module)Tests".literal),",
      "  dependencies: [\(module.literal), \(Self.product("DragKitTesting"))]),",
    ]
    var files = sources
    for (path, contents) in app.resources { files["Sources/\(module)/Bundle/\(path)"] = contents }
    files["Package.swift"] = manifest(targets: target + tests)
    files["Tests/\(module)Tests/DragTests.swift"] = .text(firstTest)
    files[".gitignore"] = .text(".build/\n")
    return files
  }

  private var sources: [String: Contents] {
    Dictionary(uniqueKeysWithValues: app.sources.map { ("Sources/\(module)/\($0.key)", $0.value) })
  }

  private static func product(_ name: String) -> String {
    ".product(name: \(name.literal), package: \"DragKit\")"
  }

  private func manifest(targets: [String]) -> Contents {
    let arguments =
      [
        "name: \(module.literal),",
        "dependencies: [.package(name: \"DragKit\", path: \(library.path.literal))],",
      ]
      + ["targets: ["] + targets.indented + ["]"]
    let head = ["// swift-tools-version:6.2", "import PackageDescription", "", "let package = Package("]
    return Contents(lines: head + arguments.indented + [")"])
  }

  private func appTarget(settings: [String], resources: String) -> [String] {
    let products = ["UIKit", "CoreTransferable"].map(Self.product)
    let arguments = [
      "name: \(module.literal),",
      "dependencies: [\(products.joined(separator: ", "))],",
      "resources: \(resources),",
      "swiftSettings: [\((languageSettings + settings).joined(separator: ", "))]),",
    ]
    return [".executableTarget("] + arguments.indented
  }

  private var languageSettings: [String] {
    let settings = app.target.settings
    let mode =
      switch settings["SWIFT_VERSION"].flatMap(Double.init) ?? 5 {
      case ..<4.2: "v4"
      case ..<5: "v4_2"
      case ..<6: "v5"
      default: "v6"
      }
    let conditions = settings.compilationConditions
    let isolation =
      settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor" ? [".defaultIsolation(MainActor.self)"] : []
    let defines = conditions.map { ".define(\($0.literal))" }
    return [".swiftLanguageMode(.\(mode))"] + defines + isolation
  }

  private var firstTest: String {
    let controller =
      app.firstStoryboard.map {
        "try #require(UIStoryboard(name: \($0.literal), bundle: nil).instantiateInitialViewController())"
      }
      ?? "UIViewController()  // Make one of the app's own screens here."
    return """
      import DragKitTesting
      import Testing
      import UIKit

      @testable import \(module)

      @MainActor struct DragTests {
        let driver = DragDriver()

        init() { XcodeProject.setUp() }

        @Test func theFirstScreenOpens() throws {
          let controller = \(controller)
          let window = driver.show(controller)
          // Go on with driver.drag(_:to:), and check what the app has done.
          #expect(controller.view.window === window)
        }
      }

      """
  }
}
