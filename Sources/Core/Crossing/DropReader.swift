import DragKitItems
import DragKitSystem
import DragKitWire
import Foundation

/// Reads a drop's data for as long as the desktop would give this drag's bytes, and not another's.
@MainActor
final class DropReader: OfferSource {
  nonisolated let mimeTypes: [String]
  nonisolated let setSaveFolder: (@Sendable (FilePath) async throws -> Void)?
  private var drop: Result<any DesktopDrop, TransferError>

  init(_ drop: any DesktopDrop) {
    self.drop = .success(drop)
    mimeTypes = drop.mimeTypes
    setSaveFolder = drop.setSaveFolder
  }

  /// Makes later reads fail. One that its source has already been asked for goes on.
  func close(because reason: String) {
    if case .success = drop { drop = .failure(TransferError(.sourceGone, reason)) }
  }

  func read(_ mimeType: String, silence: Duration, receive: @escaping @Sendable (Data) throws -> Void)
    async throws
  {
    let answer = try await drop.get().request(mimeType, silence: silence)
    // If the drag ended just before the request, some other drag's source has it.
    _ = try drop.get()
    try await answer(receive)
  }
}
