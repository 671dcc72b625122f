import DragKitItems
import DragKitSystem
import Foundation
import Synchronization

/// Reads an offer one type at a time, since Firefox never answers the second of two large reads.
final class OfferReader: Sendable {
  let source: any OfferSource
  private let names: [String: String]
  private let lastRead = Mutex<Task<Void, any Error>?>(nil)

  init(_ source: any OfferSource) {
    self.source = source
    names = Dictionary(source.mimeTypes.map { (MIMEType.normalized($0), $0) }) { first, _ in first }
  }

  /// Returns the source's own spelling of a type, if it offers it.
  func offered(_ mimeType: String) -> String? { names[MIMEType.normalized(mimeType)] }

  func data(of mimeType: String, silence: Duration = TransferLimits.current.silence) async throws -> Data {
    let limits = TransferLimits.current
    let buffer = Mutex(DataCollector())
    try await read(mimeType, silence: silence) { piece in
      try buffer.withLock {
        try limits.check(bytes: $0.count + piece.count)
        try $0.append(piece)
      }
    }
    return buffer.withLock { $0.take() }
  }

  /// Streams a type into a file, in flat memory.
  func file(of mimeType: String, named name: FileName) async throws -> TemporaryFile {
    let file = try TemporaryFile(named: name)
    try await read(
      mimeType, silence: TransferLimits.current.silence, receive: FileDescriptor(creating: file.path).write)
    return file
  }

  private func read(_ mimeType: String, silence: Duration, receive: @escaping @Sendable (Data) throws -> Void)
    async throws
  {
    let task = lastRead.withLock { last in
      let task = Task.detached { [source, previous = last] in
        _ = await previous?.result
        try Task.checkCancellation()
        DebugLog.note("reading \(mimeType)")
        defer { DebugLog.note("finished reading \(mimeType)") }
        try await source.read(mimeType, silence: silence, receive: receive)
      }
      last = task
      return task
    }
    try await task.resultForwardingCancellation().get()
  }
}
