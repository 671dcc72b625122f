import DragKit
import DragKitSystem
import DragKitWire

extension DragContent {
  /// Loads a dropped item. Data that is neither a file, a link nor text is kept in a file.
  ///
  /// - Parameter prefersPicture: Whether a picture from a web page is taken in place of its address.
  @MainActor
  static func load(_ provider: NSItemProvider, prefersPicture: Bool, meter: DropMeter) async throws
    -> DragContent
  {
    let best = provider.bestContents
    if let url = try await provider.loadURL() {
      let isPicture = prefersPicture && url.localFile == nil && best?.type.conforms(to: .image) == true
      guard let contents = isPicture ? best : provider.contents(inPlaceOf: url) else {
        return DragContent(url)
      }
      return try await keep(contents.type, of: provider, meter: meter)
    }
    let isText =
      provider.canLoadObject(ofClass: String.self) && best?.storage == .memory
      && best?.type.conforms(to: .image) == false
    guard let type = best?.type, !isText else {
      return .text(try await provider.loadObject(ofClass: String.self))
    }
    return try await keep(type, of: provider, meter: meter)
  }

  @MainActor private static func keep(_ type: UTType, of provider: NSItemProvider, meter: DropMeter)
    async throws -> DragContent
  {
    .file(try PromisedFiles.keep(await meter.load { provider.loadFile(type, inPlace: true, completion: $0) }))
  }
}
