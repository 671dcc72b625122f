@Suite @MainActor struct DropLoadingTests {
  let stage = Stage()

  @Test("another program's types can be read at any time, but a load before the drop fails")
  func beforeTheDrop() async throws {
    let codes = Shared<[Int?]>([])
    stage.target.onUpdate = { session, _ in
      #expect(session.items[0].itemProvider.suggestedName == "Name")
      #expect(session.canLoadObjects(ofClass: String.self))
      session.items[0].itemProvider.loadObject(ofClass: String.self) { _, error in
        codes.update { $0.append((error as NSError?)?.code) }
      }
    }
    try await stage.drop(from: .dragKit([NSItemProvider("a", named: "Name")]))
    try await stage.driver.wait { !codes.value.isEmpty }
    #expect(codes.value == [-1000])
    #expect(stage.target.texts == ["a"])
  }

  @Test("within one process a provider can be loaded before the drop, and long after it")
  func withinOneProcess() async throws {
    var provider: NSItemProvider?
    stage.target.onUpdate = { session, _ in provider = session.items[0].itemProvider }
    let drag = try stage.hover()
    #expect(try await provider?.text() == "hello")
    drag.drop()
    try await stage.driver.settle()
    #expect(try await provider?.text() == "hello")
  }

  @Test func `performDrop can wait for the last of very many loads`() async throws {
    stage.supply((0..<600).map { NSItemProvider("\($0)") })
    var outcome: DispatchTimeoutResult?
    stage.target.onDrop = { session in
      let loads = DispatchGroup()
      for item in session.items {
        loads.enter()
        item.itemProvider.loadDataRepresentation(for: .text) { _, _ in loads.leave() }
      }
      outcome = loads.wait(timeout: .now() + 60)
    }
    try await stage.drop()
    #expect(outcome == .success)
  }

  @Test func `very many loads of one drop all arrive, in the order of their items`() async throws {
    let texts = (0..<600).map(String.init)
    try await stage.drop(from: .dragKit(texts.map { NSItemProvider($0) }))
    #expect(stage.target.texts == texts)
  }

  /// The ways in which a handler can go on to a second load.
  enum Sequel: CaseIterable {
    case atOnce, onTheMainQueue, inATask, afterLoadObjects
  }

  @Test("a load begun from an earlier load's completion works", arguments: Sequel.allCases, [false, true])
  func loadFromCompletion(sequel: Sequel, overTheLine: Bool) async throws {
    let second = Shared<String?>(nil)
    stage.target.onDrop = { session in
      let provider = session.items[0].itemProvider
      let loadAgain: @Sendable () -> Void = {
        provider.loadObject(ofClass: String.self) { second.value = $0 ?? $1?.localizedDescription }
      }
      guard sequel != .afterLoadObjects else {
        session.loadObjects(ofClass: String.self) { _ in Task { loadAgain() } }
        return
      }
      provider.loadObject(ofClass: String.self) { _, _ in
        switch sequel {
        case .onTheMainQueue: DispatchQueue.main.async(execute: loadAgain)
        case .inATask: Task { loadAgain() }
        default: loadAgain()
        }
      }
    }
    try await stage.drop(from: overTheLine ? .dragKit([NSItemProvider("plum")]) : .text("plum"))
    #expect(second.value == "plum")
  }

  @Test("settling shows no progress sheet, however long the loads take")
  func settlingSlowLoads() async throws {
    let slow = SlowSource()
    stage.supply([slow.provider])
    try stage.hover().drop()
    await #expect(throws: DragDriver.Failure.self) {
      try await stage.driver.settle(timeout: .milliseconds(50))
    }
    #expect(cancelButton == nil)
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
    var calls: [[String]] = []
    var progress: Progress? = nil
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

  private var cancelButton: UIView? {
    stage.driver.windows[0].subviews.flatMap(\.subviews).first { $0.accessibilityLabel == "Cancel" }
  }

  @Test("Escape cancels a slow drop once its sheet shows, and not before")
  func escape() async throws {
    let slow = SlowSource()
    stage.supply([slow.provider])
    try stage.hover().drop()
    try await stage.driver.wait { slow.hasStarted }
    stage.driver.advance(by: 0.4)
    stage.driver.press(.keyboardEscape)
    stage.driver.advance(by: 1)
    try #require(cancelButton != nil)
    stage.driver.press(.keyboardEscape)
    try await stage.driver.settle()
    #expect(cancelButton == nil)
    #expect(stage.target.texts.isEmpty)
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
