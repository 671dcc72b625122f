private final class Note: NSObject, NSItemProviderReading, NSItemProviderWriting {
  static let readableTypeIdentifiersForItemProvider = [kUTTypePlainText, kUTTypeVCard, kUTTypeImage]
  static let writableTypeIdentifiersForItemProvider = [kUTTypeVCard, kUTTypeUTF8PlainText]

  let text: String
  var writableTypeIdentifiersForItemProvider = [kUTTypeHTML, kUTTypeVCard, kUTTypeUTF8PlainText]

  init(_ text: String) { self.text = text }

  static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Note {
    guard !data.isEmpty else { throw Oops() }
    return Note("\(data.text) as \(typeIdentifier)")
  }

  static func itemProviderVisibilityForRepresentation(withTypeIdentifier _: String)
    -> NSItemProviderRepresentationVisibility
  {
    .ownProcess
  }

  func itemProviderVisibilityForRepresentation(withTypeIdentifier type: String)
    -> NSItemProviderRepresentationVisibility
  {
    type == kUTTypeHTML ? .team : .all
  }

  func loadData(
    withTypeIdentifier type: String,
    forItemProviderCompletionHandler done: @escaping (Data?, (any Error)?) -> Void
  )
    -> Progress?
  {
    done("\(text) in \(type)".bytes, nil)
    return nil
  }
}

@Suite struct RepresentationTests {
  @Test("a handler runs only when its type is asked for, once for each request")
  func lazyHandlers() async throws {
    let provider = NSItemProvider()
    let calls = Shared<[UTType]>([])
    for type in [UTType.png, .jpeg] {
      provider.registerDataRepresentation(for: type) { done in
        calls.update { $0.append(type) }
        done(Data([1]), nil)
        return nil
      }
    }
    #expect(provider.hasItemConformingToTypeIdentifier(kUTTypeJPEG) && calls.value.isEmpty)
    for _ in 1...2 { _ = try await provider.loadDataRepresentation(for: .jpeg) }
    #expect(calls.value == [.jpeg, .jpeg])
  }

  @Test("types keep their order, and the in-place queries see only those registered that way")
  func order() {
    let provider = NSItemProvider(Data(), as: .png)
    provider.registerFileRepresentation(for: .pdf, openInPlace: true) { _ in nil }
    provider.registerFileRepresentation(forTypeIdentifier: kUTTypeJPEG, visibility: .all) { _ in nil }
    #expect(provider.registeredContentTypes == [.png, .pdf, .jpeg])
    #expect(provider.registeredTypeIdentifiers(fileOptions: .openInPlace) == [kUTTypePDF])
    #expect(provider.registeredContentTypesForOpenInPlace == [.pdf])
    #expect(provider.registeredContentTypes(conformingTo: .image) == [.png, .jpeg])
    #expect(!provider.hasRepresentationConforming(toTypeIdentifier: kUTTypeImage, fileOptions: .openInPlace))
  }

  @Test("a specific type satisfies a general one, and not the other way round")
  func conformance() {
    #expect(NSItemProvider(Data(), as: .png).hasItemConformingToTypeIdentifier(kUTTypeImage))
    #expect(!NSItemProvider(Data(), as: .image).hasItemConformingToTypeIdentifier(kUTTypePNG))
  }

  @Test("a load by type takes the earliest that conforms")
  func earliest() async throws {
    let provider = NSItemProvider("pdf".bytes, as: .pdf)
    provider.offer("jpeg".bytes, as: .jpeg)
    provider.offer("png".bytes, as: .png)
    #expect(try await provider.loadDataRepresentation(forTypeIdentifier: kUTTypeImage).text == "jpeg")
  }

  @Test("the class's order wins, the provider's breaks ties, and the class is told its own type")
  func classOrder() async throws {
    let provider = NSItemProvider("card".bytes, as: .vCard)
    provider.offer("first".bytes, as: .swiftSource)
    provider.offer("second".bytes, as: .utf8PlainText)
    #expect(try await provider.loadObject(ofClass: Note.self).text == "first as public.plain-text")
  }

  @Test("an object registers its own list and leaves alone what is there")
  func instanceList() async throws {
    let provider = NSItemProvider("kept".bytes, as: .vCard)
    provider.registerObject(Note("a"), visibility: .all)
    #expect(provider.registeredContentTypes == [.vCard, .html, .utf8PlainText])
    #expect(try await provider.loadDataRepresentation(for: .vCard).text == "kept")
    #expect(try await provider.text() == "a in public.utf8-plain-text")
  }

  @Test("a class registers its static list, and its object is made only for a load")
  func classList() async throws {
    let provider = NSItemProvider()
    let madeCount = Shared(0)
    provider.registerObject(ofClass: Note.self, visibility: .all) { done in
      madeCount.update { $0 += 1 }
      done(Note("b"), nil)
      return nil
    }
    provider.registerObject(ofClass: URL.self, visibility: .all) { done in
      done(URL(string: "https://example.org/"), nil)
      return nil
    }
    #expect(provider.registeredContentTypes == [.vCard, .utf8PlainText, .url] && madeCount.value == 0)
    #expect(try await provider.loadDataRepresentation(for: .vCard).text == "b in public.vcard")
    #expect(try await provider.loadObject(ofClass: URL.self).host() == "example.org")
  }

  @Test("the instance decides visibility, and only what is visible to all can leave")
  func visibility() {
    #expect(
      NSItemProvider(object: Note("a")).visibleToOtherPrograms()?.registeredContentTypes == [
        .vCard, .utf8PlainText,
      ])
    let byClass = NSItemProvider()
    let byCall = NSItemProvider()
    byClass.registerObject(ofClass: Note.self, visibility: .all) { _ in nil }
    byCall.registerObject(Note("a"), visibility: .ownProcess)
    #expect(byClass.visibleToOtherPrograms() == nil && byCall.visibleToOtherPrograms() == nil)
  }

  @Test("an image sets the presentation size")
  func presentationSize() {
    #expect(
      NSItemProvider(object: UIImage.filled(.red, scale: 2)).preferredPresentationSize
        == CGSize(width: 60, height: 40))
  }

  @Test("strings, URLs, colours and images register UIKit's types, less HEIC")
  func builtInTypes() {
    #expect(NSItemProvider("a").registeredTypeIdentifiers == ["public.utf8-plain-text"])
    #expect(
      NSItemProvider(object: NSURL(string: "https://example.org")!).registeredTypeIdentifiers == [
        "public.url"
      ])
    #expect(NSItemProvider(object: UIColor.red).registeredTypeIdentifiers == ["com.apple.uikit.color"])
    #expect(
      NSItemProvider(object: UIImage.filled(.red)).registeredTypeIdentifiers == [
        "com.apple.uikit.image", "public.png", "public.jpeg",
      ])
  }

  @Test("strings, URLs, colours and images read back what they write")
  func roundTrips() async throws {
    func throughBytes(_ object: any NSItemProviderWriting) async throws -> NSItemProvider {
      let original = NSItemProvider(object: object)
      let type = original.registeredContentTypes[0]
      return NSItemProvider(try await original.loadDataRepresentation(for: type), as: type)
    }
    let url = URL(string: "https://example.org/a%20b?q=1")!
    #expect(try await throughBytes("Grüße\r\n你好" as NSString).text() == "Grüße\r\n你好")
    #expect(try await throughBytes(url as NSURL).loadObject(ofClass: URL.self) == url)
    #expect(
      try await throughBytes(UIColor.orange).loadObject(ofClass: UIColor.self).resembles(
        .orange, within: 0.001))
    let image = try await throughBytes(UIImage.filled(.green, scale: 2)).loadObject(ofClass: UIImage.self)
    #expect(image.size == CGSize(width: 60, height: 40) && image.scale == 2 && image.color(9, 9) == .green)
  }

  @Test("UTF-8 bytes registered as plain text load as a string")
  func bytesAsText() async throws {
    #expect(
      try await NSItemProvider(item: "naïve".bytes as NSData, typeIdentifier: kUTTypePlainText).text()
        == "naïve")
  }

  @Test("loadItem gives the registered object itself, and bytes as data")
  func items() async throws {
    let text = "hello" as NSString
    let provider = NSItemProvider(item: text, typeIdentifier: kUTTypeUTF8PlainText)
    provider.offer(Data([7]), as: .png)
    provider.registerItem(forTypeIdentifier: kUTTypeHTML) { done, _, options in
      done?((options?["say"] as! String) as NSString, nil)
    }
    #expect(try await provider.loadItem(forTypeIdentifier: kUTTypePlainText) as? NSString === text)
    #expect(try await provider.loadItem(forTypeIdentifier: kUTTypePNG) as Any as? Data == Data([7]))
    #expect(
      try await provider.loadItem(forTypeIdentifier: kUTTypeHTML, options: ["say": "<b>"]) as Any as? String
        == "<b>")
    #expect(try await provider.loadDataRepresentation(for: .plainText).text == "hello")
  }

  @Test("images and URLs go in and come out of loadItem as objects, and as bytes elsewhere")
  func objectItems() async throws {
    let image = UIImage.filled(.red)
    let url = "https://example.org/"
    let provider = NSItemProvider(item: image, typeIdentifier: kUTTypeImage)
    provider.offer(url.bytes, as: .url)
    #expect(try await provider.loadItem(forTypeIdentifier: kUTTypeImage) as? UIImage === image)
    #expect(try await provider.loadObject(ofClass: UIImage.self).color(1, 1) == .red)
    #expect(try await (provider.loadItem(forTypeIdentifier: kUTTypeURL) as? NSURL)?.absoluteString == url)
    #expect(try await NSItemProvider("a").loadItem(forTypeIdentifier: kUTTypeText) is NSString)
    #expect(
      try await failure { try await NSItemProvider(object: UIImage()).loadObject(ofClass: UIImage.self) }.code
        == -1000)
  }

  @Test("a preview image comes from its handler, and its absence is an error")
  func previewImage() async throws {
    let provider = NSItemProvider("a")
    #expect(
      try await failure { try await provider.loadPreviewImage() }.localizedDescription.contains(
        "previewImageHandler"))
    provider.previewImageHandler = { done, _, _ in done?(Data([9]) as NSData, nil) }
    #expect(try await provider.loadPreviewImage() as Any as? Data == Data([9]))
  }

  @Test("a copy can be changed apart from its original")
  func copying() throws {
    let original = NSItemProvider("a", named: "first")
    let copy = try #require(original.copy() as? NSItemProvider)
    copy.offer(Data(), as: .png)
    #expect(copy.suggestedName == "first" && original.registeredContentTypes == [.utf8PlainText])
  }

  @Test("a class that throws gives -1000 with its error beneath, and no suitable type gives -1200")
  func errors() async throws {
    let thrown = try await failure {
      try await NSItemProvider(Data(), as: .vCard, named: "Ann").loadObject(ofClass: Note.self)
    }
    #expect(thrown.domain == NSItemProvider.errorDomain && thrown.code == -1000)
    #expect(thrown.userInfo[NSUnderlyingErrorKey] is Oops)
    #expect(thrown.localizedDescription == "Could not load \"Ann\" as Note: the disk is on fire")
    let unsuitable = try await failure {
      try await NSItemProvider(Data(), as: .pdf).loadObject(ofClass: Note.self)
    }
    #expect(unsuitable.code == -1200 && unsuitable.localizedDescription.contains("only com.adobe.pdf"))
    #expect(try await failure { try await NSItemProvider().loadDataRepresentation(for: .png) }.code == -1000)
  }
}
