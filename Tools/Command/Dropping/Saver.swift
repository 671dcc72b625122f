import DragKit
import DragKitSystem
import DragKitWire

/// `dragkit drop DIR`: saves each item in a folder, and prints the path that it got.
struct Saver: DropHandler {
  private let folder: FilePath
  private let separator: UInt8

  init(into folder: FilePath, separator: UInt8) throws {
    try CommandError.checkingFile {
      try attempt("save in \(folder)") { access(folder.cString, F_OK) }
      guard folder.isFolder else { throw FileError("save in \(folder)", code: ENOTDIR) }
      try folder.requireRoom()
    }
    self.folder = folder
    self.separator = separator
    SaveQueue.raiseOpenFileLimit()
    Interruption.stopAllOnSignals()
  }

  var name: String { "drop" }
  var keepsItems: Bool { true }
  var advice: String { "Saving in \(folder.description.withoutControlCharacters)" }

  nonisolated func handle(_ providers: [NSItemProvider], meter: DropMeter) async {
    let queue = SaveQueue(into: folder)
    await meter.forEach(providers, preparing: Self.startLoadingInPlace) { provider, inPlace in
      let (file, share) = try await FileToSave.load(provider, startedAs: inPlace, meter: meter)
      try save(file, in: queue, meter: meter) { fraction in
        try Interruption.check()
        try Task.checkCancellation()
        meter.advance(to: share + (1 - share) * fraction)
      }
    }
    try? await ThreadPool.result(.continuing) { queue.drain() }
  }

  /// Any other load makes a copy, which should not lie in the cache for long before its turn.
  private nonisolated static func startLoadingInPlace(_ provider: NSItemProvider) -> PendingLoad<LoadedFile>?
  {
    guard let best = provider.bestContents, best.opensInPlace else { return nil }
    return provider.startLoadingFile(best)
  }

  /// Returns when the file has been copied. Its path is printed later, when the copy is safely on the disk.
  private nonisolated func save(
    _ file: FileToSave, in queue: SaveQueue, meter: DropMeter, progress: (Double) throws -> Void
  ) throws {
    defer { withExtendedLifetime(file) {} }
    try Interruption.beginWork()
    do {
      queue.add(
        try StagedCopy(
          of: file.path, in: folder, as: file.name, isOriginal: file.isOriginal, progress: progress)
      ) { [original = file.path, separator] result in
        switch result {
        case .success(let path):
          PendingFiles.remove(ifMade: original)
          Terminal.post(path.bytes, ending: separator)
        case .failure(let error):
          meter.fail(error)
        }
        Interruption.workDidEnd()
      }
    } catch {
      Interruption.workDidEnd()
      throw error
    }
  }
}
