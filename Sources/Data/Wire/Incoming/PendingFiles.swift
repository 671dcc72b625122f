import DragKitItems
import DragKitSystem
import Synchronization

/// Files that their source makes only after the drop, when it is told where, as an archive manager does.
///
/// Until then nothing says how many they are, or of what names and types.
package struct PendingFiles: Sendable {
  private static let madeFiles = Mutex<Set<FilePath>>([])
  /// The source answers when it has finished, which can take any time and may need a password from the user.
  private static let timeout = Duration.seconds(24 * 60 * 60)

  private let save: @Sendable (_ folder: FilePath) async throws -> Void

  /// Returns `nil` unless an offer has such files.
  init?(offeredBy reader: OfferReader) {
    if let service = reader.offered(ArkExtraction.serviceType),
      let path = reader.offered(ArkExtraction.pathType)
    {
      save = { folder in
        try await ArkExtraction(service: reader.data(of: service), path: reader.data(of: path)).extract(
          to: folder)
      }
    } else if let name = reader.offered(MIMEType.directSave), let setSaveFolder = reader.source.setSaveFolder
    {
      save = { folder in
        try await setSaveFolder(folder)
        let answer = try await reader.data(of: name, silence: Self.timeout)
        guard answer.first == UInt8(ascii: "S") else { throw Failure("its source could not save it") }
      }
    } else {
      return nil
    }
  }

  /// What stands for the files until they have been made, or if they cannot be.
  static func placeholder(failingWith error: any Error = Failure("its file has not been made yet"))
    -> NSItemProvider
  {
    NSItemProvider(types: [.data, .fileURL], failingWith: error)
  }

  /// Deletes a file if it was made for a drop on this process, and is now saved somewhere better.
  package static func remove(ifMade file: FilePath) {
    if madeFiles.withLock({ $0.remove(file) }) != nil { file.remove() }
  }

  /// Has the source make the files. Returns the folder that they are in, and an item for each.
  func make() async throws -> (folder: FilePath, providers: [NSItemProvider]) {
    let folder = try await ThreadPool.result(of: PromisedFiles.makeFolder)
    do {
      try await save(folder)
      return (folder, try await ThreadPool.result { try Self.providers(in: folder) })
    } catch {
      ThreadPool.run { folder.remove() }
      throw error
    }
  }

  private static func providers(in folder: FilePath) throws -> [NSItemProvider] {
    let files = try folder.children().sorted { $0.bytes.lexicographicallyPrecedes($1.bytes) }
    guard !files.isEmpty else { throw Failure("its source saved nothing") }
    try TransferLimits.current.check(items: files.count)
    madeFiles.withLock { $0.formUnion(files) }
    PromisedFiles.expire(files, in: folder)
    return files.map { file in
      // A link in an archive can name any of the user's own files, which would be read in its place.
      guard file.isLink,
        file.resolved?.bytes.starts(with: (folder.resolved ?? folder).bytes + "/".utf8) != true
      else {
        return StandardItems.provider(for: .file(file))
      }
      let link = placeholder(failingWith: Failure("it is a link to something outside its archive"))
      link.suggestedName = file.name
      return link
    }
  }
}
