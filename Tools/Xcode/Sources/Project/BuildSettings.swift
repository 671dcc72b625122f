import Foundation

/// A target's settings in one configuration, with those of the project and of `.xcconfig` files beneath them.
struct BuildSettings {
  /// How deeply settings and files may refer to others. Deeper than this, they refer to themselves.
  private static let depthLimit = 16

  private var values: [String: String]

  init(of target: Project.Object, configuration: String) throws {
    let project = target.project
    values = [
      "TARGET_NAME": target.name, "PROJECT_NAME": project.bundle.stem, "PRODUCT_NAME": "$(TARGET_NAME)",
      "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)", "EXECUTABLE_NAME": "$(PRODUCT_NAME)",
      "SRCROOT": project.folder.path, "PROJECT_DIR": project.folder.path, "DEVELOPMENT_LANGUAGE": "en",
    ]
    for owner in [project.root, target] {
      let all = owner.object("buildConfigurationList")?.objects("buildConfigurations") ?? []
      guard let chosen = all.first(where: { $0.name == configuration }) ?? all.first else { continue }
      if let file = chosen.baseConfiguration, file.exists { try read(file, depth: 0) }
      for (key, value) in chosen.dictionary("buildSettings") {
        set(key, to: value as? String ?? (value as? [String] ?? []).joined(separator: " "))
      }
    }
  }

  subscript(key: String) -> String? { values[key].map { expand($0) } }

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

  private mutating func set(_ key: String, to value: String) {
    values[key] = value.replacing("$(inherited)", with: values[key] ?? "")
  }

  private mutating func read(_ file: URL, depth: Int) throws {
    for line in try file.readText().lines {
      let statement = line.components(separatedBy: "//")[0].trimmingCharacters(in: .whitespaces)
      if let include = statement.firstMatch(of: /^#include\??\s*"(.+)"/) {
        let other = file.folder.following(String(include.1))
        if other.exists, depth < Self.depthLimit { try read(other, depth: depth + 1) }
      } else if let setting = statement.wholeMatch(of: /(\w+)\s*=\s*(.*?);?/) {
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

extension String {
  func replacingAllButLettersAndDigits(with filler: Character) -> String {
    String(map { $0.isLetter || $0.isNumber ? $0 : filler })
  }
}
