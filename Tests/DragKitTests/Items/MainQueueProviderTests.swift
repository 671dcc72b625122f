/// An object that notes where it was made.
private final class Decoded: NSObject, NSItemProviderReading {
  static var readableTypeIdentifiersForItemProvider: [String] { [UTType.plainText.identifier] }

  let text: String
  let wasOnMain = DispatchQueue.isMain

  init(_ text: String) { self.text = text }

  static func object(withItemProviderData data: Data, typeIdentifier: String) -> Decoded {
    Decoded(data.text)
  }
}

@Suite struct MainQueueProviderTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  /// Returns a provider that writes a file on the main queue, and hands it to `afterwards` as soon as it has answered.
  private func provider(of text: String, afterwards: @escaping @Sendable (URL) throws -> Void)
    -> NSItemProvider
  {
    let provider = NSItemProvider()
    provider.registerFileRepresentation(for: .plainText) { [scratch] completion in
      DispatchQueue.main.async {
        #expect(throws: Never.self) {
          let file = try scratch.file("export.txt", text.bytes)
          completion(file, false, nil)
          try afterwards(file)
        }
      }
      return nil
    }
    return provider
  }

  @Test("a file that is given on the main queue is decoded elsewhere, though it is deleted at once")
  func decoding() async throws {
    let provider = provider(of: "whole") { try FileManager.default.removeItem(at: $0) }
    let object = try await provider.loadObject(ofClass: Decoded.self)
    #expect(object.text == "whole")
    #expect(!object.wasOnMain)
  }

  @Test("such a file is copied whole and under its name, though it is written again at once")
  func rewriting() async throws {
    let text = String(repeating: "first", count: 1_000_000)
    let provider = provider(of: text) { try "second".bytes.write(to: $0) }
    let copy = try await provider.loadFileRepresentation(for: .plainText).url
    #expect(copy.lastPathComponent == "export.txt")
    #expect(copy.text == text)
  }
}
