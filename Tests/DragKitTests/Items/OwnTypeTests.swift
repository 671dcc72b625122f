import DragKitWire

@Suite struct OwnTypeTests {
  @Test("an extension that was looked up before its type was declared names that type afterwards")
  func lateDeclaration() {
    #expect(UTType(filenameExtension: "latecomer")?.isDynamic == true)
    let type = UTType(
      exportedAs: "org.dragkit.test.late", filenameExtension: "latecomer", mimeType: "application/x-latecomer"
    )
    #expect(UTType(filenameExtension: "latecomer") == type)
  }

  private let recipe = UTType(
    exportedAs: "com.example.recipe", conformingTo: .data, filenameExtension: "Recipe",
    mimeType: "application/x-recipe")

  @Test("a file with the type's extension arrives as that type, whatever its bytes look like")
  func fileComingIn() async throws {
    let scratch = try Scratch()
    let file = try scratch.file("Soup.recipe", "plain words".bytes)
    let item = try #require(await items(from: ["text/uri-list": file.absoluteString.bytes]).first)
    #expect(item.registeredContentTypes == [recipe, .fileURL])
  }

  @Test("data under the type's MIME type arrives as that type")
  func dataComingIn() async throws {
    let item = try #require(await items(from: ["application/x-recipe": "leeks".bytes]).first)
    #expect(item.registeredContentTypes == [recipe])
  }

  @Test("the type goes out under its MIME type, and as a file with its extension")
  func goingOut() async throws {
    let offer = OutgoingOffer([NSItemProvider("leeks".bytes, as: recipe, named: "Soup")])
    #expect(offer.mimeTypes.first == "application/x-recipe")
    #expect(try await offer.urls().map(\.lastPathComponent) == ["Soup.recipe"])
  }

  @Test("what is sent for the type is read back as that type")
  func roundTrip() {
    #expect(recipe.portableIdentifier == "dyn.mime:application/x-recipe|com.example.recipe")
    #expect(UTType(recipe.portableIdentifier) == recipe)
  }

  @Test("a program without the declaration takes what is sent as data, and by its identifier")
  func undeclared() throws {
    let sent = try #require(UTType("dyn.mime:application/x-menu|com.example.menu"))
    #expect(sent.conforms(to: .data))
    #expect(UTTypeConformsTo(sent.identifier, "com.example.menu"))
  }

  @Test("an identifier stored before the declaration stands for the type after it")
  func storedEarlier() throws {
    let stored = try #require(UTType(filenameExtension: "ledger")).identifier
    #expect(UTType(stored)?.isDynamic == true)
    let ledger = UTType(
      exportedAs: "com.example.ledger", filenameExtension: "ledger", mimeType: "application/x-ledger")
    #expect(UTType(stored) == ledger)
  }

  @Test("declaring again adds tags after the first")
  func furtherTags() {
    _ = UTType(exportedAs: "com.example.tune", filenameExtension: "tune", mimeType: "audio/x-tune")
    let tune = UTType(exportedAs: "com.example.tune", filenameExtension: "tn", mimeType: "audio/x-tune")
    #expect(tune.tags == [.filenameExtension: ["tune", "tn"], .mimeType: ["audio/x-tune"]])
  }

  @Test("the app's tags outrank the system's database")
  func overTheSystem() {
    let game = UTType(
      exportedAs: "com.example.game", filenameExtension: "pgn", mimeType: "application/x-game")
    #expect(UTType(filenameExtension: "pgn") == game)
  }

  @Test("a built-in type neither loses a tag nor gains one")
  func builtIn() {
    let log = UTType(exportedAs: "com.example.trace", filenameExtension: "json", mimeType: "application/json")
    #expect(UTType(filenameExtension: "json") == .json)
    #expect(UTType(log.portableIdentifier) == log)
    _ = UTType(exportedAs: "public.png", filenameExtension: "ping", mimeType: "image/x-ping")
    #expect(UTType(filenameExtension: "ping")?.isDynamic == true)
  }
}
