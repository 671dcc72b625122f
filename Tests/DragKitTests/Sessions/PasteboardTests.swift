@Suite @MainActor struct PasteboardTests {
  let driver = DragDriver(UIViewController())
  let link = URL(string: "https://example.invalid/a")!
  var board: UIPasteboard { driver.pasteboard }

  @Test("a setter replaces everything, a singular getter sees the first item and a plural one skips")
  func gettersAndSetters() {
    let image = UIImage.filled(.red)
    board.strings = ["a", "b"]
    board.image = image
    #expect(board.numberOfItems == 1 && board.image === image && board.strings == nil && !board.hasStrings)
    board.addItems([
      [UTType.utf8PlainText.identifier: "c"], [UIPasteboard.typeAutomatic: link],
      [UIPasteboard.typeAutomatic: UIColor.blue],
    ])
    #expect(board.string == nil && board.strings == ["c"] && board.urls == [link] && board.images == [image])
    #expect(
      board.colors?.first?.resembles(.blue) == true && board.hasURLs && board.hasColors && board.url == nil)
    board.string = nil
    #expect(board.numberOfItems == 0 && board.types.isEmpty && board.items.isEmpty)
  }

  @Test("each change is counted, and they are posted together in the next turn")
  func changes() {
    let posted = Shared<[[[String]?]]>([])
    let observer = NotificationCenter.default.addObserver(
      forName: UIPasteboard.changedNotification, object: board, queue: nil
    ) { note in
      let keys = [UIPasteboard.changedTypesAddedUserInfoKey, UIPasteboard.changedTypesRemovedUserInfoKey]
      let types = keys.map { note.userInfo?[$0] as? [String] }
      posted.update { $0.append(types) }
    }
    defer { NotificationCenter.default.removeObserver(observer) }
    board.url = link
    board.string = "a"
    #expect(board.changeCount == 2 && posted.value.isEmpty)
    driver.advance(by: 0)
    board.url = link
    driver.advance(by: 0)
    driver.copy(from: .text("theirs"))
    driver.advance(by: 0)
    let text = ["public.utf8-plain-text"]
    #expect(board.changeCount == 4 && posted.value == [[text, []], [["public.url"], text], [nil, nil]])
  }

  @Test("values and data are found by type, by conformance and by item set")
  func types() throws {
    board.items = [
      ["com.example.list": ["x": 1], "public.utf8-plain-text": "a"], ["public.png": "bytes".bytes],
      ["bad": Oops()],
    ]
    #expect(
      board.types(forItemSet: nil) == [["com.example.list", "public.utf8-plain-text"], ["public.png"]])
    #expect(board.value(forPasteboardType: "com.example.list") as? [String: Int] == ["x": 1])
    let encoded = try #require(board.data(forPasteboardType: "com.example.list"))
    #expect(
      try PropertyListSerialization.propertyList(from: encoded, format: nil) as? [String: Int] == ["x": 1])
    #expect(
      board.data(forPasteboardType: "public.text") == "a".bytes
        && board.data(forPasteboardType: "public.png") == nil)
    #expect(board.data(forPasteboardType: "public.image", inItemSet: nil) == ["bytes".bytes])
    #expect(
      !board.contains(pasteboardTypes: ["public.png"])
        && board.contains(pasteboardTypes: ["public.png"], inItemSet: [1]))
    #expect(
      board.itemSet(withPasteboardTypes: ["public.image"]) == [1]
        && board.itemSet(withPasteboardTypes: ["public.url"]) == nil)
    board.setObjects([link])
    #expect(board.value(forPasteboardType: "public.url") as? URL == link)
  }

  @Test("another program's text, image, files and many items are read with or without waiting")
  func foreign() async throws {
    driver.copy(from: .text("Grüße"))
    #expect(
      board.hasStrings && board.string == "Grüße"
        && board.items.first?["public.utf8-plain-text"] as? String == "Grüße")
    driver.copy(from: .image(.filled(.red)))
    #expect(board.image?.size.width == 60)
    let scratch = try Scratch()
    let files = try [scratch.file("a.txt"), scratch.file("b c.txt")]
    driver.copy(from: .files(files))
    #expect(try await board.loadObjects(ofClass: URL.self) == files)
    driver.copy(from: .dragKit([NSItemProvider("one"), NSItemProvider("two")]))
    #expect(
      try await board.loadObjects(ofClass: String.self) == ["one", "two"] && board.strings == ["one", "two"])
    board.addItems([[UIPasteboard.typeAutomatic: "three"]])
    #expect(board.strings == ["one", "two", "three"])
  }

  @Test("an owner that fails or never answers gives nothing, or an error to an async load")
  func badOwners() async throws {
    driver.copy(from: OtherProgram(mimeTypes: ["text/plain"]) { _ in throw Oops() })
    #expect(board.string == nil)
    #expect(
      try await failure { try await board.loadObjects(ofClass: String.self) }.localizedDescription.contains(
        "on fire"))
    board.timeout = .milliseconds(10)
    for type in ["text/plain", "text/uri-list"] {
      driver.copy(
        from: OtherProgram(mimeTypes: [type]) { _ in
          try await Task.sleep(for: .seconds(3600))
          return Data()
        })
      #expect(board.string == nil && board.url == nil)
    }
  }

  @Test("other programs get what a drag would give them, and a file manager's own type")
  func outgoing() async throws {
    let scratch = try Scratch()
    let file = try scratch.file("a b.txt")
    board.itemProviders = [NSItemProvider(contentsOf: file)!]
    #expect(
      try await driver.pasteInOtherProgram(reading: "x-special/gnome-copied-files").text
        == "copy\n\(file.absoluteString)")
    board.strings = ["a", "b"]
    #expect(try await driver.pasteInOtherProgram(reading: "text/plain").text == "a\nb")
    #expect(!driver.copiedMIMETypes.contains("x-kde-passwordManagerHint"))
  }

  @Test("items that are local or expire are hidden from clipboard managers, and go at their time")
  func options() {
    board.setObjects(["secret"], localOnly: true, expirationDate: nil)
    #expect(driver.copiedMIMETypes.contains("x-kde-passwordManagerHint"))
    board.setItems(
      [[UIPasteboard.typeAutomatic: "secret"]], options: [.expirationDate: Date(timeIntervalSinceNow: 1000)])
    board.addItems([[UIPasteboard.typeAutomatic: "more"]])
    driver.advance(by: 500)
    #expect(board.numberOfItems == 2)
    driver.advance(by: 501)
    #expect(board.numberOfItems == 0 && driver.copiedMIMETypes.isEmpty)
    board.setObjects(["secret"], localOnly: false, expirationDate: Date(timeIntervalSinceNow: 1))
    driver.copy(from: .text("theirs"))
    driver.advance(by: 5)
    #expect(board.string == "theirs")
  }

  @Test("a named pasteboard is found again until it is removed")
  func names() {
    let own = UIPasteboard.withUniqueName()
    own.string = "kept"
    #expect(UIPasteboard(name: own.name, create: false) === own && driver.copiedMIMETypes.isEmpty)
    UIPasteboard.remove(withName: own.name)
    #expect(UIPasteboard(name: own.name, create: false) == nil && own.string == nil)
    #expect(UIPasteboard(name: own.name, create: true)?.name == own.name)
    #expect(driver.run { UIPasteboard(name: .general, create: false) } === board)
  }
}
