/// A program's list of types, sorted into what is worth reading.
struct OfferedTypes {
  /// Names that mean something only to their own toolkit, or that are read for the item's link.
  private static let privatePrefixes = [
    "chromium/", "text/_moz_", "text/x-moz-", "application/x-moz-", "application/x-qt-", "application/x-kde",
    "application/vnd.portal.", "application/x-dragkit-", "application/x-rootwindow", "x-special/",
    MIMEType.uriList,
  ]
  private static let bestImages: [UTType] = [.svg, .png, .jpeg]

  /// The types that are neither links, HTML nor plain text: images first, and the best of those first.
  let contents: [(name: String, type: UTType)]
  let html: String?
  /// The most reliable of the names for plain text.
  let text: String?
  /// The name for untyped bytes that are a file which a browser would save, and that file's name if it is given.
  let download: (name: String, fileName: String?)?

  init(_ names: [String]) {
    let offered = names.map { (name: $0, key: MIMEType.normalized($0)) }
    let keys = Set(offered.map(\.key))
    let bare = { (key: String) in key.prefix { $0 != ";" } }
    html = offered.first { bare($0.key) == MIMEType.html }?.name
    // Chromium marks a download with a second type on X11, and with a parameter on Wayland.
    download = offered.first {
      $0.key.hasPrefix(MIMEType.bytes + ";name=")
        || $0.key == MIMEType.bytes && keys.contains("xdnddirectsave0")
    }
    .map {
      ($0.name, $0.name.split(separator: "=", maxSplits: 1).dropFirst().first?.trimmingCharacters(in: ["\""]))
    }

    // Under plain `text/plain`, GTK escapes whatever is not ASCII.
    let textTests: [(String) -> Bool] = [
      { $0 == MIMEType.utf8Text }, { $0 == "utf8_string" }, { $0.hasPrefix("text/plain;charset=utf-16") },
      { $0 == MIMEType.plainText }, { bare($0) == MIMEType.plainText }, { $0 == "string" }, { $0 == "text" },
    ]
    text = textTests.lazy.compactMap { test in offered.first { test($0.key) }?.name }.first

    // Firefox offers GIF for every image and then refuses it. GTK 3 lists two image formats under wrong names.
    var misleading: Set<String> = keys.contains("application/x-moz-nativeimage") ? ["image/gif"] : []
    if keys.contains("image/png") { misleading.formUnion(["text/ico", "audio/x-riff", "application/ico"]) }
    let typed = offered.compactMap { name, key -> (name: String, type: UTType)? in
      guard key.contains("/"), bare(key) != MIMEType.html, bare(key) != MIMEType.plainText,
        !misleading.contains(key),
        !Self.privatePrefixes.contains(where: key.hasPrefix)
      else { return nil }
      return MIMEType.type(named: name).map { (name, $0) }
    }
    let rank = { (type: UTType) in
      Self.bestImages.firstIndex(of: type) ?? (type.conforms(to: .image) ? 10 : 20)
    }
    contents = typed.sorted { rank($0.type) < rank($1.type) }
  }
}
