@Suite struct FileKindTests {
  static let kinds: [(UTType, [String])] = [
    (.compositeContent, ["doc", "docx", "odt", "mobi", "pptx"]), (.content, ["odg", "xlsx"]),
    (.spreadsheet, ["xls", "xlsx", "xlsm", "ods", "gnumeric"]), (.presentation, ["ppt", "pptx", "odp"]),
    (.archive, ["tar", "xz", "bz2", "7z", "rar", "zst", "tgz", "deb"]),
    (.sourceCode, ["c", "h", "cc", "py", "js", "java", "cs", "go", "rs", "kt", "hs", "sql", "lua"]),
    (.script, ["py", "rb", "pl", "php", "lua", "awk"]), (.calendarEvent, ["ics", "vcs"]),
    (.emailMessage, ["eml", "mbox"]), (.font, ["otf", "ttf", "woff2", "pfb", "pcf"]),
    (.rawImage, ["nef", "cr2", "dng"]), (.threeDContent, ["stl"]), (.diskImage, ["iso"]),
    (.database, ["sqlite3"]), (.playlist, ["m3u", "pls"]), (.log, ["log"]),
    (.executable, ["exe", "appimage"]),
  ]

  @Test("ordinary files conform to the type that an app filters on", arguments: kinds)
  func conforming(kind: UTType, extensions: [String]) {
    #expect(extensions.filter { UTType(filenameExtension: $0)?.conforms(to: kind) != true } == [])
  }

  static let strangers: [(String, UTType)] = [
    ("md", .sourceCode), ("ipynb", .sourceCode), ("geojson", .executable), ("java", .cSource),
    ("py", .unixExecutable), ("odg", .image), ("otf", .archive), ("odt", .spreadsheet),
    ("c", .cPlusPlusSource), ("lua", .unixExecutable), ("ipynb", .javaScript),
  ]

  @Test("the database's loose relations do not make a file what it is not", arguments: strangers)
  func notConforming(filenameExtension: String, kind: UTType) {
    #expect(UTType(filenameExtension: filenameExtension)?.conforms(to: kind) == false)
  }

  static let statics: [(UTType, String)] = [
    (.markdown, "md"), (.css, "css"), (.geoJSON, "geojson"), (.cSource, "c"), (.cHeader, "h"),
    (.cPlusPlusSource, "cc"), (.cPlusPlusHeader, "hh"), (.objectiveCSource, "m"),
    (.objectiveCPlusPlusSource, "mm"), (.javaScript, "mjs"), (.perlScript, "pm"), (.pythonScript, "py"),
    (.rubyScript, "rb"), (.phpScript, "php"), (.makefile, "mak"), (.icns, "icns"), (.exr, "exr"),
    (.dng, "dng"),
    (.jpegxl, "jxl"), (.mpeg, "mpe"), (.mpeg2TransportStream, "m2ts"), (.avi, "avi"), (.aiff, "aif"),
    (.midi, "kar"), (.m3uPlaylist, "m3u"), (.exe, "exe"), (.bz2, "bz2"), (.tarArchive, "gtar"),
    (.pkcs12, "pfx"),
    (.x509Certificate, "der"),
  ]

  @Test("a static type is that of the files which the database gives its MIME type", arguments: statics)
  func staticTypes(type: UTType, filenameExtension: String) throws {
    #expect(UTType(filenameExtension: filenameExtension) == type)
    let mimeType = try #require(type.preferredMIMEType)
    let aliases = try String(contentsOfFile: "/usr/share/mime/aliases", encoding: .utf8).split(
      separator: "\n")
    let canonical = aliases.first { $0.hasPrefix(mimeType + " ") }?.split(separator: " ")[1] ?? mimeType[...]
    let globs = try String(contentsOfFile: "/usr/share/mime/globs2", encoding: .utf8)
    #expect(globs.contains(":\(canonical):*.\(filenameExtension)\n"))
  }

  static let bases: [(String, UTType)] = [
    ("css", .plainText), ("geojson", .plainText), ("m3u", .audio), ("docx", .zip), ("xlsx", .zip),
    ("pptx", .zip),
    ("dng", .tiff), ("js", .script), ("py", .executable), ("cbt", .tarArchive),
  ]

  @Test("a format conforms to the one that it is built on", arguments: bases)
  func inherited(filenameExtension: String, base: UTType) {
    #expect(UTType(filenameExtension: filenameExtension)?.conforms(to: base) == true)
  }

  @Test(
    "a dynamic identifier stands for the type that is declared for its tag",
    arguments: ["dyn.mime:text/x-python", "dyn.extension:py", "dyn.extension:py|public.source-code"])
  func resolving(stored: String) async throws {
    #expect(UTType(stored)?.identifier == "public.python-script")
    #expect(try JSONDecoder().decode([UTType].self, from: JSONEncoder().encode([stored])) == [.pythonScript])
    let provider = NSItemProvider("pass".bytes, as: .pythonScript)
    #expect(try await provider.loadDataRepresentation(forTypeIdentifier: stored).text == "pass")
  }

  @Test("a dynamic identifier stays dynamic if the declared type lacks its parent")
  func otherParent() {
    #expect(UTType("dyn.extension:py|public.image")?.isDynamic == true)
  }

  @Test(
    "a built-in type is sent as its identifier", arguments: [UTType.png, .tarArchive, .binaryPropertyList])
  func portable(type: UTType) {
    #expect(type.portableIdentifier == type.identifier)
  }

  @Test(
    "a built-in type that a peer sends as its MIME type is read as that type", arguments: statics.map(\.0))
  func sentByMIMEType(type: UTType) throws {
    let mimeType = try #require(type.preferredMIMEType)
    #expect(UTType("dyn.mime:\(mimeType)") == type)
  }

  @Test("a file's contents choose among the formats that share its extension")
  func namesakes() throws {
    let scratch = try Scratch()
    let packet = Data([0x47, 0x40, 0, 0x10]) + Data(repeating: 0xFF, count: 184)
    let film = try scratch.file("film.ts", Data((0..<10).flatMap { _ in packet }))
    let words = try scratch.file("words.ts", "<TS version=\"2.1\"></TS>".bytes)
    #expect(
      NSItemProvider(contentsOf: film)?.hasItemConformingToTypeIdentifier(UTType.movie.identifier) == true)
    #expect(
      NSItemProvider(contentsOf: words)?.hasItemConformingToTypeIdentifier(UTType.movie.identifier) == false)
  }

  @Test(arguments: [("xlsb", "xlsx"), ("docm", "docx"), ("pptm", "pptx")])
  func `an office format does not pass for the plain one that it resembles`(variant: String, plain: String)
    throws
  {
    let type = try #require(UTType(filenameExtension: variant))
    #expect(!type.conforms(to: try #require(UTType(filenameExtension: plain))))
  }
}
