import DragKitMetadata

private class Base {
  func first() -> Int { 1 }
  func second() -> Int { 2 }
}

private final class Plain: Base {}

private final class Both: Base {
  override func first() -> Int { 3 }
  override func second() -> Int { 4 }
}

@Suite struct OverrideTests {
  @Test("a method that is not at just one place in its class stops the program", arguments: [0, 2])
  func unknownLayout(places: Int) async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      [places = places as Int] in
      _ = Override(in: Base.self, madeBy: places == 0 ? Plain.self : Both.self, andNotBy: Plain.self)
    }
    let message = Data(result?.standardErrorContent ?? []).text
    #expect(message.contains("differs in \(places) places"))
  }
}
