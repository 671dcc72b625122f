import DragKit
import DragKitSystem

extension NSItemProvider {
  /// The best representation that is the item itself, and that any program could read.
  var bestContents: Representation? { representations.first(where: \.isReadableContents) }

  /// Returns `nil` if the item has no URL.
  func startLoadingURL() -> PendingLoad<URL>? {
    canLoadObject(ofClass: URL.self) ? PendingLoad(startLoadingURL(completion:)) : nil
  }

  /// Starts loading some contents as a file: the original if it opens in place, and otherwise a copy.
  func startLoadingFile(_ contents: Representation) -> PendingLoad<LoadedFile> {
    let name = suggestedName
    // An app's own file load would copy a file whose name is not text, and so change that name.
    return PendingLoad { completion in
      startLoading(
        contents, as: .fileInPlace,
        convert: { payload, source, meter in
          if source.opensInPlace, case .file(let path) = payload { return .original(path) }
          return .copy(try payload.temporaryFile(of: source.type, named: name, meter: meter))
        }, completion: completion)
    }
  }

  /// Returns the bytes on offer, if the item's address is of no use outside its browser.
  func contents(inPlaceOf url: URL) -> Representation? {
    guard ["blob", "data"].contains(url.scheme?.lowercased()) else { return nil }
    // A link's markup and text only repeat it.
    return representations.first {
      $0.isReadableContents && ![.html, .plainText, .utf8PlainText].contains($0.type)
    }
  }
}

extension Representation {
  fileprivate var isReadableContents: Bool { !type.conforms(to: .url) && !type.staysOnDirectLine }
}
