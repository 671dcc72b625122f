import DragKitSystem

@Suite struct TransferableTests {
  /// A value whose exporter and importer do what a test says.
  struct Scripted: Transferable {
    static let importer = Shared<@Sendable () async throws -> Void>({})

    var isExported = true
    var exporter: @Sendable () async throws -> Data = { Data() }

    static var transferRepresentation: some TransferRepresentation {
      DataRepresentation(contentType: .png) {
        try await $0.exporter()
      } importing: { data in
        if data.text == "bad" { throw Oops() }
        if data.text == "scripted" { try await importer.value() }
        return Scripted()
      }
      .exportingCondition(\.isExported)
      DataRepresentation(importedContentType: .jpeg) { _ in Scripted(isExported: false) }
    }
  }

  @Test("representations are offered in order, with a proxy's in its place")
  func order() {
    let expected = [Memo.type, .html, .utf8PlainText]
    #expect(Memo.exportedContentTypes() == expected)
    #expect(NSItemProvider(transferring: Memo(title: "a")).registeredContentTypes == expected)
    #expect(Memo.importedContentTypes() == [Memo.type, .utf8PlainText])
  }

  @Test("a value arrives by the receiver's first importer that the item has a type for")
  func firstImporter() async throws {
    let provider = NSItemProvider("plain")
    #expect(try await provider.loadTransferable(type: Memo.self) == Memo(title: "Untitled", body: "plain"))
    provider.register(Memo(title: "a"))
    #expect(try await provider.loadTransferable(type: Memo.self) == Memo(title: "a"))
    #expect(try await provider.text() == "plain")
  }

  @Test("a representation of the app's own stands for its body")
  func customRepresentation() async throws {
    struct Both<Item: Transferable & Codable>: TransferRepresentation {
      var body: some TransferRepresentation {
        CodableRepresentation<Item, _, _>(
          contentType: .propertyList, encoder: PropertyListEncoder(), decoder: PropertyListDecoder())
        CodableRepresentation<Item, _, _>(contentType: .json)
      }
    }
    struct Point: Codable, Equatable, Transferable {
      var x = 1
      static var transferRepresentation: some TransferRepresentation { Both<Point>() }
    }
    #expect(Point.exportedContentTypes() == [.propertyList, .json])
    #expect(try await Point().exported(as: .json).text == #"{"x":1}"#)
    #expect(
      try await Point(importing: Point(x: 7).exported(as: nil), contentType: .propertyList) == Point(x: 7))
  }

  @Test("a condition withholds an export from one value, and has no say in importing")
  func condition() async throws {
    #expect(Scripted.exportedContentTypes() == [.png])
    #expect(Scripted(isExported: false).exportedContentTypes() == [])
    #expect(Scripted(isExported: false).importedContentTypes() == [.png, .jpeg])
  }

  @Test("the value is made once, and its exporter runs off the main queue once for each load")
  func laziness() async throws {
    let log = Shared<[String]>([])
    @Sendable func make() -> Scripted {
      log.update { $0.append("made") }
      return Scripted {
        log.update { $0.append(DispatchQueue.isMain ? "on main" : "exported") }
        return Data()
      }
    }
    let provider = NSItemProvider()
    provider.register(make())
    #expect(log.value == ["made"])
    for _ in 1...2 { _ = try await provider.loadDataRepresentation(for: .png) }
    #expect(log.value == ["made", "exported", "exported"])
  }

  @Test("cancelling a load cancels the task of its exporter, or of its importer", arguments: [true, false])
  func cancelling(isExporting: Bool) async throws {
    let stage = Shared("waiting")
    let linger: @Sendable () async throws -> Void = {
      stage.value = "started"
      defer { stage.value = Task.isCancelled ? "cancelled" : "finished" }
      try await Task.sleep(for: .seconds(100))
    }
    if !isExporting { Scripted.importer.value = linger }
    let provider = NSItemProvider(
      transferring: Scripted {
        if isExporting { try await linger() }
        return "scripted".bytes
      })
    let outcomes = Shared<[LoadFailure?]>([])
    let progress = provider.loadTransferable(type: Scripted.self) { result in
      outcomes.update {
        if case .failure(let error) = result { $0.append(LoadFailure(error)) } else { $0.append(nil) }
      }
    }
    try await eventually { stage.value == "started" }
    progress.cancel()
    try await eventually { stage.value == "cancelled" && !outcomes.value.isEmpty }
    #expect(outcomes.value == [.cancelled])
  }

  @Test("an exporter that throws fails its load with an error that names the type")
  func exporterThrows() async throws {
    let provider = NSItemProvider(transferring: Scripted { throw Oops() })
    let error = try await failure { try await provider.loadTransferable(type: Scripted.self) }
    #expect(
      error.localizedDescription == "Could not load an item as Scripted (public.png): the disk is on fire")
    #expect(error.userInfo[NSUnderlyingErrorKey] is Oops)
  }

  @Test("an importer that throws fails the load, and no other is tried")
  func importerThrows() async throws {
    let provider = NSItemProvider("bad".bytes, as: .png)
    provider.offer(Data(), as: .jpeg)
    let error = try await failure { try await provider.loadTransferable(type: Scripted.self) }
    #expect(
      error.localizedDescription == "Could not load an item as Scripted (public.png): the disk is on fire")
  }

  @Test(
    "JSON that does not decode says what is wrong",
    arguments: [
      ("{", "not valid JSON"), (#"{"title":"a"}"#, "no value for body"), (#"{"title":1}"#, "title: "),
    ])
  func badJSON(json: String, reason: String) async throws {
    let error = try await failure { try await Memo(importing: json.bytes, contentType: Memo.type) }
    #expect(error.localizedDescription.contains("Memo (com.example.test-memo)"))
    #expect(error.localizedDescription.contains(reason))
  }

  @Test("a proxy that throws fails its own types alone")
  func proxyThrows() async throws {
    struct Torn: Transferable {
      static var transferRepresentation: some TransferRepresentation {
        DataRepresentation(exportedContentType: .png) { _ in "whole".bytes }
        ProxyRepresentation(exporting: { (_: Torn) throws -> String in throw Oops() })
      }
    }
    #expect(try await Torn().exported(as: .png).text == "whole")
    let error = try await failure { try await Torn().exported(as: .plainText) }
    #expect(error.localizedDescription.contains("on fire"))
  }

  @Test("an item with no type to import fails with the code for that")
  func noMatch() async throws {
    let provider = NSItemProvider(Data(), as: .pdf)
    #expect(!provider.canLoadTransferable(type: Memo.self))
    #expect(try await failure { try await provider.loadTransferable(type: Memo.self) }.code == -1200)
  }

  @Test("the last name counts, and visibility keeps a type in the process")
  func modifiers() {
    struct Secret: Transferable {
      static var transferRepresentation: some TransferRepresentation {
        DataRepresentation<Secret>(exportedContentType: .json) { _ in Data() }
          .suggestedFileName("first.json").visibility(.ownProcess)
        DataRepresentation<Secret>(exportedContentType: .png) { _ in Data() }.suggestedFileName("last.png")
      }
    }
    #expect(Secret().suggestedFilename == "last.png")
    #expect(Secret.exportedContentTypes() == [.png])
    #expect(Secret().exportedContentTypes(.ownProcess) == [.json, .png])
    #expect(NSItemProvider(transferring: Secret()).visibleToOtherPrograms()?.registeredContentTypes == [.png])
  }

  @Test("with no type, each importer is tried until one succeeds")
  func importingUntyped() async throws {
    #expect(try await Memo(importing: "not JSON".bytes, contentType: nil).body == "not JSON")
    #expect(try await Memo(importing: Memo(title: "a").exported(as: nil), contentType: nil).title == "a")
  }

  @Test("a subclass has the representations of its superclass")
  func subclass() async throws {
    class Base: Transferable, @unchecked Sendable {
      static var transferRepresentation: some TransferRepresentation {
        ProxyRepresentation<Base, String>(exporting: { "\(type(of: $0))" })
      }
    }
    final class Derived: Base, @unchecked Sendable {}
    #expect(try await Derived().exported(as: nil).text == "Derived")
  }
}
