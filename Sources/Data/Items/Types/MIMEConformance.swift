/// Works out which built-in types a MIME type conforms to, from the system's database where that can say.
enum MIMEConformance {
  private static let byMedia: [Substring: UTType] = [
    "image": .image, "audio": .audio, "video": .movie, "text": .text, "font": .font, "message": .message,
    "model": .threeDContent,
  ]

  /// The database has no abstract types, but it gives all the formats of one kind the same icon.
  private static let byIcon: [String: UTType] = [
    "x-office-document": .compositeContent, "x-office-spreadsheet": .spreadsheet,
    "x-office-presentation": .presentation, "x-office-calendar": .calendarEvent,
    "x-office-address-book": .contact, "package-x-generic": .archive, "font-x-generic": .font,
    "image-x-generic": .content,
  ]

  /// The MIME types that, with their subclasses, make up the kinds which no icon marks out.
  private static let byAncestor: [(kind: UTType, ancestors: [String])] = [
    (.calendarEvent, ["text/calendar"]),
    (.emailMessage, ["message/rfc822", "application/mbox"]),
    (.rawImage, ["image/x-dcraw"]),
    (.executable, ["application/x-executable"]),
    (.log, ["text/x-log"]),
    (.database, ["application/vnd.sqlite3", "application/x-sqlite2", "application/vnd.ms-access"]),
    (.playlist, ["application/vnd.apple.mpegurl", "application/xspf+xml", "audio/x-scpls"]),
    (
      .diskImage,
      [
        "application/x-raw-disk-image", "application/x-cd-image", "application/x-apple-diskimage",
        "application/x-qemu-disk",
      ]
    ),
    (.sourceCode, languages),
  ]

  /// The database says of these only that they are text. Java, C# and others are subclasses of the first.
  private static let languages = [
    "text/x-csrc", "application/sql", "text/julia", "text/rust", "text/tcl", "text/x-adasrc", "text/x-cmake",
    "text/x-cobol", "text/x-common-lisp", "text/x-crystal", "text/x-dart", "text/x-eiffel", "text/x-elixir",
    "text/x-emacs-lisp", "text/x-erlang", "text/x-fortran", "text/x-genie", "text/x-go", "text/x-haskell",
    "text/x-java", "text/x-kotlin", "text/x-literate-haskell", "text/x-matlab", "text/x-meson", "text/x-nim",
    "text/x-ocaml", "text/x-pascal", "text/x-qml", "text/x-scala", "text/x-scheme", "text/x-verilog",
    "text/x-vhdl",
  ]

  /// The database's subclasses of these are only like them: it has Java as C, Lua as a binary, JSON as JavaScript
  /// and binary workbooks as XML ones.
  private static let looseAncestors: Set = [
    "text/x-csrc", "application/x-executable", "application/javascript", "text/javascript",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "application/vnd.openxmlformats-officedocument.presentationml.presentation",
  ]

  /// Returns the identifiers of the types that a MIME type, in its main spelling, descends from.
  static func parents(of mimeType: String) -> [String] {
    let descends = { MIMEDatabase.isSubclass(mimeType, of: $0) }
    let icon = MIMEDatabase.genericIcon(of: mimeType) ?? ""
    var kinds = byAncestor.filter { $0.ancestors.contains(where: descends) }.map(\.kind)
    kinds += [byMedia[mimeType.prefix { $0 != "/" }], byIcon[icon]].compactMap(\.self)

    // The database counts JSON as JavaScript.
    let isRun = icon == "text-x-script" || kinds.contains(.executable)
    if descends("application/json") {
      kinds.removeAll { $0 == .executable }
    } else if isRun, descends("text/plain") {
      kinds.append(.script)
    }
    let formats = TypeDeclaration.builtInByMIMEType.filter {
      !looseAncestors.contains($0.key) && descends($0.key)
    }
    return Array(formats.values) + kinds.map(\.identifier)
  }
}
