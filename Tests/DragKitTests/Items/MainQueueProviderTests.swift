import DragKitSystem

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

/// An object that can be made only on the main queue.
private final class MadeOnMain: NSObject, NSItemProviderReading {
  static var readableTypeIdentifiersForItemProvider: [String] { [UTType.plainText.identifier] }

  let text: String

  init(_ text: String) { self.text = text }

  static func object(withItemProviderData data: Data, typeIdentifier: String) -> MadeOnMain {
    MadeOnMain(DispatchQueue.main.sync { data.text })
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

  @Test("such a file can be written again once it is read, though decoding it needs the main queue")
  func leaseEndsWithRead() async throws {
    let isLeased = Shared(false)
    let provider = provider(of: "first") { file in
      // This asks the lease to go, and fails for as long as it stays.
      let isFree = { close(open(file.path, O_WRONLY | O_NONBLOCK)) == 0 }
      let deadline = ContinuousClock.now + .seconds(20)
      while !isFree(), .now < deadline { sched_yield() }
      isLeased.value = !isFree()
      try "second".bytes.write(to: file)
    }
    #expect(try await provider.loadObject(ofClass: MadeOnMain.self).text == "first")
    #expect(!isLeased.value)
  }

  @Test("such a file is still a file to loadItem")
  func item() async throws {
    let provider = provider(of: "whole") { try FileManager.default.removeItem(at: $0) }
    let text = Shared<String?>(nil)
    provider.loadItem(forTypeIdentifier: UTType.plainText.identifier) { item, _ in
      text.value = ((item as? NSURL) as URL?)?.text ?? "no file"
    }
    try await eventually { text.value != nil }
    #expect(text.value == "whole")
  }
}
