import DragKit
import Synchronization

/// `dragkit drop DIR`: saves each item in a folder, and prints the path that it got.
struct Saver: DropHandler {
  private let folder: FilePath
  private let separator: UInt8

  init(into folder: FilePath, separator: UInt8) throws {
    try CommandError.checkingFile {
      try attempt("save in \(folder)") { access(folder.cString, F_OK) }
      guard folder.isFolder else { throw FileError("save in \(folder)", code: ENOTDIR) }
      try StagedCopy(in: folder).requireRoom()
    }
    self.folder = folder
    self.separator = separator
    Interruption.stopAllOnSignals()
  }

  var name: String { "drop" }
  var advice: String { "Saving in \(folder.description.withoutControlCharacters)" }

  func handle(_ providers: [NSItemProvider], meter: DropMeter) async {
    let numbers = NameNumbers()
    await meter.forEach(providers) { provider in
      let (file, share) = try await load(provider, meter: meter)
      let path = try await save(file, numbers: numbers) { meter.advance(to: share + (1 - share) * $0) }
      Terminal.write(path.bytes, ending: separator)
    }
  }

  /// Returns an item as a file, and how much of the item's progress that stands for.
  private func load(_ provider: NSItemProvider, meter: DropMeter) async throws -> (FileToSave, Double) {
    let best = provider.bestContents
    // A link's markup and text only repeat it.
    let hasOnlyText = best.map { $0.storage == .memory && $0.type.conforms(to: .text) } ?? true
    let isLink = hasOnlyText && provider.canLoadObject(ofClass: URL.self)
    guard let best, !isLink else { return try await loadLink(provider, meter: meter) }
    if let original = try await original(of: provider, holding: best) { return (original, 0) }
    return try await load(best, of: provider, meter: meter)
  }

  private func loadLink(_ provider: NSItemProvider, meter: DropMeter) async throws -> (FileToSave, Double) {
    let url = try await provider.loadObject(ofClass: URL.self)
    if let path = url.localFile { return (FileToSave(.original(path)), 0) }
    if let contents = provider.contents(inPlaceOf: url) {
      return try await load(contents, of: provider, meter: meter)
    }
    return (try FileToSave(shortcutTo: url, titled: provider.suggestedName), 0)
  }

  /// Returns the file that an item names. A load's copy of it would lack its permissions, dates and exact name.
  private func original(of provider: NSItemProvider, holding contents: Representation) async throws
    -> FileToSave?
  {
    guard contents.storage != .memory, let path = try await provider.loadURL()?.localFile, path.exists else {
      return nil
    }
    guard let suggestion = provider.suggestedName, suggestion != path.name, !contents.opensInPlace else {
      return FileToSave(.original(path))
    }
    return FileToSave(.original(path), named: FileName(suggestion, forCopyOf: path.name, type: contents.type))
  }

  private func load(_ contents: Representation, of provider: NSItemProvider, meter: DropMeter) async throws
    -> (FileToSave, Double)
  {
    let share = contents.opensInPlace ? 0 : 0.8
    let file = try await meter.load(share: share) {
      provider.loadFile(contents.type, inPlace: true, completion: $0)
    }
    return (FileToSave(file), share)
  }

  private func save(_ file: FileToSave, numbers: NameNumbers, report: @escaping @MainActor (Double) -> Void)
    async throws -> FilePath
  {
    let isCancelled = Atomic(false)
    return try await withTaskCancellationHandler { [folder] in
      try await ThreadPool.result {
        defer { withExtendedLifetime(file) {} }
        let size = (try? FileDescriptor(reading: file.path).size) ?? 0
        let meter: FileDescriptor.Meter = { count in
          try Interruption.check()
          if isCancelled.load(ordering: .relaxed) { throw CancellationError() }
          if size > 0 { DispatchQueue.main.async { report(Double(count) / Double(size)) } }
        }
        return try Interruption.waiting {
          try StagedCopy(in: folder).save(
            file.path, as: file.name, isOriginal: file.isOriginal, numbers: numbers, meter: meter)
        }
      }
    } onCancel: {
      isCancelled.store(true, ordering: .relaxed)
    }
  }
}
