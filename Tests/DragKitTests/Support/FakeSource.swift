import DragKitWire

/// Another program's offer, delivered in small pieces.
struct FakeSource: OfferSource {
  let mimeTypes: [String]
  let data: @Sendable (String) async throws -> Data

  init(_ mimeTypes: [String], data: @escaping @Sendable (String) async throws -> Data) {
    self.mimeTypes = mimeTypes
    self.data = data
  }

  init(_ contents: KeyValuePairs<String, Data>) {
    let table = Dictionary(uniqueKeysWithValues: contents.map { ($0.key, $0.value) })
    self.init(contents.map(\.key)) { table[$0]! }
  }

  func read(_ mimeType: String, silence: Duration, receive: @escaping @Sendable (Data) throws -> Void)
    async throws
  {
    let whole = try await data(mimeType)
    for start in stride(from: 0, to: whole.count, by: 1000) {
      try receive(whole.dropFirst(start).prefix(1000))
    }
  }
}

/// Returns the items that a program's offer becomes.
func items(from contents: KeyValuePairs<String, Data>) async -> [NSItemProvider] {
  await IncomingOffer(FakeSource(contents)).providers
}

extension String {
  var utf16Bytes: Data { TextEncoding.encode(self, as: .utf16PlainText) }
}
