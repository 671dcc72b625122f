import DragKitSystem

@Suite @MainActor struct ManyItemsTests {
  private let stage = Stage()
  private let texts = (0..<3000).map { "Item \($0)" }

  private func drop(_ values: [Crate]) async throws -> UIDropOperation? {
    var outcome: UIDropOperation?
    stage.source.removeInteraction(stage.source.interaction)
    stage.target.removeInteraction(stage.target.interaction)
    stage.source.draggable(allowsMove: true, { values }, onEnd: { outcome = $0 })
    stage.target.dropDestination(
      for: Crate.self, prefersMove: true, action: { _, _ in true }, onError: { _ in })
    try await stage.drop()
    return outcome
  }

  @Test("thousands of values are moved if all arrive")
  func move() async throws {
    #expect(try await drop(texts.map { Crate(name: $0) }) == .move)
  }

  @Test("they are only copied if the last one fails")
  func lastFails() async throws {
    let gate = Gate()
    gate.open(succeeding: false)
    #expect(try await drop(texts.map { Crate(name: $0) } + [Crate(name: "last", gate: gate)]) == .copy)
  }

  @Test("loadObjects gives thousands of objects in order")
  func objects() async throws {
    var loaded: [String] = []
    stage.supply(texts.map { NSItemProvider($0) })
    stage.target.onDrop = { $0.loadObjects(ofClass: String.self) { loaded = $0 } }
    try await stage.drop()
    #expect(loaded == texts)
  }

  @Test("loadObjects gives the URLs of links and files")
  func urls() async throws {
    var loaded: [URL] = []
    let urls = [
      try #require(URL(string: "https://example.org/a%20b")), URL(fileURLWithPath: "/no/such file.txt"),
    ]
    stage.supply([
      NSItemProvider(object: urls[0] as NSURL), NSItemProvider("text"),
      NSItemProvider(contentsOf: urls[1], contentType: nil),
    ])
    stage.target.onDrop = { $0.loadObjects(ofClass: URL.self) { loaded = $0 } }
    try await stage.drop()
    #expect(loaded == urls)
  }

  @Test(
    "a file's URL keeps every byte of an odd name, from either kind of program", arguments: [true, false])
  func oddNames(usesDragKit: Bool) async throws {
    let names = ["100%", "%41", "a#b?c;d", " padded ", "two\nlines", "e\u{301}", "back\\slash:"].map {
      Array($0.utf8)
    }
    let paths = (names + [[0xFF, 0xFE]]).compactMap { FilePath(bytes: "/no/such/".utf8 + $0) }
    let urls = paths.map(\.url)
    var loaded: [URL] = []
    stage.target.onDrop = { $0.loadObjects(ofClass: URL.self) { loaded = $0 } }
    try await stage.drop(from: usesDragKit ? .dragKit(urls.map(URL.transferPlan.makeProvider)) : .files(urls))
    #expect(loaded.compactMap(FilePath.init) == paths)
  }

  @Test("cancelling loadObjects ends a drop of thousands")
  func cancelling() async throws {
    var loaded: [String]?
    let sources = texts.map { _ in SlowSource() }
    stage.supply(sources.map(\.provider))
    stage.target.onDrop = { $0.loadObjects(ofClass: String.self) { loaded = $0 }.cancel() }
    try await stage.drop()
    #expect(loaded == [])
  }

  @Test("the items of a large drag are freed in the end")
  func freeing() async throws {
    weak var first: NSItemProvider?
    stage.source.makeItems = { [texts] _ in
      let items = texts.map { UIDragItem(itemProvider: NSItemProvider($0)) }
      first = items[0].itemProvider
      return items
    }
    try await stage.drop()
    try await eventually { first == nil }
  }
}
