@Suite struct TypeCallTests {
  @Test("the legacy calls compare identifiers as types")
  func comparing() {
    #expect(UTTypeConformsTo(kUTTypeCSource, kUTTypeText))
    #expect(!UTTypeConformsTo(kUTTypeText, kUTTypeCSource))
    #expect(UTTypeEqual("PUBLIC.PNG", kUTTypePNG))
    #expect(!UTTypeEqual(kUTTypeImage, kUTTypePNG))
    #expect(UTTypeIsDeclared(kUTTypeFont))
    #expect(!UTTypeIsDeclared("com.example.never-declared"))
    #expect(UTTypeIsDynamic("dyn.extension:zzq"))
    #expect(!UTTypeIsDynamic(kUTTypePNG))
  }

  @Test("the legacy calls go from an extension to a type and on to its tags")
  func tags() throws {
    let found = UTTypeCreatePreferredIdentifierForTag(kUTTagClassFilenameExtension, "jpg", nil)
    let type = try #require(found?.takeRetainedValue())
    #expect(type == kUTTypeJPEG)
    #expect(UTTypeCopyPreferredTagWithClass(type, kUTTagClassMIMEType)?.takeRetainedValue() == "image/jpeg")
    let extensions = UTTypeCopyAllTagsWithClass(type, kUTTagClassFilenameExtension)?.takeUnretainedValue()
    #expect(extensions?.prefix(2) == ["jpeg", "jpg"])
    #expect(UTTypeCopyDescription(type)?.takeRetainedValue().contains("JPEG") == true)
    let texts = UTTypeCreateAllIdentifiersForTag(kUTTagClassFilenameExtension, "txt", kUTTypeUTF8PlainText)
    #expect(texts?.takeRetainedValue() == [kUTTypeUTF8PlainText])
  }

  @Test("the legacy calls give nothing for an unknown class or a missing tag")
  func missing() {
    #expect(UTTypeCreatePreferredIdentifierForTag("com.example.class", "jpg", nil) == nil)
    #expect(UTTypeCopyPreferredTagWithClass(kUTTypeImage, kUTTagClassMIMEType) == nil)
  }

  static let names: [(String, UTType, String)] = [
    ("notes", .plainText, "notes.txt"), ("cat.JPG", .jpeg, "cat.JPG"), ("cat.jpg", .image, "cat.jpg"),
    ("cat.jpg", .plainText, "cat.jpg.txt"), ("a.txt", .utf8PlainText, "a.txt"), ("cat", .image, "cat"),
    ("blob", .data, "blob"), ("Album", .folder, "Album/"), ("a#1", .png, "a%231.png"),
  ]

  @Test("a URL gains a type's extension unless it has one that suits", arguments: names)
  func appending(name: String, type: UTType, expected: String) {
    let folder = URL(fileURLWithPath: "/d", isDirectory: true)
    #expect(folder.appendingPathComponent(name, conformingTo: type).absoluteString == "file:///d/\(expected)")
    var changed = folder
    changed.appendPathComponent(name, conformingTo: type)
    #expect(changed.absoluteString == "file:///d/\(expected)")
    var extended = folder.appendingPathComponent(name)
    extended.appendPathExtension(for: type)
    #expect(extended.absoluteString == "file:///d/\(expected)")
  }

  @Test("a URL with no name is left alone")
  func nameless() {
    let root = URL(fileURLWithPath: "/")
    #expect(root.appendingPathExtension(for: .png) == root)
    #expect(root.appendingPathComponent("", conformingTo: .png) == root)
  }

  @Test("security-scoped access is always granted")
  func securityScope() {
    let url = URL(fileURLWithPath: "/d/a")
    #expect(url.startAccessingSecurityScopedResource())
    url.stopAccessingSecurityScopedResource()
    #expect((url as NSURL).startAccessingSecurityScopedResource())
  }
}
