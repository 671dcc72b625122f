import SwiftSyntax

/// Turns an app's imports into those that exist here.
struct Imports {
  private static let available: Set = [
    "UIKit", "MobileCoreServices", "UniformTypeIdentifiers", "CoreTransferable", "Foundation",
    "CoreFoundation",
    "Dispatch", "Swift", "Observation", "Synchronization", "RegexBuilder", "FoundationNetworking",
    "FoundationXML",
    "Glibc",
  ]
  private static let standIns = [
    "CoreGraphics": "UIKit", "QuartzCore": "UIKit", "CoreServices": "MobileCoreServices", "Darwin": "Glibc",
    "os": "DragKitLog", "OSLog": "DragKitLog",
  ]
  /// The parts of Foundation that are modules of their own on Linux, and the names that show the need of each.
  private static let parts: [String: Set<String>] = [
    "FoundationNetworking": ["URLSession", "URLRequest", "URLResponse", "HTTPURLResponse", "URLSessionTask"],
    "FoundationXML": ["XMLParser"],
  ]

  /// The modules whose sources are compiled with the app's.
  let ownModules: [String]
  let findings: Findings

  /// Returns the modules that every file is to see. On iOS `import Foundation` alone brings `NSItemProvider`.
  static func shared(by files: [SourceFile]) -> [String] {
    let words = Set(files.flatMap { $0.tree.tokens(viewMode: .sourceAccurate).map(\.text) })
    return ["UIKit"] + parts.filter { !$0.value.isDisjoint(with: words) }.keys.sorted()
  }

  func rewrite(in file: SourceFile) {
    for statement in file.tree.descendants(ImportDeclSyntax.self) {
      guard let module = statement.path.first?.name.text, !isGuarded(statement) else { continue }
      if Self.available.contains(module) || Self.standIns[module] != nil {
        file.replace(statement, with: "import \(Self.standIns[module] ?? module)")
        continue
      }
      file.remove(statement)
      guard !ownModules.contains(module) else { continue }
      findings.add(
        "there is no \(module) here, so its import is left out. Put the code that uses it inside #if canImport(\(module))",
        at: file.place(of: statement))
    }
  }

  /// Returns whether the import is one that the app can do without.
  private func isGuarded(_ statement: ImportDeclSyntax) -> Bool {
    let clauses = sequence(first: Syntax(statement), next: \.parent).compactMap {
      $0.as(IfConfigClauseSyntax.self)
    }
    let module = statement.path.first?.name.text ?? ""
    return clauses.contains { clause in
      let test = clause.condition?.oneLine ?? ""
      let earlier = clause.parent?.as(IfConfigClauseListSyntax.self)?.prefix { $0 != clause } ?? []
      let isPassedOver = earlier.contains { ["os(iOS)", "canImport(UIKit)"].contains($0.condition?.oneLine) }
      return isPassedOver || test.contains("canImport(\(module))") || test == "os(macOS)"
    }
  }
}
