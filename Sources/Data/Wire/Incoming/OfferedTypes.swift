import DragKitItems
import Foundation

/// A program's list of types, sorted into what is worth reading.
struct OfferedTypes {
  /// A type under the name that the program gives it.
  typealias Entry = (name: String, type: UTType)

  /// Names that mean nothing outside their own toolkit, or that are read for the item's link.
  private static let ignoredPrefixes = [
    "chromium/", "text/_moz_", "text/x-moz-", "application/x-moz-", "application/x-qt-", "application/x-kde",
    "application/vnd.portal.", "application/x-dragkit-", "application/x-rootwindow", "x-special/",
    MIMEType.uriList,
  ]
  /// Names that only a selection of cells goes under: in LibreOffice, Gnumeric and Calligra Sheets.
  private static let cellPrefixes = [
    "application/x-libreoffice-tsvc", "application/x-openoffice-sylk", "application/x-gnumeric",
    "application/x-kspread-snippet",
  ]
  private static let bestImages: [UTType] = [.svg, .png, .jpeg]

  /// The types that say more than the item's link, HTML and text: images first, and the best of those first.
  let contents: [Entry]
  /// The types that say less: a program's own, which no other can read, and a picture of a spreadsheet's cells.
  let extras: [Entry]
  let html: String?
  /// The most reliable of the names for plain text.
  let text: String?
  /// The name for untyped bytes that are a file which a browser would save, and that file's name if it is given.
  let download: (name: String, fileName: String?)?

  init(_ names: [String]) {
    html = names.first { Self.essence(of: $0) == MIMEType.html }
    text = Self.bestText(among: names)
    download = Self.download(among: names)

    let typed = Self.typedEntries(among: names).sorted { Self.rank($0.type) < Self.rank($1.type) }
    let hasText = text != nil || html != nil
    let areCells = names.contains { Self.cellPrefixes.contains(where: MIMEType.normalized($0).hasPrefix) }
    let isExtra = { (entry: Entry) in
      hasText && (areCells && !entry.type.conforms(to: .text) || Self.isPrivate(entry))
    }
    contents = typed.filter { !isExtra($0) }
    extras = typed.filter(isExtra)
  }

  /// Returns a name without its parameters.
  private static func essence(of name: String) -> String {
    String(MIMEType.normalized(name).prefix { $0 != ";" })
  }

  private static func rank(_ type: UTType) -> Int {
    bestImages.firstIndex(of: type) ?? bestImages.count + (type.conforms(to: .image) ? 0 : 1)
  }

  /// A type is private if neither this app nor the system knows what a file of it is, and no DragKit app sent it.
  private static func isPrivate(_ entry: Entry) -> Bool {
    guard !MIMEType.normalized(entry.name).hasPrefix(MIMEType.identifierPrefix) else { return false }
    return entry.type.isDynamic && entry.type.preferredFilenameExtension == nil
      && !entry.type.conforms(to: .image)
  }

  /// Under plain `text/plain`, GTK escapes whatever is not ASCII.
  private static func bestText(among names: [String]) -> String? {
    let tests: [(String) -> Bool] = [
      { $0 == MIMEType.utf8Text }, { $0 == "utf8_string" }, { $0.hasPrefix("text/plain;charset=utf-16") },
      { $0 == MIMEType.plainText }, { essence(of: $0) == MIMEType.plainText }, { $0 == "string" },
      { $0 == "text" },
    ]
    return tests.lazy.compactMap { test in names.first { test(MIMEType.normalized($0)) } }.first
  }

  /// Chromium marks a download with a second type on X11, and with a parameter on Wayland.
  private static func download(among names: [String]) -> (name: String, fileName: String?)? {
    let name = names.first {
      let key = MIMEType.normalized($0)
      return key.hasPrefix(MIMEType.bytes + ";name=")
        || key == MIMEType.bytes && names.contains(MIMEType.directSave)
    }
    guard let name else { return nil }
    let fileName = name.split(separator: "=", maxSplits: 1).dropFirst().first
    return (name, fileName?.trimmingCharacters(in: ["\""]))
  }

  /// Returns the types that are neither links, HTML nor plain text.
  private static func typedEntries(among names: [String]) -> [Entry] {
    let keys = Set(names.map(MIMEType.normalized))
    // Firefox offers GIF for every image and then refuses it. GTK 3 lists two image formats under wrong names.
    var misleading: Set<String> = keys.contains("application/x-moz-nativeimage") ? ["image/gif"] : []
    if keys.contains("image/png") { misleading.formUnion(["text/ico", "audio/x-riff", "application/ico"]) }
    return names.compactMap { name in
      let key = MIMEType.normalized(name)
      guard key.contains("/"), ![MIMEType.html, MIMEType.plainText].contains(essence(of: name)),
        !misleading.contains(key), !ignoredPrefixes.contains(where: key.hasPrefix)
      else { return nil }
      return MIMEType.type(named: name).map { (name, $0) }
    }
  }
}
