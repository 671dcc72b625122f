import DragKit
import DragKitSystem
import DragKitWire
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
  var keepsItems: Bool { true }
  var advice: String { "Saving in \(folder.description.withoutControlCharacters)" }

  func handle(_ providers: [NSItemProvider], meter: DropMeter) async {
    let numbers = NameNumbers()
    await meter.forEach(providers) { provider in
      let (file, share) = try await load(provider, meter: meter)
      let path = try await save(file, numbers: numbers) { meter.advance(to: share + (1 - share) * $0) }
      try await ThreadPool.result { PendingFiles.remove(ifMade: file.path) }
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
    let (file, share) = try await load(best, of: provider, meter: meter)
    guard best.storage != .memory, !file.isOriginal else { return (file, share) }
    return (await original(of: file, namedBy: provider) ?? file, share)
  }

  private func loadLink(_ provider: NSItemProvider, meter: DropMeter) async throws -> (FileToSave, Double) {
    let url = try await provider.loadObject(ofClass: URL.self)
    if let path = url.localFile { return (FileToSave(.original(path)), 0) }
    if let contents = provider.contents(inPlaceOf: url) {
      return try await load(contents, of: provider, meter: meter)
    }
    return (try FileToSave(shortcutTo: url, titled: provider.suggestedName), 0)
  }

  /// Returns the file that an item's URL names, if a load's copy is of that. The copy lacks its permissions and dates.
  private func original(of copy: FileToSave, namedBy provider: NSItemProvider) async -> FileToSave? {
    guard let path = try? await provider.loadURL()?.localFile else { return nil }
    let isSame = try? await ThreadPool.result {
      FileManager.default.contentsEqual(atPath: path.description, andPath: copy.path.description)
    }
    return isSame == true ? FileToSave(.original(path), named: copy.name) : nil
  }

  private func load(_ contents: Representation, of provider: NSItemProvider, meter: DropMeter) async throws
    -> (FileToSave, Double)
  {
    let share = contents.opensInPlace ? 0 : 0.8
    let name = provider.suggestedName
    // An app's own file load would copy a file whose name is not text, and so change that name.
    let file = try await meter.load(share: share) { completion in
      provider.load(
        contents, as: .fileInPlace,
        convert: { payload, source, meter -> LoadedFile in
          if source.opensInPlace, case .file(let path) = payload { return .original(path) }
          return .copy(try payload.temporaryFile(of: source.type, named: name, meter: meter))
        }, completion: completion)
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
