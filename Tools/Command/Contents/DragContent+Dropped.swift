import DragKit
import DragKitSystem
import DragKitWire

extension DragContent {
  /// Loads dropped items, and has any printer print each as it comes. Those that fail are left out.
  ///
  /// - Parameter prefersPictures: Whether a picture from a web page is taken in place of its address.
  static func load(_ providers: [NSItemProvider], prefersPictures: Bool, printer: Printer?, meter: DropMeter)
    async -> [DragContent]
  {
    var things: [DragContent] = []
    await meter.forEach(providers) { provider in
      provider.startLoadingURL()
    } work: { provider, url in
      let thing = try await load(provider, at: url?.value, prefersPicture: prefersPictures, meter: meter)
      printer?.print(thing)
      things.append(thing)
    }
    return things
  }

  /// Data that is neither a file, a link nor text is kept in a file.
  private static func load(_ provider: NSItemProvider, at url: URL?, prefersPicture: Bool, meter: DropMeter)
    async throws -> DragContent
  {
    if let path = url?.localFile { return .file(path) }
    let best = provider.bestContents
    if let url {
      let isPicture = prefersPicture && best?.type.conforms(to: .image) == true
      guard let contents = isPicture ? best : provider.contents(inPlaceOf: url) else {
        return .link(url)
      }
      return try await keep(contents, of: provider, meter: meter)
    }
    let isText =
      provider.canLoadObject(ofClass: String.self) && best?.storage == .memory
      && best?.type.conforms(to: .image) == false
    guard let best, !isText else {
      return .text(try await provider.loadObject(ofClass: String.self))
    }
    return try await keep(best, of: provider, meter: meter)
  }

  private static func keep(_ contents: Representation, of provider: NSItemProvider, meter: DropMeter)
    async throws -> DragContent
  {
    let file = try await meter.value(of: provider.startLoadingFile(contents))
    if case .original(let path) = file { try path.requireExists() }
    return .file(try PromisedFiles.keep(file))
  }
}
