import DragKitItems
import DragKitViews
import DragKitWire
import Foundation

/// A simulated program to drag from. Its data goes through the same decoding as a real one's.
///
///     let drag = await driver.drag(from: .files([photoURL]))
public struct OtherProgram: Sendable {
  let source: any OfferSource
  /// The source's end of the direct line, if the program uses DragKit.
  let offer: OutgoingOffer?

  /// Creates a program that offers these bytes under these MIME types, in order.
  public init(offering contents: KeyValuePairs<String, Data>) {
    let table = Dictionary(contents.map { ($0.key, $0.value) }) { first, _ in first }
    self.init(mimeTypes: contents.map(\.key)) { table[$0] ?? Data() }
  }

  /// Creates a program that calls `data` for each type that is read. It may be slow, and may throw.
  public init(mimeTypes: [String], data: @escaping @Sendable (_ mimeType: String) async throws -> Data) {
    source = Source(mimeTypes: mimeTypes, data: data)
    offer = nil
  }

  private init(_ offer: OutgoingOffer) {
    source = Source(mimeTypes: offer.mimeTypes, data: offer.data)
    self.offer = offer
  }

  /// A text editor dragging a selection.
  public static func text(_ text: String) -> OtherProgram {
    OtherProgram(offering: [MIMEType.utf8Text: Data(text.utf8)])
  }

  /// An image editor dragging a picture.
  public static func image(_ image: UIImage) -> OtherProgram {
    OtherProgram(offering: ["image/png": image.pngData() ?? Data()])
  }

  /// A file manager dragging files or folders.
  public static func files(_ urls: [URL]) -> OtherProgram {
    OtherProgram(offering: [MIMEType.uriList: URIList.data(of: urls)])
  }

  /// Another DragKit app dragging these items, over a real direct line. Use it for one drag.
  public static func dragKit(_ providers: [NSItemProvider]) -> OtherProgram {
    OtherProgram(OutgoingOffer(providers.compactMap { $0.visibleToOtherPrograms() }))
  }

  private struct Source: OfferSource {
    let mimeTypes: [String]
    let data: @Sendable (String) async throws -> Data

    func read(_ mimeType: String, silence: Duration, receive: @escaping @Sendable (Data) throws -> Void)
      async throws
    {
      try await receive(data(mimeType))
    }
  }
}
