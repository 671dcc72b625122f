import DragKit
import DragKitWire

/// `dragkit drop`: prints each item's path, URL or text. Other data is kept in a file, whose path is printed.
struct Printer: DropHandler {
  let separator: UInt8

  var name: String { "drop" }
  var advice: String { "Paths, links and text are printed." }

  func handle(_ providers: [NSItemProvider], meter: DropMeter) async {
    await meter.forEach(providers) {
      Terminal.write(try await record(of: $0, meter: meter), ending: separator)
    }
  }

  private func record(of provider: NSItemProvider, meter: DropMeter) async throws -> [UInt8] {
    if let url = try await provider.loadURL() {
      guard let contents = provider.contents(inPlaceOf: url) else {
        return url.localFile?.bytes ?? Array(url.absoluteString.utf8)
      }
      return try await keep(contents.type, of: provider, meter: meter).bytes
    }
    let best = provider.bestContents
    let isText =
      provider.canLoadObject(ofClass: String.self) && best?.storage == .memory
      && best?.type.conforms(to: .image) == false
    guard let type = best?.type, !isText else {
      return Array(try await provider.loadObject(ofClass: String.self).utf8)
    }
    return try await keep(type, of: provider, meter: meter).bytes
  }

  private func keep(_ type: UTType, of provider: NSItemProvider, meter: DropMeter) async throws -> FilePath {
    try PromisedFiles.keep(await meter.load { provider.loadFile(type, inPlace: true, completion: $0) })
  }
}
