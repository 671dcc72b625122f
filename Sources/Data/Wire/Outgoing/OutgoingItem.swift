import DragKitItems
import DragKitSystem
import Foundation

/// What one item has to give a program that does not use DragKit.
struct OutgoingItem: Sendable {
  let provider: NSItemProvider
  /// The representations that are contents, best first: not the item's URL, nor one that only DragKit reads.
  let contents: [Representation]
  /// The type of the file to make for the item, if it should have one and has none.
  let promisedType: UTType?

  init(_ provider: NSItemProvider) {
    self.provider = provider
    contents = provider.representations.filter { !$0.type.conforms(to: .url) && !$0.type.staysOnDirectLine }
    let usable = contents.filter { $0.type != .uiKitColor }
    let best =
      usable.first(where: \.bearsSuggestedName)
      ?? usable.first {
        $0.storage != .memory || $0.type.conforms(to: .image) || $0.type.preferredFilenameExtension != nil
      }
    // A file in a drag hides its text from web pages, so text becomes one only if it was given a name.
    // A link's name is its title.
    let isDocument = best.map { $0.storage != .memory || !$0.type.conforms(to: .text) } ?? false
    let isNamed = provider.suggestedName != nil && !provider.has(.url)
    promisedType = !provider.has(.fileURL) && (isDocument || isNamed) ? (best ?? usable.first)?.type : nil
  }

  var isFile: Bool { promisedType != nil || provider.has(.fileURL) }

  var isLink: Bool { !isFile && provider.has(.url) }

  /// The contents that go out under their own MIME types. Browsers read every type while a drag
  /// passes over them, so a file, which may be vast, goes out only as a file unless it is an image.
  var offeredContents: [Representation] {
    contents.filter { $0.storage == .memory || $0.type.conforms(to: .image) }
  }

  var hasText: Bool { isLink || offers(.plainText) }

  func offers(_ type: UTType) -> Bool { offeredContents.contains { $0.type.conforms(to: type) } }

  func text() async throws -> String {
    offers(.plainText) ? try await provider.loadObject(ofClass: String.self) : try await url().absoluteString
  }

  /// The URL that the item would load as, if no load is needed to tell.
  var urlAtHand: URL? { provider.representation(conformingTo: .url)?.absoluteURLAtHand }

  func url() async throws -> URL { try await provider.loadObject(ofClass: URL.self) }
}

extension NSItemProvider {
  /// Returns whether two items would go out under the same MIME types.
  func isShaped(like other: NSItemProvider) -> Bool {
    (suggestedName == nil) == (other.suggestedName == nil)
      && representations.elementsEqual(other.representations) {
        $0.type.identifier == $1.type.identifier && $0.storage == $1.storage
      }
  }

  /// The file that the item stands for, if it is one that exists apart from the drag.
  package var existingFile: FilePath? {
    representation(conformingTo: .fileURL)?.urlAtHand.flatMap(FilePath.init)
  }

  /// Whether the item is a folder, or a file's URL that does not tell what it names until it is loaded.
  var mayBeFolder: Bool {
    if has(.directory) { return true }
    guard let url = representation(conformingTo: .fileURL) else { return false }
    if let path = url.urlAtHand.flatMap(FilePath.init) { return path.isFolder }
    return representations.allSatisfy { $0.type.conforms(to: .url) }
  }

  fileprivate func has(_ type: UTType) -> Bool { representation(conformingTo: type) != nil }
}
