import DragKitItems
import DragKitSessions
import DragKitWire

/// A clipboard that the app shares with simulated programs.
final class TestClipboard: Clipboard {
  var onChange: (() -> Void)?
  /// What the app offers, while it owns the clipboard.
  private(set) var offer: OutgoingOffer?
  private var owner: OtherProgram?

  func offer(_ providers: [NSItemProvider], isLocalOnly: Bool) {
    letGo()
    offer = OutgoingOffer(providers, for: isLocalOnly ? .localCopy : .copy)
  }

  func give(to program: OtherProgram) {
    letGo()
    owner = program
    program.offer?.wasDropped()
    onChange?()
  }

  func makeReading() -> @Sendable () async throws -> [NSItemProvider] {
    guard let source = owner?.source else { return { [] } }
    return { await IncomingOffer(source).leasedProviders() }
  }

  isolated deinit { letGo() }

  private func letGo() {
    offer.take()?.close()
    owner.take()?.offer?.close()
  }
}
