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
  /// Whether `application/octet-stream` is a file that a browser would save.
  let hasUntypedDownload: Bool

  init(_ names: [String]) {
    let offered = names.map { (name: $0, key: MIMEType.normalized($0)) }
    let keys = Set(offered.map(\.key))
    let bare = { (key: String) in key.prefix { $0 != ";" } }
    html = offered.first { bare($0.key) == MIMEType.html }?.name
    hasUntypedDownload = keys.isSuperset(of: [MIMEType.bytes, "xdnddirectsave0"])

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
