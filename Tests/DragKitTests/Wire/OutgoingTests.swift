import DragKitWire

@Suite struct OutgoingTests {
  private func types(_ providers: NSItemProvider...) -> [String] {
    OutgoingOffer(providers).mimeTypes.dropLast()
  }

  private func files(_ providers: [NSItemProvider]) async throws -> [URL] {
    try await OutgoingOffer(providers).urls()
  }

  @Test("unnamed text goes out under every name for UTF-8, and never as a file")
  func text() async throws {
    let offer = OutgoingOffer([NSItemProvider("mañana"), NSItemProvider("two")])
    #expect(offer.mimeTypes == ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain", MIMEType.line])
    for type in offer.mimeTypes.dropLast() { #expect(try await offer.data(for: type).text == "mañana\ntwo") }
  }

  @Test("one image is its bytes and a file, and several are files alone")
  func images() async throws {
    let image = NSItemProvider(object: UIImage.filled(.red))
    #expect(
      types(image) == ["image/png", "image/jpeg", "text/uri-list"] && types(image, image) == ["text/uri-list"]
    )
    let written = try await files([image, image, image])
    #expect(written.map(\.lastPathComponent) == ["Image.png", "Image 2.png", "Image 3.png"])
    #expect(UIImage(contentsOfFile: written[2].path)?.color(1, 1) == .red)
  }

  @Test("a promise becomes a whole private file under a safe name, once, and outlives the drag")
  func promises() async throws {
    let offer = OutgoingOffer([NSItemProvider("notes", named: "../notes")])
    let list = try await offer.data(for: "text/uri-list")
    #expect(try await offer.data(for: "text/uri-list") == list && list.text.hasSuffix("/.._notes.txt\r\n"))
    let file = try await offer.urls()[0]
    offer.close()
    let modes = try [file, file.deletingLastPathComponent()].map {
      try FileManager.default.attributesOfItem(atPath: $0.path)[.posixPermissions] as? Int
    }
    #expect(file.text == "notes" && modes == [0o600, 0o700])
  }

  @Test("promised files a day old are swept, and newer ones are not")
  func sweeping() async throws {
    let old = try await files([NSItemProvider("a", named: "a")])[0]
    let new = try await files([NSItemProvider("b", named: "b")])[0]
    try FileManager.default.setAttributes(
      [.modificationDate: Date(timeIntervalSinceNow: -90_000)],
      ofItemAtPath: old.deletingLastPathComponent().path)
    _ = try await files([NSItemProvider("c", named: "c")])
    #expect(!old.exists && new.exists)
  }

  @Test("a drag that ends before its file is ready cancels the provider and offers nothing")
  func cancelledPromise() async throws {
    let slow = SlowSource(type: .zip)
    let offer = OutgoingOffer([slow.provider])
    let request = Task { try await offer.data(for: "text/uri-list") }
    try await eventually { slow.hasStarted }
    offer.close()
    await #expect(throws: CancellationError.self) { try await request.value }
    try await eventually { slow.cancelCount.value == 1 }
  }

  @Test("a real file goes out as itself, and an item's file wins over its URL")
  func realFiles() async throws {
    let scratch = try Scratch()
    let file = try scratch.file("a b#1%.mp4")
    let place = NSItemProvider(Data([1]), as: .png, named: "Bled")
    place.registerObject(NSURL(string: "geo:46,14")!, visibility: .all)
    let movie = NSItemProvider(contentsOf: file, contentType: nil)
    #expect(types(movie) == ["text/uri-list"])
    #expect(
      try await files([NSItemProvider(object: NSURL(string: "file:///d/Demos/")!)]).map(\.absoluteString) == [
        "file:///d/Demos"
      ])
    let list = try await OutgoingOffer([movie, place]).data(for: "text/uri-list").text
    #expect(list.contains("/a%20b%231%25.mp4\r\n") && list.hasSuffix("/Bled.png\r\n") && file.exists)
  }

  @Test("an item that fails is left out of the list, and the others still go")
  func failures() async throws {
    let broken = NSItemProvider(failingAs: .png)
    #expect(try await files([broken, NSItemProvider("a", named: "a")]).map(\.lastPathComponent) == ["a.txt"])
    #expect(try await failure { try await files([broken]) }.localizedDescription.contains("on fire"))
  }

  @Test("a link keeps its title on one line, and a web address always has a path")
  func links() async throws {
    let link = NSItemProvider(object: NSURL(string: "https://example.invalid")!)
    link.suggestedName = "One\nfile:///etc/passwd"
    let offer = OutgoingOffer([link])
    #expect(try await offer.data(for: "text/uri-list").text == "https://example.invalid/\r\n")
    #expect(
      try await offer.data(for: "text/x-moz-url")
        == "https://example.invalid/\nOne file:///etc/passwd".utf16Bytes)
    #expect(try await offer.data(for: "UTF8_STRING").text == "https://example.invalid")
  }

  @Test("text stays text when it is joined to another item's HTML")
  func html() async throws {
    let offer = OutgoingOffer([NSItemProvider("<b>a</b>".bytes, as: .html), NSItemProvider("<script>&")])
    #expect(try await offer.data(for: "text/html").text == "<b>a</b><br>\n&lt;script&gt;&amp;")
  }

  @Test("a colour and an app's own type survive the standard types")
  func otherTypes() async throws {
    let card = UTType(exportedAs: "com.example.Ticket")
    let provider = NSItemProvider(Data([5]), as: card)
    provider.registerObject(UIColor.blue, visibility: .all)
    let offer = OutgoingOffer([provider])
    #expect(offer.mimeTypes.prefix(2) == ["application/x-uti.com.example.Ticket", "application/x-color"])
    let item = await IncomingOffer(FakeSource(offer.mimeTypes.dropLast(), data: offer.data)).providers[0]
    #expect(try await item.loadDataRepresentation(for: card) == Data([5]))
    #expect(try await item.loadObject(ofClass: UIColor.self) == .blue)
  }
}
