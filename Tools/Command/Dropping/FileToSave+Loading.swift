import DragKit
import DragKitSystem

extension FileToSave {
  /// How much of an item's progress is the making of a file for it.
  private static let loadingShare = 0.8

  /// Returns an item as a file, and how much of the item's progress that stands for.
  ///
  /// - Parameter started: The load of the item's best contents, if that has begun.
  static func load(_ provider: NSItemProvider, startedAs started: PendingLoad<LoadedFile>?, meter: DropMeter)
    async throws -> (file: FileToSave, share: Double)
  {
    if let started { return (await preferringOriginal(to: try await started.value, of: provider), 0) }
    let best = provider.bestContents
    // A link's markup and text only repeat it.
    let hasOnlyText = best.map { $0.storage == .memory && $0.type.conforms(to: .text) } ?? true
    let isLink = hasOnlyText && provider.canLoadObject(ofClass: URL.self)
    guard let best, !isLink else { return try await loadLink(provider, meter: meter) }
    let file = try await meter.value(of: provider.startLoadingFile(best), share: loadingShare)
    let isOfFile = best.storage != .memory
    return (isOfFile ? await preferringOriginal(to: file, of: provider) : FileToSave(file), loadingShare)
  }

  private static func loadLink(_ provider: NSItemProvider, meter: DropMeter) async throws -> (
    FileToSave, Double
  ) {
    let url = try await provider.loadObject(ofClass: URL.self)
    if let path = url.localFile { return (FileToSave(.original(path)), 0) }
    guard let contents = provider.contents(inPlaceOf: url) else {
      return (try FileToSave(shortcutTo: url, titled: provider.suggestedName), 0)
    }
    let file = try await meter.value(of: provider.startLoadingFile(contents), share: loadingShare)
    return (FileToSave(file), loadingShare)
  }

  /// Takes the file that an item's URL names, if a load's copy is of that. The copy lacks its permissions and dates.
  private static func preferringOriginal(to file: LoadedFile, of provider: NSItemProvider) async -> FileToSave
  {
    let loaded = FileToSave(file)
    guard !loaded.isOriginal, let path = try? await provider.startLoadingURL()?.value.localFile,
      FileManager.default.contentsEqual(atPath: path.description, andPath: loaded.path.description)
    else { return loaded }
    return FileToSave(.original(path), named: loaded.name)
  }
}
