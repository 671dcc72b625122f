import Foundation

/// A target's settings in one configuration, with those of the project and of `.xcconfig` files beneath them.
struct BuildSettings {
  /// How deeply settings and files may refer to others. Deeper than this, they refer to themselves.
  private static let depthLimit = 16

  private var values: [String: String]
  private let configuration: String

  init(of target: Project.Object, configuration: String) throws {
    let project = target.project
    self.configuration = configuration
    values = [
      "TARGET_NAME": target.name, "PROJECT_NAME": project.bundle.stem, "PRODUCT_NAME": "$(TARGET_NAME)",
      "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)", "EXECUTABLE_NAME": "$(PRODUCT_NAME)",
      "SRCROOT": project.folder.path, "PROJECT_DIR": project.folder.path, "DEVELOPMENT_LANGUAGE": "en",
    ]
    for owner in [project.root, target] {
      let all = owner.object("buildConfigurationList")?.objects("buildConfigurations") ?? []
      guard let chosen = all.first(where: { $0.name == configuration }) ?? all.first else { continue }
      if let file = chosen.baseConfiguration, !file.isOfPods { try read(file, depth: 0) }
      for (key, value) in chosen.dictionary("buildSettings").sorted(by: { $0.key < $1.key }) {
        set(key, to: value as? String ?? (value as? [String] ?? []).joined(separator: " "))
      }
    }
  }

  subscript(key: String) -> String? { values[key].map { expand($0) } }

  /// The names that `#if` finds true.
  var compilationConditions: [String] {
    let named = self["SWIFT_ACTIVE_COMPILATION_CONDITIONS"]?.split(separator: " ") ?? []
    let flagged = self["OTHER_SWIFT_FLAGS"]?.matches(of: /(?:^|[\s"])-D["\s]*(\w+)/).map(\.1) ?? []
    return (named + flagged).map(String.init)
  }

  /// Returns whether the target is set to leave a file out.
  func excludes(_ file: URL) -> Bool {
    let patterns = self["EXCLUDED_SOURCE_FILE_NAMES"]?.split(separator: " ") ?? []
    return patterns.contains { fnmatch($0.hasPrefix("/") ? String($0) : "*/\($0)", file.path, 0) == 0 }
  }

  /// Returns the settings whose names begin with a prefix, by the rest of their names.
  func all(withPrefix prefix: String) -> [(name: String, value: String)] {
    values.filter { $0.key.hasPrefix(prefix) }.map {
      (String($0.key.dropFirst(prefix.count)), expand($0.value))
    }
  }

  /// Puts each setting's value in place of `$(NAME)` or `${NAME}`.
  func expand(_ text: String, depth: Int = 0) -> String {
    guard depth < Self.depthLimit, text.contains("$") else { return text }
    let expanded = text.replacing(/\$[({](\w+)(:[\w:]+)?[)}]/) { match in
      let value = expand(values[String(match.1)] ?? "", depth: depth + 1)
      guard let modifier = match.2, modifier.contains("identifier") else { return value }
      return value.replacingAllButLettersAndDigits(with: modifier.contains("rfc1034") ? "-" : "_")
    }
    return expanded == text ? text : expand(expanded, depth: depth + 1)
  }

  /// Takes a setting unless it has a condition, such as `[sdk=macosx*]`, that a build for an iPad would not meet.
  private mutating func set(_ name: String, to value: String) {
    let facts = ["sdk": "iphoneos", "config": configuration, "arch": "arm64"]
    let conditions = name.matches(of: /(\w+)=([^\],]*)/)
    guard conditions.allSatisfy({ fnmatch(String($0.2), facts[String($0.1)] ?? "", 0) == 0 }) else { return }
    let key = String(name.prefix { $0 != "[" })
    values[key] = value.replacing("$(inherited)", with: values[key] ?? "")
  }

  private mutating func read(_ file: URL, depth: Int) throws {
    for line in try file.readText().lines {
      let statement = line.components(separatedBy: "//")[0].trimmingCharacters(in: .whitespaces)
      if let include = statement.firstMatch(of: /^#include(\??)\s*"(.+)"/) {
        let other = file.folder.following(String(include.2))
        let isNeeded = other.exists || include.1.isEmpty && !other.isOfPods
        if isNeeded, depth < Self.depthLimit { try read(other, depth: depth + 1) }
      } else if let setting = statement.wholeMatch(of: /(\w+(?:\[.*?\])*)\s*=\s*(.*?);?/) {
        set(String(setting.1), to: String(setting.2))
      }
    }
  }
}

extension Project.Object {
  /// The `.xcconfig` file that a configuration builds on, which may be in a synchronised folder.
  fileprivate var baseConfiguration: URL? {
    if let reference = object("baseConfigurationReference") { return project.location(of: reference) }
    let anchor = object("baseConfigurationReferenceAnchor").flatMap(project.location)
    return string("baseConfigurationReferenceRelativePath").flatMap { anchor?.following($0) }
  }
}

extension URL {
  /// CocoaPods' settings are for pods, which are not built, and they are often not checked in.
  fileprivate var isOfPods: Bool { lastPathComponent.hasPrefix("Pods") }
}

extension String {
  func replacingAllButLettersAndDigits(with filler: Character) -> String {
    String(map { $0.isLetter || $0.isNumber ? $0 : filler })
  }
}
