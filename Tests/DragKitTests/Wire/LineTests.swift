import DragKitWire

/// The two ends of a direct line, in one process.
private struct Pair {
  let source: OutgoingOffer
  let destination: IncomingOffer
  let proposals = Shared<[UInt]>([])

  /// `tamper` changes the invitation on its way.
  init(
    _ providers: [NSItemProvider], thumbnails: [Thumbnail] = [], isDropped: Bool = true,
    tamper: @escaping @Sendable (String) -> String = { $0 }
  ) async {
    let source = OutgoingOffer(
      providers, thumbnails: { thumbnails },
      onProposal: { [proposals] new in proposals.update { $0.append(new) } })
    self.source = source
    destination = await IncomingOffer(
      FakeSource(source.mimeTypes) { type in
        let data = try await source.data(for: type)
        return type == MIMEType.line ? tamper(data.text).bytes : data
      })
    if isDropped { source.wasDropped() }
  }

  subscript(index: Int) -> NSItemProvider { destination.providers[index] }

  func close() {
    destination.close()
    source.close()
  }
}

@Suite struct LineTests {
  @Test(
    "many items of several kinds cross in order, whether or not the source packs them",
    arguments: [true, false])
  func manyItems(isPacked: Bool) async throws {
    let names = (0..<3000).map { $0.isMultiple(of: 3) ? nil : "Nämé \($0)" }
    let texts = names.indices.map { String(repeating: "\($0)", count: $0 % 100) }
    let types = names.indices.map { [UTType.utf8PlainText, .html][$0 % 2] }
    let pair = await Pair(
      names.indices.map { NSItemProvider(texts[$0].bytes, as: types[$0], named: names[$0]) }
    ) {
      isPacked ? $0 : $0.replacingOccurrences(of: "Packed\n", with: "")
    }
    defer { pair.close() }
    let items = pair.destination.providers
    #expect(items.map(\.suggestedName) == names)
    #expect(items.flatMap(\.registeredContentTypes) == types)
    #expect(
      try await LoadBatch.values(of: items, loading: Data.transferPlan.startLoading).map(\.text) == texts)
  }

  @Test(
    "when the line closes midway through many items, each has loaded or has failed", arguments: [true, false])
  func closingMidway(isPacked: Bool) async throws {
    let texts = (0..<1000).map { "\($0)" }
    let stuck = (0..<1000).map { _ in SlowSource() }
    let pair = await Pair(texts.map { NSItemProvider($0) } + stuck.map(\.provider)) {
      isPacked ? $0 : $0.replacingOccurrences(of: "Packed\n", with: "")
    }
    let failureCount = Shared(0)
    let values = Shared<[String]?>(nil)
    LoadBatch(of: pair.destination.providers, loading: String.transferPlan.startLoading) { _ in
      failureCount.update { $0 += 1 }
    } completion: {
      values.value = $0
    }
    try await eventually { stuck.contains(where: \.hasStarted) }
    pair.close()
    try await eventually { values.value != nil }
    let loaded = try #require(values.value)
    #expect(loaded.count + failureCount.value == 2000)
    #expect(loaded == texts.filter(Set(loaded).contains))
  }

  @Test("a small result does not wait for a slow one")
  func quickBesideSlow() async throws {
    let slow = SlowSource()
    let pair = await Pair([slow.provider, NSItemProvider("quick")])
    defer { pair.close() }
    pair[0].loadObject(ofClass: String.self) { _, _ in }
    try await eventually { slow.hasStarted }
    #expect(try await pair[1].text() == "quick")
  }

  @Test(
    "every item crosses with its types, name, size, style and thumbnail, and only what is asked for is made")
  func manifest() async throws {
    let first = NSItemProvider("Grüße", named: "Note")
    let unasked = SlowSource()
    first.preferredPresentationSize = CGSize(width: 3, height: 4)
    first.preferredPresentationStyle = .inline
    first.offer("<b>".bytes, as: .html)
    let thumbnail = Thumbnail(itemIndex: 1, frame: CGRect(-5, -6, 10, 12), png: Data([1, 2]))
    let pair = await Pair([first, unasked.provider], thumbnails: [thumbnail])
    defer { pair.close() }
    #expect(pair.destination.hasLine && pair.destination.thumbnails == [thumbnail])
    #expect(
      pair[0].registeredContentTypes == [.utf8PlainText, .html] && pair[0].suggestedName == "Note"
        && pair[1].suggestedName == nil)
    #expect(
      pair[0].preferredPresentationSize == CGSize(width: 3, height: 4)
        && pair[0].preferredPresentationStyle == .inline)
    #expect(try await pair[0].text() == "Grüße" && !unasked.hasStarted)
  }

  @Test(
    "data of any size arrives whole, as data and as a file",
    arguments: [0, 1, 65_536, 65_537, 9_000_000, 17_000_001])
  func sizes(count: Int) async throws {
    var data = Data(repeating: 7, count: count)
    for index in stride(from: 0, to: count, by: 4099) { data[index] = UInt8(index % 251) }
    let pair = await Pair([NSItemProvider(data, as: .pdf, named: "../Report")])
    defer { pair.close() }
    #expect(try await pair[0].loadDataRepresentation(for: .pdf) == data)
    let file = try await pair[0].loadFileRepresentation(for: .pdf).url
    #expect(try Data(contentsOf: file) == data && file.lastPathComponent == ".._Report.pdf")
  }

  @Test func `more large items than may have pipes at once all arrive`() async throws {
    let contents = (1...6).map { Data(repeating: $0, count: 17_000_000) }
    let pair = await Pair(contents.map { NSItemProvider($0, as: .pdf) })
    defer { pair.close() }
    let loads = pair.destination.providers.map { provider in
      Task { try await provider.loadDataRepresentation(for: .pdf) }
    }
    for (load, data) in zip(loads, contents) { #expect(try await load.value == data) }
  }

  @Test func `a slice of larger data arrives through the pipes`() async throws {
    var whole = Data(repeating: 7, count: 18_000_000)
    for index in stride(from: 0, to: whole.count, by: 4099) { whole[index] = UInt8(index % 251) }
    let slice = whole[1001..<17_999_000]
    let pair = await Pair([NSItemProvider(slice, as: .pdf)])
    defer { pair.close() }
    #expect(try await pair[0].loadDataRepresentation(for: .pdf) == slice)
  }

  @Test("more files than there are descriptors in flight all arrive")
  func manyFiles() async throws {
    let scratch = try Scratch()
    let pair = await Pair(
      try (0..<300).map {
        NSItemProvider(contentsOf: try scratch.file("\($0).txt", "\($0)".bytes), contentType: nil)
      })
    defer { pair.close() }
    let loads = pair.destination.providers.map { provider in
      Task { try await provider.loadFileRepresentation(for: .text).url }
    }
    for (index, load) in loads.enumerated() {
      let copy = try await load.value
      #expect(
        copy.text == "\(index)" && copy.lastPathComponent == "\(index).txt"
          && !copy.path.hasPrefix(scratch.url.path))
    }
  }

  @Test(
    "a file opens in place only if its source allows that, and a folder crosses as a copy",
    arguments: [true, false])
  func inPlace(isAllowed: Bool) async throws {
    let scratch = try Scratch()
    let file = try scratch.file("Demos/a.txt")
    let folder = scratch.url.appendingPathComponent("Demos", isDirectory: false)
    let pair = await Pair(
      [file, folder].map { NSItemProvider(contentsOf: $0, contentType: nil, openInPlace: isAllowed) })
    defer { pair.close() }
    let opened = try await pair[0].loadFileRepresentation(for: .text, openInPlace: true)
    #expect(
      opened.isInPlace == isAllowed && (opened.url == file) == isAllowed && opened.url.text == "contents")
    let copy = try await pair[1].loadFileRepresentation(for: .folder).url
    #expect(copy.path != folder.path && copy.appendingPathComponent("a.txt").text == "contents")
  }

  @Test("providers that reuse one file each deliver their own bytes")
  func reusedFile() async throws {
    let scratch = try Scratch()
    let queue = DispatchQueue(label: "export")
    let pair = await Pair(
      (0..<20).map { number in
        let provider = NSItemProvider()
        provider.registerFileRepresentation(for: .plainText) { done in
          queue.async { done(try? scratch.file("export.txt", "\(number)".bytes), false, nil) }
          return nil
        }
        return provider
      })
    defer { pair.close() }
    let loads = pair.destination.providers.map { provider in Task { try await provider.text() } }
    for (number, load) in loads.enumerated() { #expect(try await load.value == "\(number)") }
  }

  @Test("a slow load shows progress and holds up no other, and cancelling it reaches the source")
  func progressAndCancellation() async throws {
    let slow = SlowSource()
    let code = Shared<Int?>(nil)
    let pair = await Pair([slow.provider, NSItemProvider("quick")])
    defer { pair.close() }
    let progress = pair[0].loadDataRepresentation(for: .text) { _, error in
      code.value = (error as NSError?)?.code
    }
    slow.progress.completedUnitCount = 30
    try await eventually { progress.fractionCompleted == 0.3 }
    #expect(try await pair[1].text() == "quick")
    progress.cancel()
    try await eventually { slow.cancelCount.value == 1 && code.value == NSUserCancelledError }
  }

  @Test("a source's error arrives as that item's error, with its domain, code and message")
  func errors() async throws {
    let cause = NSError(domain: "Sync", code: 7, userInfo: [NSLocalizedDescriptionKey: "you are offline"])
    let pair = await Pair([
      NSItemProvider(failingAs: .plainText, named: "Plan", with: cause), NSItemProvider("fine"),
    ])
    defer { pair.close() }
    let error = try await failure(of: pair[0].text)
    let beneath = try #require(error.userInfo[NSUnderlyingErrorKey] as? NSError)
    #expect(
      error.code == -1000
        && error.localizedDescription == "Could not load \"Plan\" as NSString: you are offline")
    #expect(beneath.domain == "Sync" && beneath.code == 7)
    #expect(try await pair[1].text() == "fine")
  }

  @Test(
    "a load waits until the source has seen the drop, and fails if the drag is cancelled",
    arguments: [true, false])
  func beforeTheDrop(drops: Bool) async throws {
    let slow = SlowSource()
    let pair = await Pair([slow.provider], isDropped: false)
    defer { pair.close() }
    let load = Task { try await pair[0].text() }
    // Messages keep their order, so once later ones have arrived the load has too.
    for operation: UInt in 1...20 {
      pair.destination.propose(operation)
      try await eventually { pair.proposals.value.last == operation }
    }
    #expect(!slow.hasStarted)
    guard drops else {
      pair.source.close()
      #expect(
        try await failure { try await load.value }.localizedDescription.contains("cancelled the drag")
          && !slow.hasStarted)
      return
    }
    pair.source.wasDropped()
    try await eventually { slow.hasStarted }
    slow.finish()
    #expect(try await load.value == "late")
  }

  @Test("the transfer ends when the destination lets go, which cancels what is still running")
  func closing() async throws {
    let slow = SlowSource()
    let hasEnded = Shared(false)
    let pair = await Pair([slow.provider, NSItemProvider("still there")])
    let load = Task { try await pair[0].text() }
    try await eventually { slow.hasStarted }
    pair.source.close { _ in hasEnded.value = true }
    #expect(try await pair[1].text() == "still there" && !hasEnded.value)
    pair.destination.close()
    try await eventually { hasEnded.value && slow.cancelCount.value == 1 }
    #expect(try await failure { try await load.value }.code == -1000)
  }

  @Test("the source hears what became of its items", arguments: [Receipt.kept, .unconfirmed, .failed])
  func receipts(receipt: Receipt) async throws {
    let heard = Shared<Receipt?>(nil)
    let pair = await Pair([NSItemProvider("a")])
    #expect(try await pair[0].text() == "a")
    pair.source.close { heard.value = $0 }
    await pair.destination.close(saying: receipt)
    try await eventually { heard.value != nil }
    #expect(heard.value == receipt)
  }

  @Test(
    "a wrong token, a newer version, an absent socket or a foreign address falls back to the standard types",
    arguments: 0..<5)
  func fallback(variant: Int) async throws {
    let zeros = String(repeating: "0", count: 32)
    let pair = await Pair([NSItemProvider("a"), NSItemProvider("b")]) { invitation in
      var lines = invitation.split(separator: "\n").map(String.init)
      let (index, replacement) = [
        (2, zeros), (0, "2"), (1, "dragkit-" + zeros), (1, "x;unixexec:path=/bin/false"), (2, ""),
      ][variant]
      lines[index] = replacement
      return lines.joined(separator: "\n")
    }
    defer { pair.close() }
    #expect(!pair.destination.hasLine)
    #expect(try await pair[0].text() == "a\nb")
  }

  @Test("what is visible only in its own process is not listed to another") @MainActor
  func ownProcess() async throws {
    let stage = Stage()
    let mixed = NSItemProvider("open")
    let secret = NSItemProvider()
    mixed.offer("secret".bytes, as: .html, visibility: .team)
    secret.offer("secret".bytes, as: .png, visibility: .ownProcess)
    var types: [[UTType]] = []
    stage.target.onDrop = { types = $0.items.map(\.itemProvider.registeredContentTypes) }
    try await stage.drop(from: .dragKit([mixed, secret]))
    #expect(types == [[.utf8PlainText]])
    stage.supply([mixed, secret])
    #expect(
      try stage.driver.lift(stage.source).mimeTypes == [
        "text/plain;charset=utf-8", "UTF8_STRING", "text/plain", MIMEType.line,
      ])
  }
}
