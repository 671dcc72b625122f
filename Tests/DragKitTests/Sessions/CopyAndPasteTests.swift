@Suite @MainActor struct CopyAndPasteTests {
  final class Paster: UIViewController {
    var pasted: [[NSItemProvider]] = []
    var isWilling = true

    override func canPaste(_ itemProviders: [NSItemProvider]) -> Bool { isWilling }
    override func paste(itemProviders: [NSItemProvider]) { pasted.append(itemProviders) }
  }

  let stage = Stage()

  @Test("with no focus, Ctrl+V gives the content's chain the matching items, if it can paste")
  func responderChain() async throws {
    let paster = Paster()
    let driver = DragDriver(paster)
    paster.view.pasteConfiguration = UIPasteConfiguration(forAccepting: String.self)
    try await driver.paste()
    driver.copy(from: .image(.filled(.red)))
    try await driver.paste()
    #expect(paster.pasted.isEmpty)
    driver.copy(from: .dragKit([NSItemProvider(object: UIImage.filled(.red)), NSItemProvider("text")]))
    try await driver.paste()
    #expect(paster.pasted.map(\.count) == [1])
    #expect(try await paster.pasted.first?.first?.text() == "text")

    paster.pasteConfiguration = paster.view.pasteConfiguration
    paster.view.pasteConfiguration = nil
    paster.isWilling = false
    try await driver.paste()
    #expect(paster.pasted.count == 1)
  }

  @Test("Ctrl+C copies what a drag would carry, and Ctrl+V drops it on the focused destination")
  func throughTheDelegates() async throws {
    stage.driver.click(stage.source)
    stage.driver.copy()
    #expect(stage.driver.callbacks == [.itemsForBeginning, .sessionIsRestrictedToDraggingApplication])
    #expect(try await stage.driver.pasteInOtherProgram(reading: "text/plain").text == "hello")
    try await stage.driver.paste()
    #expect(stage.target.log.isEmpty)
    try stage.driver.tab(to: stage.target)
    try await stage.driver.paste()
    #expect(stage.target.texts == ["hello"] && stage.target.log.suffix(3) == ["drop", "conclude", "end"])
    stage.target.operation = .forbidden
    try await stage.driver.paste()
    #expect(stage.target.texts == ["hello"] && stage.target.log.suffix(2) == ["exit", "end"])
  }

  @Test("a restricted source's items are copied for this process alone")
  func restricted() throws {
    stage.source.isRestricted = true
    try stage.driver.tab(to: stage.source)
    stage.driver.copy()
    #expect(stage.driver.pasteboard.string == "hello" && stage.driver.copiedMIMETypes.isEmpty)
  }

  @Test(
    "a list copies its selection, and pastes before its focused row", arguments: ListFixture.Kind.allCases)
  func lists(kind: ListFixture.Kind) async throws {
    let list = ListFixture(kind)
    list.select(0, 2)
    list.driver.copy()
    #expect(list.driver.pasteboard.itemProviders.map(\.suggestedName) == ["a", "c"] && !list.flags[0])
    list.click(4)
    try await list.driver.paste()
    #expect(list.words == "abcdace")
  }
}
