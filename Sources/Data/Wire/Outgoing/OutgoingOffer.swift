import DragKitItems
import DragKitSystem
import Foundation

/// Everything that one drag offers to other programs: the standard types, and the direct line.
package final class OutgoingOffer: Sendable {
  /// A copy is offered as a drag is, with a few more types.
  package enum Purpose: Sendable {
    case drag, copy
    /// A copy that clipboard managers are asked to leave alone.
    case localCopy
  }

  private let standard: StandardOffer
  private let line: LineServer?

  /// Creates an offer of providers that hold only what other programs may see.
  ///
  /// `thumbnails` is called when a DragKit program connects, and `onProposal` with the raw value of
  /// the operation that it would perform.
  package init(
    _ providers: [NSItemProvider], for purpose: Purpose = .drag,
    thumbnails: @escaping @Sendable () async -> [Thumbnail] = { [] },
    onProposal: @escaping @Sendable (UInt) -> Void = { _ in }
  ) {
    standard = StandardOffer(providers, for: purpose)
    line = providers.isEmpty ? nil : LineServer(providers, thumbnails: thumbnails, onProposal: onProposal)
    DebugLog.note("offering \(providers.count) items as \(mimeTypes.joined(separator: ", "))")
  }

  /// The types on offer, best first. The list cannot change once the drag has begun.
  package var mimeTypes: [String] { line == nil ? [MIMEType.nothing] : standard.mimeTypes + [MIMEType.line] }

  /// Answers another program's request. Browsers and file managers ask while a drag is only passing.
  package func data(for mimeType: String) async throws -> Data {
    DebugLog.note("asked for \(mimeType)")
    let data =
      if mimeType == MIMEType.line, let line { try await line.invitation().data } else {
        try await standard.data(for: mimeType)
      }
    DebugLog.note("answering \(mimeType) with \(data.count) bytes")
    return data
  }

  /// Returns the files and links of the URI list.
  package func urls() async throws -> [URL] { try await standard.urls() }

  /// The name to suggest to a target that has files saved directly, if the items are promised files.
  package var promisedFileName: FileName? { standard.promisedFileName }

  /// Writes the files where such a target has said. It never replaces one.
  package func save(to destination: FilePath) async throws { try await standard.save(to: destination) }

  /// Lets the line serve loads, now that the source has seen the drop.
  package func wasDropped() {
    if let line { LineActor.run { line.allowLoads() } }
  }

  /// Stops waiting for destinations that do not answer, since the program is about to quit.
  package func windDown() {
    if let line { Task { await line.dismissSilentGuests() } }
  }

  /// Returns when no program that still answers is in the middle of a load over the line.
  package func finishLoads() async { await line?.dismissSilentGuests(onlyLoading: true) }

  /// Why an item was left out of what another program was given, if any was.
  package var omission: (any Error)? { standard.omissions.first }

  /// Whether a DragKit program has said that it would take the drop, and can still load it.
  package var hasWillingDestination: Bool { line?.hasWillingGuest ?? false }

  /// Ends the offer. Loads that are running over the line go on, and `onTransferEnd` follows the last.
  package func close(onTransferEnd: @escaping @Sendable (Receipt) -> Void = { _ in }) {
    standard.close()
    guard let line else { return onTransferEnd(.unconfirmed) }
    LineActor.run { line.close(onTransferEnd: onTransferEnd) }
  }
}
