@Suite struct TypeTests {
  @Test("conformance is reflexive and transitive, and subtyping leaves out the type itself")
  func conformance() {
    #expect(
      UTType.png.conforms(to: .png) && UTType.png.conforms(to: .image) && UTType.png.conforms(to: .item))
    #expect(!UTType.image.conforms(to: .png) && !UTType.folder.conforms(to: .data))
    #expect(UTType.png.isSubtype(of: .data) && !UTType.png.isSubtype(of: .png))
    #expect(UTType.text.isSupertype(of: .shellScript) && !UTType.text.isSupertype(of: .text))
    #expect(UTType.heic.conforms(to: .image) && UTType.zip.conforms(to: .archive))
    #expect(UTType.jpeg.supertypes == [.image, .data, .content, .item])
  }

  @Test("an unknown identifier is nil, but an unknown tag gives a dynamic type")
  func unknown() throws {
    #expect(UTType("com.example.never-declared") == nil)
    let byExtension = try #require(UTType(filenameExtension: "zzq"))
    #expect(byExtension.isDynamic && !byExtension.isDeclared && byExtension.conforms(to: .data))
    #expect(byExtension.preferredFilenameExtension == "zzq")
    #expect(UTType(byExtension.identifier) == byExtension)
    #expect(UTType(mimeType: "application/x-zzq")?.preferredMIMEType == "application/x-zzq")
    #expect(UTType(filenameExtension: "zzq", conformingTo: .image)?.conforms(to: .image) == true)
    #expect(UTType(filenameExtension: "") == nil)
  }

  static let tags: [(UTType, String, String)] = [
    (.plainText, "txt", "text/plain"), (.commaSeparatedText, "csv", "text/csv"),
    (.tabSeparatedText, "tsv", "text/tab-separated-values"), (.rtf, "rtf", "text/rtf"),
    (.html, "html", "text/html"),
    (.xml, "xml", "application/xml"), (.yaml, "yml", "application/x-yaml"),
    (.json, "json", "application/json"),
    (.shellScript, "sh", "application/x-shellscript"), (.pdf, "pdf", "application/pdf"),
    (.jpeg, "jpeg", "image/jpeg"),
    (.png, "png", "image/png"), (.gif, "gif", "image/gif"), (.tiff, "tiff", "image/tiff"),
    (.bmp, "bmp", "image/bmp"),
    (.ico, "ico", "image/vnd.microsoft.icon"), (.svg, "svg", "image/svg+xml"), (.webP, "webp", "image/webp"),
    (.heif, "heif", "image/heif"), (.heic, "heic", "image/heic"), (.quickTimeMovie, "mov", "video/quicktime"),
    (.mpeg4Movie, "mp4", "video/mp4"), (.mpeg4Audio, "m4a", "audio/mp4"), (.mp3, "mp3", "audio/mpeg"),
    (.wav, "wav", "audio/wav"), (.zip, "zip", "application/zip"), (.gzip, "gz", "application/gzip"),
    (.vCard, "vcf", "text/vcard"), (.epub, "epub", "application/epub+zip"),
  ]

  @Test("each built-in tag maps both ways, and the system's database pairs it the same way", arguments: tags)
  func builtInTags(type: UTType, filenameExtension: String, mimeType: String) throws {
    #expect(UTType(filenameExtension: filenameExtension) == type && UTType(mimeType: mimeType) == type)
    #expect(type.preferredFilenameExtension == filenameExtension && type.preferredMIMEType == mimeType)
    let aliases = try String(contentsOfFile: "/usr/share/mime/aliases", encoding: .utf8).split(
      separator: "\n")
    let canonical = aliases.first { $0.hasPrefix(mimeType + " ") }?.split(separator: " ")[1] ?? mimeType[...]
    let globs = try String(contentsOfFile: "/usr/share/mime/globs2", encoding: .utf8)
    #expect(globs.contains(":\(canonical):*.\(filenameExtension)\n"))
  }

  @Test("the system's database supplies further extensions, aliases, parents and descriptions")
  func systemDatabase() throws {
    #expect(UTType(filenameExtension: "JPE") == .jpeg && UTType(mimeType: "Image/PJPEG") == .jpeg)
    #expect(
      UTType(mimeType: "text/xml") == .xml && UTType(mimeType: "text/plain; charset=UTF-8") == .utf8PlainText)
    #expect(UTType(filenameExtension: "xcf")?.conforms(to: .image) == true)
    #expect(UTType(filenameExtension: "py")?.conforms(to: .plainText) == true)
    #expect(UTType(mimeType: "image/x-xcf")?.preferredFilenameExtension == "xcf")
    #expect(UTType.png.localizedDescription?.contains("PNG") == true)
    #expect(UTType(filenameExtension: "swift") == .swiftSource)
  }

  @Test("an app's own type conforms to its parent, in any letter case, and survives coding")
  func ownTypes() throws {
    let card = UTType(exportedAs: "com.example.Card", conformingTo: .json)
    #expect(card.isDeclared && !card.isPublic && card.conforms(to: .text))
    #expect(UTType("COM.EXAMPLE.CARD") == card && UTType(importedAs: "public.png") == .png)
    #expect(try JSONDecoder().decode([UTType].self, from: JSONEncoder().encode([card])) == [card])
    #expect(kUTTypePlainText == UTType.plainText.identifier)
  }
}
