import DragKitSystem

@testable import DragKitWire

@Suite struct PackingTests {
  private func list(shapes indices: [UInt32], names: String, typeCount: Int = 1) -> Variant {
    let type = Variant.tuple(Variant("public.data"), Variant(UInt32(0)))
    let shape = Variant.tuple(
      Variant(""), Variant(CGFloat(0)), Variant(CGFloat(0)), Variant(UInt32(0)),
      .array(of: "(su)", Array(repeating: type, count: typeCount)))
    return .tuple(
      .array(of: "(sddua(su))", [shape]), Variant(indices), Variant(names.bytes), .array(of: "(udddday)", []))
  }

  @Test("a packed list gives each item its name, or none")
  func names() throws {
    #expect(try Manifest(list(shapes: [0, 0], names: "\0b\0")).items.map(\.name) == [nil, "b"])
  }

  @Test(
    "a packed list whose parts do not fit is refused",
    arguments: [([], ""), ([1], "a\0"), ([0, 0], "a\0"), ([0], "a\0b\0"), ([0], "a")] as [([UInt32], String)])
  func malformedList(shapes: [UInt32], names: String) {
    #expect(throws: Failure.self) { try Manifest(list(shapes: shapes, names: names)) }
  }

  @Test("a packed list of more items than the limit gives one, and says why")
  func itemLimit() throws {
    let count = TransferLimits.current.itemCount + 1
    let manifest = try Manifest(
      list(shapes: Array(repeating: 0, count: count), names: String(repeating: "\0", count: count)))
    #expect(manifest.items.count == 1)
    #expect(manifest.excess?.explanation.contains("itemCount") == true)
  }

  @Test("a small list cannot stand for more types than any plain one could hold")
  func vastList() {
    let body = list(
      shapes: Array(repeating: 0, count: 10_000), names: String(repeating: "\0", count: 10_000),
      typeCount: 1000)
    #expect(throws: Failure.self) { try Manifest(body) }
  }

  @Test(
    "packed data whose lengths do not fit gives no load anything",
    arguments: [[1], [1, 1], [2, 2], [3, .max]] as [[UInt32]])
  func malformedData(lengths: [UInt32]) {
    #expect(PackedData(ids: [1, 2], lengths: lengths, bytes: "abc".bytes).rows == nil)
  }
}
