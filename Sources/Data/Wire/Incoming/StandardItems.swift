import DragKitItems
import DragKitSystem
import Foundation

/// Makes items out of the MIME types that a program offers.
struct StandardItems {
  private let reader: OfferReader
  private let offer: OfferedTypes

  init(_ reader: OfferReader) {
    self.reader = reader
    offer = OfferedTypes(reader.source.mimeTypes)
  }

  func providers() async -> [NSItemProvider] {
    switch await Result(awaiting: readURIList) {
    case .success(let lines):
      return await providers(listing: lines.compactMap(\.self)) + Self.providers(ofUnreadable: lines)
    case .failure(let error):
      return await providers(listing: [], failure: error)
    }
  }

  /// Returns an item that says how many lines name nothing, if any do, so that a drop does not silently lack them.
  private static func providers(ofUnreadable lines: [URIList.Entry?]) -> [NSItemProvider] {
    let count = lines.count { $0 == nil }
    guard count > 0 else { return [] }
    let failure = Failure(
      "\(count) of the \(lines.count) lines of its URI list named no URI or absolute path")
    return [NSItemProvider(types: [.url], failingWith: failure)]
  }

  private func providers(listing listed: [URIList.Entry], failure: (any Error)? = nil) async
    -> [NSItemProvider]
  {
    var entries = listed
    do {
      if !entries.isEmpty { try TransferLimits.current.check(items: entries.count) }
    } catch {
      // The other types would give the items joined into one, or only the first.
      let types =
        Self.provider(for: entries[0]).registeredContentTypes + (offer.text == nil ? [] : [.utf8PlainText])
      return [NSItemProvider(types: types, failingWith: error)]
    }
    entries = await filesThroughPortal(inPlaceOf: entries) ?? entries
    switch entries.first {
    case _ where entries.count > 1:
      return entries.map(Self.provider)
    case .file(let path)? where path.exists || offer.contents.isEmpty:
      return [Self.provider(for: .file(path))]
    default:
      let provider = await providerOfAllTypes(listed: entries.first)
      // A list that could not be read is an item that says why, not a drop that silently lacks one.
      if let failure, !provider.hasItemConformingToTypeIdentifier(UTType.url.identifier) {
        provider.register(Representation(type: .url, failingWith: failure))
      }
      return provider.representations.isEmpty ? [] : [provider]
    }
  }

  private func readURIList() async throws -> [URIList.Entry?] {
    let lines: [URIList.Entry?]
    if let name = reader.offered(MIMEType.uriList) {
      lines = URIList.lines(in: try await reader.data(of: name))
    } else if let name = [MIMEType.copiedFiles, MIMEType.mateCopiedFiles].compactMap(reader.offered).first {
      lines = URIList.lines(ofCopiedFiles: try await reader.data(of: name))
    } else {
      return []
    }
    guard lines.contains(where: { $0 != nil }) else {
      throw Failure("its source sent a URI list that names nothing")
    }
    return lines
  }

  /// Asks the portal for the files, if the list names none or names some that a sandbox hides.
  ///
  /// Otherwise the list is better: a key can be used only once, and this drag may only be passing.
  private func filesThroughPortal(inPlaceOf listed: [URIList.Entry]) async -> [URIList.Entry]? {
    func isHidden(_ entry: URIList.Entry) -> Bool {
      if case .file(let path) = entry { !path.exists } else { false }
    }
    guard let name = FilePortal.mimeTypes.compactMap(reader.offered).first, FilePortal.isPresent,
      listed.isEmpty || listed.contains(where: isHidden),
      let key = try? await reader.data(of: name),
      let files = try? await ThreadPool.result(.prompt, of: { try FilePortal.files(for: key) }),
      files.count >= max(listed.count, 1)
    else { return nil }
    DebugLog.note("chose the file portal")
    return files.map(URIList.Entry.file)
  }

  static func provider(for entry: URIList.Entry) -> NSItemProvider {
    switch entry {
    case .link(let url):
      return NSItemProvider(of: [Representation(of: url)])
    case .file(let path):
      return NSItemProvider(listedFile: path)
    }
  }

  /// Returns one item that holds every type, ranked by fidelity: bytes, the link, markup and text, and the rest.
  private func providerOfAllTypes(listed: URIList.Entry?) async -> NSItemProvider {
    let provider = NSItemProvider()
    var link = await readLink()
    if case .link(let url)? = listed { link = Link(url: url, title: link?.title) }
    var contents = offer.contents
    let fileName = offer.download?.fileName ?? link.flatMap { Self.imageName(in: $0.url) }
    if let name = offer.download?.name {
      contents = [(name, await typeOfDownload(named: fileName))] + contents.filter { $0.name != name }
    }
    provider.suggestedName = contents.isEmpty ? link?.title : fileName ?? link?.title

    register(contents, in: provider)
    if let link { provider.register(Representation(of: link.url), replacing: false) }
    for (name, type) in [(offer.html, UTType.html), (offer.text, .utf8PlainText)] {
      guard let name else { continue }
      provider.register(
        Representation(type: type) { [reader] _ in
          .data(Data(try await ForeignText.decode(reader.data(of: name), sentAs: name).utf8))
        })
    }
    register(offer.extras, in: provider)
    return provider
  }

  private func register(_ entries: [OfferedTypes.Entry], in provider: NSItemProvider) {
    for (name, type) in entries {
      let fileName = FileName(provider.suggestedName, type: type)
      provider.register(
        Representation(type: type) { [reader] form in
          form == .data || type.preferredFilenameExtension == nil
            ? .data(try await reader.data(of: name))
            : .temporaryFile(try await reader.file(of: name, named: fileName))
        }, replacing: false)
    }
  }

  private func readLink() async -> Link? {
    for name in [MIMEType.mozillaLink, MIMEType.netscapeLink].compactMap(reader.offered) {
      if let data = try? await reader.data(of: name), let link = Link(data: data, sentAs: name) {
        return link
      }
    }
    return nil
  }

  /// Chromium sends an image's bytes with no type, so that comes from its name or its markup.
  private func typeOfDownload(named name: String?) async -> UTType {
    if let name, let type = UTType(filenameExtension: FileName(name).filenameExtension) {
      return type
    }
    guard let html = offer.html,
      let markup = try? await ForeignText.decode(reader.data(of: html), sentAs: html)
    else {
      return .data
    }
    return markup.lowercased().contains("<img") ? .image : .data
  }

  private static func imageName(in url: URL) -> String? {
    UTType(filenameExtension: url.pathExtension)?.conforms(to: .image) == true ? url.lastPathComponent : nil
  }
}
