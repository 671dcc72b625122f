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
      // Permissions do not tell the whole story, so the test is to make something there.
      let probe = try Staging(in: folder)
      defer { probe.discard() }
      try attempt("save in \(folder)") { mkdir(probe.path.cString, 0o700) }
    }
    self.folder = folder
    self.separator = separator
    Staging.abandonAllOnSignals()
  }

  var name: String { "drop" }
  var advice: String { "Saving in \(folder.description.withoutControlCharacters)" }

  func handle(_ providers: [NSItemProvider], meter: DropMeter) async {
    await meter.forEach(providers) { provider in
      let (file, share) = try await load(provider, meter: meter)
      Terminal.write(
        try await save(file) { meter.advance(to: share + (1 - share) * $0) }.bytes, ending: separator)
    }
  }

  /// Returns an item as a file, and how much of the item's progress that stands for.
  private func load(_ provider: NSItemProvider, meter: DropMeter) async throws -> (LoadedFile, Double) {
    let best = provider.bestContents
    // A link's markup and text only repeat it.
    let isLink =
      provider.canLoadObject(ofClass: URL.self)
      && best.map { $0.storage == .memory && $0.type.conforms(to: .text) } ?? true
    if let best, !isLink {
      let share = best.opensInPlace ? 0 : 0.8
      return (
        try await meter.load(share: share) { provider.loadFile(best.type, inPlace: true, completion: $0) },
        share
      )
    }
    let url = try await provider.loadObject(ofClass: URL.self)
    if url.host()?.isEmpty != false, let path = FilePath(url) { return (.original(path), 0) }
    let file = try TemporaryFile(named: FileName("\(provider.suggestedName ?? url.host() ?? "Link").url"))
    try FileDescriptor(creating: file.path).write(
      Data("[InternetShortcut]\nURL=\(url.absoluteString)\n".utf8))
    return (.copy(file), 0)
  }

  private func save(_ file: LoadedFile, report: @escaping @MainActor (Double) -> Void) async throws
    -> FilePath
  {
    let isCancelled = Atomic(false)
    return try await withTaskCancellationHandler { [folder] in
      try await ThreadPool.result {
        let (source, isOriginal) =
          switch file {
          case .original(let path): (path, true)
          case .copy(let copy): (copy.path, false)
          }
        defer { withExtendedLifetime(file) {} }
        let size = (try? FileDescriptor(reading: source).size) ?? 0
        return try Staging(in: folder).save(source, isOriginal: isOriginal) { count in
          if isCancelled.load(ordering: .relaxed) { throw CancellationError() }
          if size > 0 { DispatchQueue.main.async { report(Double(count) / Double(size)) } }
        }
      }
    } onCancel: {
      isCancelled.store(true, ordering: .relaxed)
    }
  }
}
