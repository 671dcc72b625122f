import DragKitItems
import DragKitSystem

/// The items of another program's drag: over the direct line if it has one, or else from the standard types.
package struct IncomingOffer: Sendable {
  package private(set) var providers: [NSItemProvider]
  package private(set) var thumbnails: [Thumbnail] = []
  private var line: LineClient?
  private var pendingFiles: PendingFiles?
  /// The folder of the files that were made for the drop.
  private var folder: FilePath?

  /// Reads as much of an offer as tells what its items are.
  package init(_ source: any OfferSource) async {
    DebugLog.note("offered \(source.mimeTypes.joined(separator: ", "))")
    let reader = OfferReader(source)
    if let (client, manifest) = await Self.openLine(reader) {
      providers = client.providers(for: manifest)
      thumbnails = manifest.thumbnails
      line = client
    } else {
      providers = await StandardItems(reader).providers()
      pendingFiles = providers.isEmpty ? PendingFiles(offeredBy: reader) : nil
      if pendingFiles != nil { providers = [PendingFiles.placeholder()] }
    }
    for provider in providers.prefix(10) {
      DebugLog.note("made an item of \(provider.registeredTypeIdentifiers.joined(separator: ", "))")
    }
  }

  /// Whether the loads need nothing more from the desktop's drop, which can then be finished at once.
  package var hasLine: Bool { line != nil }

  /// Whether the one item is a placeholder, for files that the source makes only after the drop.
  package var hasPendingFiles: Bool { pendingFiles != nil }

  /// Has the source make its files, and returns the offer with those as its items.
  package func makingPendingFiles() async -> IncomingOffer {
    var offer = self
    guard let files = offer.pendingFiles.take() else { return self }
    do {
      let made = try await files.make()
      offer.providers = made.providers
      offer.folder = made.folder
    } catch {
      warn("the dropped files could not be made: \(error.explanation)")
      offer.providers = [PendingFiles.placeholder(failingWith: error)]
    }
    return offer
  }

  /// Deletes the files that were made for a drop which nothing took.
  package func discardMadeFiles() {
    if let folder { ThreadPool.run { folder.remove() } }
  }

  /// Tells a DragKit source the raw value of the operation that a drop would perform.
  package func propose(_ operation: UInt) {
    if let line { LineActor.run { line.propose(operation) } }
  }

  /// Has a DragKit source count the drop as failed until it hears otherwise, as it will not if this process dies.
  package func willLoad() {
    if let line { LineActor.run { line.send(.failed) } }
  }

  /// Tells a DragKit source what became of its items, and then lets it go.
  package func close(saying receipt: Receipt) async { await line?.close(saying: receipt) }

  /// Lets the source go. Any load that is still running fails.
  package func close() {
    if let line { LineActor.run { line.close() } }
  }

  /// Returns the items for a pasteboard, which has no drop to end. The source is let go with the last of them.
  package func leasedProviders() -> [NSItemProvider] {
    guard let line else { return providers }
    let lease = Lease(line)
    for provider in providers {
      for plain in provider.representations {
        provider.register(
          Representation(type: plain.type, storage: plain.storage) { request, reply in
            plain.produce(request) { result in withExtendedLifetime(lease) { reply(result) } }
          })
      }
    }
    return providers
  }

  private static func openLine(_ reader: OfferReader) async -> (LineClient, Manifest)? {
    guard let name = reader.offered(MIMEType.line) else { return nil }
    do {
      let invitation = try Invitation(data: await reader.data(of: name, silence: LineClient.timeout))
      let opened = try await LineClient.open(invitation)
      DebugLog.note("chose the direct line")
      return opened
    } catch {
      DebugLog.note("chose the standard types: \(error.explanation)")
      return nil
    }
  }
}

/// Closes a line when the last reference goes.
private final class Lease: Sendable {
  private let line: LineClient

  init(_ line: LineClient) { self.line = line }

  deinit { LineActor.run { [line] in line.close() } }
}
