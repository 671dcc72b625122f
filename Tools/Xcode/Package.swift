// swift-tools-version:6.2
import Foundation
import PackageDescription

/// Returns the folder in which the toolchain keeps SwiftSyntax for its own use.
func hostLibraries() throws -> String {
  struct TargetInfo: Decodable {
    struct Paths: Decodable {
      let runtimeResourcePath: String
    }
    let paths: Paths
  }

  let compiler = Process()
  let output = Pipe()
  compiler.executableURL = URL(fileURLWithPath: "/usr/bin/env")
  compiler.arguments = ["swiftc", "-print-target-info"]
  compiler.standardOutput = output
  try compiler.run()
  let info = try JSONDecoder().decode(
    TargetInfo.self, from: output.fileHandleForReading.readDataToEndOfFile())
  return info.paths.runtimeResourcePath + "/host"
}

let host = try hostLibraries()
let findsSwiftSyntax = SwiftSetting.unsafeFlags(["-I", host])
let linksSwiftSyntax = LinkerSetting.unsafeFlags(["-L", host, "-Xlinker", "-rpath", "-Xlinker", host])

let package = Package(
  name: "DragKitXcode",
  targets: [
    .executableTarget(
      name: "dragkit-xcode", path: "Sources", swiftSettings: [findsSwiftSyntax],
      linkerSettings: [linksSwiftSyntax]),
    .testTarget(
      name: "XcodeToolTests", dependencies: ["dragkit-xcode"], path: "Tests",
      swiftSettings: [findsSwiftSyntax],
      linkerSettings: [linksSwiftSyntax]),
  ]
)
