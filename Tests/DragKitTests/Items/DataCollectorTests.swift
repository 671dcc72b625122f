import DragKitSystem

@Suite struct DataCollectorTests {
  @Test(arguments: [[], [0, 5], [3_000_000, 3_000_000], [1, 9_000_000, 0, 20_000_000, 7]])
  func `pieces come back joined, however large they grow`(lengths: [Int]) throws {
    let pieces = lengths.enumerated().map { Data(repeating: UInt8($0 + 1), count: $1) }
    var collector = DataCollector()
    for piece in pieces { try collector.append(piece) }
    #expect(collector.take() == pieces.reduce(Data(), +))
  }
}
