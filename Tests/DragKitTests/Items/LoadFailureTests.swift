import DragKitSystem
import DragKitWire

@Suite struct LoadFailureTests {
  private func error(ofSourceThatThrows error: any Error) async throws -> NSError {
    let offer = await IncomingOffer(FakeSource([MIMEType.utf8Text]) { _ in throw error })
    return try await failure { try await offer.providers[0].text() }
  }

  @Test("a cancelled load keeps Cocoa's domain and code")
  func cancelled() async throws {
    let slow = SlowSource()
    let load = Task { try await slow.provider.text() }
    load.cancel()
    let error = try await failure { try await load.value }
    #expect(LoadFailure(error) == .cancelled)
    #expect(error.domain == NSCocoaErrorDomain)
    #expect(error.code == NSUserCancelledError)
  }

  @Test("a source that is silent has timed out, under the item provider's domain and code")
  func timedOut() async throws {
    let error = try await error(ofSourceThatThrows: SilenceError(after: .seconds(1)))
    #expect(LoadFailure(error) == .timedOut)
    #expect(error.domain == NSItemProvider.errorDomain)
    #expect(error.code == -1000)
  }

  @Test("a source that closes its line is gone")
  func sourceGone() async throws {
    let outgoing = OutgoingOffer([NSItemProvider("a")])
    let incoming = await IncomingOffer(FakeSource(outgoing.mimeTypes, data: outgoing.data))
    outgoing.close()
    #expect(LoadFailure(try await failure { try await incoming.providers[0].text() }) == .sourceGone)
  }

  @Test("an image of too many pixels is over a limit")
  func overLimit() async throws {
    let provider = NSItemProvider(try fixture("vast.png"), as: .png)
    #expect(
      LoadFailure(try await failure { try await provider.loadObject(ofClass: UIImage.self) }) == .overLimit)
  }

  @Test("a provider's own error, a missing type and damaged contents are unreadable")
  func unreadable() async throws {
    let providers = [
      NSItemProvider(failingAs: .png), NSItemProvider("text"), NSItemProvider("junk".bytes, as: .png),
    ]
    for provider in providers {
      #expect(
        LoadFailure(try await failure { try await provider.loadObject(ofClass: UIImage.self) }) == .unreadable
      )
    }
  }
}
