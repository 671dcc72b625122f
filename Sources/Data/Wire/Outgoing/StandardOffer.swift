import DragKitItems
import DragKitSystem
import Foundation
import Synchronization

/// A drag's items under the MIME types that every desktop program knows.
final class StandardOffer: Sendable {
  private enum Kind {
    case uriList, portalKey, copiedFiles, text, html, mozillaLink, netscapeLink, secrecyHint
    case contents(UTType)
  }

  /// An item is compared with so many of the kinds before it, since beyond that it is quicker to look at it anew.
  private static let comparedShapes = 16

  private let providers: [NSItemProvider]
  private let kinds: [(name: String, kind: Kind)]
  /// The name to suggest for saving directly, if the items are all files and some have yet to be written.
  let promisedFileName: FileName?
  let omissions = Omissions()
  private let portalKeys = PortalKeys()
  /// The list is made once: targets ask for it again and again, and each time would write the files anew.
  private let listing = Mutex<Task<[URL], any Error>?>(nil)

  init(_ providers: [NSItemProvider], for purpose: OutgoingOffer.Purpose) {
    self.providers = providers
    // A drag waits for its list of types before it can start, and a thousand items are mostly alike.
    var samples: [NSItemProvider] = []
    for provider in providers
    where !samples.suffix(Self.comparedShapes).reversed().contains(where: provider.isShaped) {
      samples.append(provider)
    }
    let items = samples.map(OutgoingItem.init)
    var kinds: [(name: String, kind: Kind)] = []
    // Bytes under one type can stand for one item only.
    if providers.count == 1 {
      let types = items[0].offeredContents.map(\.type).filter { !$0.goesOutAsText && $0 != .html }
      kinds += types.compactMap { type in MIMEType.name(of: type).map { ($0, .contents(type)) } }
    }
    if items.contains(where: { $0.isFile || $0.isLink }) { kinds.append((MIMEType.uriList, .uriList)) }
    // A target that chooses the portal never looks at the list, so the portal must be able to carry everything.
    if FilePortal.isPresent, items.contains(where: \.isFile), !items.contains(where: \.isLink),
      FilePortal.takesFolders || !providers.contains(where: \.mayBeFolder)
    {
      kinds += FilePortal.mimeTypes.map { ($0, .portalKey) }
    }
    if providers.count == 1, items[0].isLink {
      kinds += [(MIMEType.mozillaLink, .mozillaLink), (MIMEType.netscapeLink, .netscapeLink)]
    }
    if items.contains(where: { $0.offers(.html) }) { kinds.append((MIMEType.html, .html)) }
    if items.contains(where: \.hasText) {
      kinds += [MIMEType.utf8Text, MIMEType.x11Text, MIMEType.plainText].map { ($0, .text) }
    }
    if purpose != .drag, items.contains(where: \.isFile) {
      kinds.append((MIMEType.copiedFiles, .copiedFiles))
    }
    if purpose == .localCopy { kinds.append((MIMEType.secrecyHint, .secrecyHint)) }
    self.kinds = kinds
    let promisedType = items.allSatisfy(\.isFile) ? items.compactMap(\.promisedType).first : nil
    promisedFileName = promisedType.map { FileName(providers[0].suggestedName, type: $0) }
  }

  private var items: [OutgoingItem] { providers.map(OutgoingItem.init) }

  /// The types on offer, best first.
  var mimeTypes: [String] { kinds.map(\.name).uniqued() }

  func data(for mimeType: String) async throws -> Data {
    let wanted = MIMEType.normalized(mimeType)
    switch kinds.first(where: { MIMEType.normalized($0.name) == wanted })?.kind {
    case nil:
      throw Failure("the drag does not offer \(mimeType)")
    case .contents(let type):
      return try await items[0].provider.loadDataRepresentation(for: type)
    case .uriList:
      return URIList.data(of: try await urls())
    case .copiedFiles:
      return Data(
        (["copy"] + (try await urls()).filter(\.isFileURL).map(URIList.text)).joined(separator: "\n").utf8)
    case .secrecyHint:
      return Data("secret".utf8)
    case .portalKey:
      let files = try await urls().compactMap(FilePath.init)
      return try await ThreadPool.result(.prompt) { try self.portalKeys.makeKey(for: files) }
    case .text:
      let texts = try await omissions.loadEach(of: items.filter(\.hasText)) { try await $0.text() }
      return Data(texts.joined(separator: "\n").utf8)
    case .html:
      let markups = try await omissions.loadEach(
        of: items.filter { $0.offers(.html) || $0.hasText }, Self.html)
      return Data(markups.joined(separator: "<br>\n").utf8)
    case .mozillaLink:
      return TextEncoding.encode(try await link().text, as: .utf16PlainText)
    case .netscapeLink:
      return Data(try await link().text.utf8)
    }
  }

  /// Returns each item's file or link, writing the promised files at the first call.
  func urls() async throws -> [URL] {
    let task = listing.withLock { task in
      let current = task ?? Task.detached { try await self.makeURLs() }
      task = current
      return current
    }
    // The work goes on for the next request, but this one need not wait for it if it is cancelled.
    let (results, result) = AsyncThrowingStream<[URL], any Error>.makeStream()
    Task { result.yield(with: await task.result) }
    for try await urls in results { return urls }
    throw CancellationError()
  }

  /// Copies the files into the folder of `destination`. If there is only one, it gets that name.
  func save(to destination: FilePath) async throws {
    let files = try await urls().compactMap(FilePath.init)
    let isAlone = providers.count == 1
    try await ThreadPool.result {
      let folder = destination.folder
      try SaveQueue.saveAll(files, into: folder) { file in
        try StagedCopy(
          of: file, in: folder, as: FileName(of: isAlone ? destination : file),
          isOriginal: !PromisedFiles.contains(file))
      }
    }
  }

  /// Stops writing files that nobody will be given, and releases the portal's keys.
  func close() {
    listing.withLock { $0?.cancel() }
    portalKeys.release()
  }

  private func link() async throws -> Link {
    Link(url: try await items[0].url(), title: items[0].provider.suggestedName)
  }

  private func makeURLs() async throws -> [URL] {
    let listed = items.filter { $0.isFile || $0.isLink }
    let files = try await omissions.loadEach(of: listed) { item in
      item.promisedType == nil ? item.urlAtHand.map(Self.listing) : nil
    } _: { item -> PromisedFiles.Source in
      guard let type = item.promisedType else { return Self.listing(try await item.url()) }
      return .file(
        try await NSItemProvider.result { item.provider.loadFile(type, inPlace: true, completion: $0) })
    }
    try Task.checkCancellation()
    return try await ThreadPool.result { try PromisedFiles.publish(files) }
  }

  /// File managers write a folder with no slash at its end, and some targets take its name to be empty with one.
  private static func listing(_ url: URL) -> PromisedFiles.Source { .url(url.localFile?.url ?? url) }

  @Sendable private static func html(of item: OutgoingItem) async throws -> String {
    guard !item.offers(.html) else {
      return try TextEncoding.decode(await item.provider.loadDataRepresentation(for: .html))
    }
    return try await item.text().escapedAsHTML
  }
}

extension UTType {
  /// Whether the names for plain text say all there is to say of the type, as they do not of CSV or source code.
  fileprivate var goesOutAsText: Bool {
    conforms(to: .plainText)
      && (preferredMIMEType?.hasPrefix(MIMEType.plainText) ?? identifier.hasPrefix("public."))
  }
}
