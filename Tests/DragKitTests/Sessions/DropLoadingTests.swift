@Suite @MainActor struct DropLoadingTests {
  let stage = Stage()

  @Test("types can be read at any time, but a load outside performDrop fails")
  func outsidePerformDrop() async throws {
    let (original, codes) = (NSItemProvider("a", named: "Name"), Shared<[Int?]>([]))
    func load(_ session: any UIDropSession) {
      #expect(
        session.items[0].itemProvider.suggestedName == "Name" && session.canLoadObjects(ofClass: String.self))
      session.items[0].itemProvider.loadObject(ofClass: String.self) { _, error in
        codes.update { $0.append((error as NSError?)?.code) }
      }
    }
    stage.supply([original])
    stage.target.onUpdate = { session, _ in load(session) }
    stage.target.onConclude = load
    try await stage.drop()
    try await stage.driver.wait { codes.value.count == 2 }
    #expect(codes.value == [-1000, -1000] && stage.target.texts == ["a"])
    #expect(try await original.text() == "a")
  }

  @Test("a task started in performDrop can load, one item after another, and the transfer waits for it")
  func tasks() async throws {
    stage.supply(["a", "b"].map { NSItemProvider($0) })
    stage.target.onDrop = { session in
      Task { for item in session.items { stage.source.log.append(try await item.itemProvider.text()) } }
    }
    try await stage.drop()
    #expect(stage.source.log.filter { ["a", "b", "didTransfer"].contains($0) } == ["a", "b", "didTransfer"])
  }

  @Test("a task that never ends does not keep another program waiting")
  func endlessTask() async throws {
    var task: Task<Void, any Error>?
    stage.target.onDrop = { _ in task = Task { try await Task.sleep(for: .seconds(3600)) } }
    try await stage.drop(from: .text("a"))
    #expect(stage.target.log.last == "end" && task?.isCancelled == false)
    task?.cancel()
  }

  @Test("a session has a type or a class if any one item does")
  func anyItem() throws {
    stage.supply([NSItemProvider("a"), NSItemProvider(object: UIColor.red)])
    let session = try #require(try stage.hover().session)
    #expect(session.canLoadObjects(ofClass: UIColor.self) && !session.canLoadObjects(ofClass: URL.self))
    #expect(session.hasItemsConforming(toTypeIdentifiers: [kUTTypeImage, kUTTypeText]))
    #expect(!session.hasItemsConforming(toTypeIdentifiers: [kUTTypeImage]))
  }

  @Test("loadObjects calls back once, in item order, without the items that fail or do not fit")
  func loadObjects() async throws {
    let slow = SlowSource()
    var (calls, progress): ([[String]], Progress?) = ([], nil)
    stage.supply([
      slow.provider, NSItemProvider(object: UIColor.red), NSItemProvider(failingAs: .plainText),
      NSItemProvider("last"),
    ])
    stage.target.onDrop = { session in
      progress = session.loadObjects(ofClass: NSString.self) { calls.append($0 as! [String]) }
      session.loadObjects(ofClass: URL.self) { calls.append($0.map(\.path)) }
      #expect(calls.isEmpty)
    }
    try stage.hover().drop()
    try await stage.driver.wait {
      slow.hasStarted && !calls.isEmpty && progress?.fractionCompleted ?? 0 > 0.6
    }
    #expect(calls == [[]] && progress?.isFinished == false)
    slow.finish("first")
    try await stage.driver.settle()
    #expect(calls == [[], ["first", "last"]] && progress?.isFinished == true)
  }

  @Test("the session's progress covers every load, and cancels those that remain")
  func sessionProgress() async throws {
    let slow = SlowSource()
    var progress: Progress?
    stage.supply([NSItemProvider("quick"), slow.provider])
    stage.target.onUpdate = { session, _ in progress = session.progress }
    try stage.hover().drop()
    slow.progress.completedUnitCount = 50
    try await stage.driver.wait { progress?.fractionCompleted == 0.75 }
    progress?.cancel()
    try await stage.driver.settle()
    #expect(stage.target.texts == ["quick"] && slow.progress.isCancelled && progress?.isFinished == true)
  }

  private var cancelButton: UIButton? {
    stage.driver.windows[0].subviews.flatMap(\.subviews).compactMap { $0 as? UIButton }.first
  }

  @Test("a slow drop shows a sheet, whose Cancel button cancels the loads and leaves nothing behind")
  func sheet() async throws {
    let slow = SlowSource()
    stage.supply([slow.provider])
    try stage.hover().drop()
    stage.driver.advance(by: 0.4)
    #expect(cancelButton == nil)
    stage.driver.advance(by: 1)
    try await stage.driver.wait { slow.hasStarted }
    stage.driver.click(try #require(cancelButton))
    try await stage.driver.settle()
    try await stage.driver.wait { slow.cancelCount.value == 1 }
    #expect(cancelButton == nil && stage.target.texts.isEmpty)
  }

  @Test("the style .none, set in performDrop, shows no sheet")
  func noSheet() throws {
    let slow = SlowSource()
    stage.supply([slow.provider])
    stage.target.onDrop = { session in
      session.loadObjects(ofClass: String.self) { _ in }
      session.progressIndicatorStyle = .none
    }
    try stage.hover().drop()
    stage.driver.advance(by: 5)
    #expect(cancelButton == nil)
  }
}
