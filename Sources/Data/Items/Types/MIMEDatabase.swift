internal import DragKitCGIO
import Foundation

/// The system's shared MIME database.
enum MIMEDatabase {
  /// Returns the main name of a type that may be an alias.
  static func canonical(_ mimeType: String) -> String {
    take(g_content_type_from_mime_type(mimeType))?.lowercased() ?? mimeType
  }

  static func isSubclass(_ mimeType: String, of ancestor: String) -> Bool {
    g_content_type_is_a(globs.spellings[mimeType] ?? mimeType, ancestor) != 0
  }

  /// Returns the icon that the type shares with others of its kind, such as `x-office-spreadsheet`.
  static func genericIcon(of mimeType: String) -> String? {
    globs.spellings[mimeType].flatMap { take(g_content_type_get_generic_icon_name($0)) }
  }

  static func description(of mimeType: String) -> String? {
    let bare = canonical(String(mimeType.prefix { $0 != ";" }))
    return globs.spellings[bare].flatMap { take(g_content_type_get_description($0)) }
  }

  static func mimeType(ofBytes bytes: [UInt8]) -> String? {
    guard !bytes.isEmpty, let guess = take(g_content_type_guess(nil, bytes, gsize(bytes.count), nil)) else {
      return nil
    }
    return g_content_type_is_unknown(guess) != 0 ? nil : guess
  }

  static func extensions(of mimeType: String) -> [String] { globs.extensions[canonical(mimeType)] ?? [] }

  static func mimeTypes(forExtension name: String) -> [String] { globs.mimeTypes[name] ?? [] }

  private static func take(_ string: UnsafeMutablePointer<CChar>?) -> String? {
    defer { g_free(string) }
    return string.map { String(cString: $0) }
  }

  private static let globs = Globs()

  /// The database's `*.extension` patterns, read from its `globs2` files because GIO has no call that
  /// lists a type's extensions.
  private struct Globs {
    var extensions: [String: [String]] = [:]
    var mimeTypes: [String: [String]] = [:]
    /// The database's own spelling of each type, keyed by that type in lower case.
    var spellings: [String: String] = [:]

    init() {
      var folders = [String(cString: g_get_user_data_dir())]
      var system = g_get_system_data_dirs()
      while let folder = system?.pointee {
        folders.append(String(cString: folder))
        system = system?.successor()
      }
      for folder in folders {
        let lines = FileManager.default.contents(atPath: folder + "/mime/globs2").map(Array.init) ?? []
        for line in lines.split(separator: UInt8(ascii: "\n")) { add(line) }
      }
    }

    /// Adds a line of the form `weight:type:pattern`. The files are sorted by falling weight.
    private mutating func add(_ line: ArraySlice<UInt8>) {
      let fields = line.split(separator: UInt8(ascii: ":"))
      guard fields.count >= 3, fields[2].starts(with: "*.".utf8) else { return }
      let spelling = String(decoding: fields[1], as: UTF8.self)
      let name = String(decoding: fields[2].dropFirst(2), as: UTF8.self)
      guard !name.utf8.contains(where: "*?[".utf8.contains) else { return }
      // Only a pattern whose case matters has capitals. Tags have no case, so `*.C` would claim C for C++.
      guard name == name.lowercased() else { return }
      let mimeType = spelling.lowercased()
      spellings[mimeType] = spelling
      extensions[mimeType, default: []].append(name)
      mimeTypes[name, default: []].append(mimeType)
    }
  }
}
