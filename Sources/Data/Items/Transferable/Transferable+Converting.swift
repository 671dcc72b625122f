import DragKitSystem
import Foundation

// Each of these is a load from an item that holds only what was asked for.
extension Transferable {
  /// Makes a value from bytes of a type. With no type, each importer is tried until one succeeds.
  public init(importing data: Data, contentType: UTType?) async throws {
    self = try await Self.importing(as: contentType) {
      NSItemProvider(of: [.init(type: $0, payload: .data(data))])
    }
  }

  /// Makes a value from a file of a type. With no type, that is found from the file, or else each importer is tried.
  public init(importing file: URL, contentType: UTType?) async throws {
    guard let path = FilePath(file) else { throw Failure("\(file) is not a file URL") }
    func item(_ type: UTType?) -> NSItemProvider {
      NSItemProvider(of: [.init(contentsOf: path, type: type, opensInPlace: true)], named: path.name)
    }
    let found = item(path.sniffedType)
    let foundType = found.canLoadTransferable(type: Self.self) ? found.registeredContentTypes.first : nil
    self = try await Self.importing(as: contentType ?? foundType, from: item)
  }

  /// Returns the bytes of the first export that conforms to a type, or of the first of all.
  public func exported(as contentType: UTType?) async throws -> Data {
    let (provider, type) = try provider(of: contentType)
    return try await provider.loadDataRepresentation(for: type)
  }

  /// Writes an export in a folder and returns the file, which is yours to delete. No other file is replaced.
  public func export(to destinationDirectory: URL, contentType: UTType?) async throws -> URL {
    guard let folder = FilePath(destinationDirectory) else {
      throw Failure("\(destinationDirectory) is not a file URL")
    }
    let file = try await exportedFile(of: contentType)
    return try await ThreadPool.result {
      try file.path.saveCopy(in: folder, as: FileName(of: file.path), isOriginal: false)
    }.url
  }

  /// Calls `fileHandler` with an export as a file, which is deleted when that returns.
  public func withExportedFile<Result>(contentType: UTType?, fileHandler: (URL) async throws -> Result)
    async throws -> Result
  {
    let file = try await exportedFile(of: contentType)
    defer { withExtendedLifetime(file) {} }
    return try await fileHandler(file.path.url)
  }

  private func exportedFile(of contentType: UTType?) async throws -> LoadedFile {
    let (provider, type) = try provider(of: contentType)
    return try await NSItemProvider.result { provider.loadFile(type, inPlace: false, completion: $0) }
  }

  private func provider(of contentType: UTType?) throws -> (NSItemProvider, UTType) {
    let all = Self.transferPlan.exports(self)
    let suitable = all.filter { export in contentType.map(export.representation.type.conforms) ?? true }
    guard let export = suitable.first(where: \.isListed) ?? suitable.first else {
      let offered = exportedContentTypes(.ownProcess).map(\.identifier)
      throw LoadError.reporting(
        LoadError(code: .unavailableCoercionError, offering: offered),
        subject: "a \(Self.self) as \(contentType?.identifier ?? "any type")")
    }
    let name = export.suggestedName ?? all.suggestedName
    return (NSItemProvider(of: [export.representation], named: name), export.representation.type)
  }

  private static func importing(as contentType: UTType?, from item: (UTType) -> NSItemProvider) async throws
    -> Self
  {
    if let contentType { return try await item(contentType).loadTransferable(type: Self.self) }
    var firstError: (any Error)?
    for importer in transferPlan.importers {
      let plan = TransferPlan(importers: [importer])
      for type in importer.types {
        do {
          return try await NSItemProvider.result { plan.load(from: item(type), completion: $0) }
        } catch  where LoadFailure(error) != .cancelled {
          firstError = firstError ?? error
        }
      }
    }
    throw firstError ?? Failure("\(Self.self) has no representation that imports")
  }
}
