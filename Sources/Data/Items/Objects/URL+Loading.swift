import DragKitSystem
import Foundation

// A URL is carried without `NSURL`, one of which takes ten times as long to make as all the rest of a load.
extension URL {
  /// Reads a URL's data, which is its absolute string in UTF-8.
  package init(itemData data: Data) throws {
    var text = try TextEncoding.decode(data)
    let isTrimmed = [text.utf8.first, text.utf8.last].allSatisfy { (0x21...0x7E).contains($0 ?? 0) }
    if !isTrimmed { text = text.trimmingCharacters(in: .whitespacesAndNewlines) }
    guard let url = URL(string: text), url.hasScheme else { throw Failure("the text is not an absolute URL") }
    self = url
  }

  fileprivate var hasScheme: Bool { scheme?.isEmpty == false }
}

extension Representation {
  /// Creates the representation of a URL, under the best type for it unless another is given.
  package init(of url: URL, type: UTType? = nil, visibility: NSItemProviderRepresentationVisibility = .all) {
    self.init(
      type: type ?? (url.isFileURL ? .fileURL : .url), visibility: visibility,
      make: { .data(Data(url.absoluteString.utf8)) })
    original = .url(url)
  }

  /// The URL that was registered, if that is what any load would give.
  package var absoluteURLAtHand: URL? {
    guard case .url(let url) = original, url.hasScheme else { return nil }
    return url.absoluteURL
  }
}

extension NSItemProvider {
  func readingOfURL() -> Reading<URL>? {
    guard let source = representation(conformingTo: .url) else { return nil }
    if let url = source.absoluteURLAtHand { return Reading(inPlaceOf: source) { url } }
    return Reading(bytesOf: source) { try URL(itemData: $0) }
  }

  /// What a batch loads URLs with.
  package static let loaderOfURLs: LoadBatch<URL>.Loader = { item, completion in
    item.readingOfURL().map { Load(item, as: .object(NSURL.self), reading: $0, completion: completion) }
  }

  /// Starts loading the item's URL, and fails as a load of an `NSURL` would.
  package func startLoadingURL(completion: @escaping Completion<URL>) -> any RunningLoad {
    Load(self, as: .object(NSURL.self), reading: readingOfURL(), completion: completion)
  }
}
