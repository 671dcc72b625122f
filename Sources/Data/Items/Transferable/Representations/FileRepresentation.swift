import DragKitSystem
import Foundation

/// A value as a file or a folder, which is never read into memory.
///
/// Its closures run in tasks off the main thread, once for each load, and are cancelled with it. The importer is
/// given the original only if it asks for that, the exporter offers it and the sent file allows it.
public struct FileRepresentation<Item: Transferable>: TransferRepresentation {
  /// It is made of no other representation.
  public typealias Body = Never

  package let ownPlan: TransferPlan<Item>

  /// Creates a representation that exports and imports a type.
  public init(
    contentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
    exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile,
    importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
  ) {
    let isInPlace = shouldAttemptToOpenInPlace
    ownPlan = TransferPlan(joining: [
      Self(exportedContentType: contentType, shouldAllowToOpenInPlace: isInPlace, exporting: exporting)
        .ownPlan,
      Self(importedContentType: contentType, shouldAttemptToOpenInPlace: isInPlace, importing: importing)
        .ownPlan,
    ])
  }

  /// Creates a representation that only exports a type.
  public init(
    exportedContentType: UTType, shouldAllowToOpenInPlace: Bool = false,
    exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile
  ) {
    let storage: Representation.Storage = shouldAllowToOpenInPlace ? .fileInPlace : .file
    ownPlan = TransferPlan(exporting: exportedContentType, storage: storage) { item, form in
      let sent = try await exporting(item)
      guard let path = FilePath(sent.file) else { throw Failure("\(sent.file) is not a file URL") }
      let isWithheld = form == .fileInPlace && shouldAllowToOpenInPlace && !sent.allowAccessingOriginalFile
      guard isWithheld else { return .file(path) }
      // A load that is given a path here would take it to be the original.
      return try await ThreadPool.result {
        try path.isFolder
          ? .temporaryFile(Payload.file(path).temporaryFile(of: exportedContentType, named: nil))
          : .openFile(FileDescriptor(reading: path), name: path.name)
      }
    }
  }

  /// Creates a representation that only imports a type.
  public init(
    importedContentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
    importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
  ) {
    let importer = Importer<Item>(types: [importedContentType]) { provider in
      provider.reading(fileOf: importedContentType, inPlace: shouldAttemptToOpenInPlace)?.mapInTask { file in
        // A copy is deleted when the last reference to it goes.
        defer { withExtendedLifetime(file) {} }
        return try await importing(ReceivedTransferredFile(file))
      }
    }
    ownPlan = TransferPlan(importers: [importer])
  }
}

extension FileRepresentation: PrimitiveTransferRepresentation {}

/// The file that a ``FileRepresentation`` exports. It is never deleted for you.
public struct SentTransferredFile: Sendable {
  /// Where the file is.
  public let file: URL
  /// Whether a receiver may read and write this very file, in place of a copy.
  public let allowAccessingOriginalFile: Bool

  /// Describes a file to send.
  public init(_ file: URL, allowAccessingOriginalFile: Bool = false) {
    self.file = file
    self.allowAccessingOriginalFile = allowAccessingOriginalFile
  }
}

/// The file that a ``FileRepresentation`` imports.
public struct ReceivedTransferredFile: Sendable {
  /// Where the file is. A copy is deleted when the importing closure returns, so move it away to keep it.
  public let file: URL
  /// Whether this is the sender's own file.
  public let isOriginalFile: Bool

  fileprivate init(_ loaded: LoadedFile) {
    file = loaded.path.url
    isOriginalFile = if case .original = loaded { true } else { false }
  }
}
