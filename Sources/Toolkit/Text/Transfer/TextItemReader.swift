import DragKitControls
import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

/// Turns an item into text, from the best of its types that a control supports.
struct TextItemReader: Sendable {
  private enum Form {
    case archive, html, image, plain, link
  }

  let takesStyles: Bool
  let takesImages: Bool
  /// What HTML's bold and its relative sizes start from.
  let baseFont: UIFont

  /// Returns whether a control that has no paste configuration takes an item.
  func accepts(_ provider: NSItemProvider) -> Bool { forms(of: provider).contains { $0 != .link } }

  /// Returns how an item would be read, or `nil` if it cannot be.
  func route(from provider: NSItemProvider) -> Route? {
    switch forms(of: provider).first {
    case .archive: Route(.dragKitRichText)
    case .html: Route(.html)
    case .image: provider.route(toObjectOf: UIImage.self)
    case .plain: provider.route(toObjectOf: NSString.self)
    case .link: provider.route(toObjectOf: NSURL.self)
    case nil: nil
    }
  }

  /// Returns the text of the first form that can be read, and says on standard error why any other could not.
  func read(_ provider: NSItemProvider, plainStyle: TextStyle) async -> RichText? {
    for form in forms(of: provider) {
      do {
        let text = try await read(form, of: provider, plainStyle: plainStyle)
        if !text.isEmpty { return text }
      } catch {
        guard LoadFailure(error) != .cancelled else { return nil }
        warn(error.explanation)
      }
    }
    return nil
  }

  private func forms(of provider: NSItemProvider) -> [Form] {
    let types = provider.registeredContentTypes
    let hasImage = provider.canLoadObject(ofClass: UIImage.self)
    // A browser's picture comes with markup that only names it, and a spreadsheet's cells come with a picture.
    let isImageFirst =
      types.first { $0.conforms(to: .image) || $0.conforms(to: .text) }?.conforms(to: .image) == true
    let candidates: [(form: Form, isReadable: Bool)] = [
      (.archive, takesStyles && types.contains(.dragKitRichText) && (takesImages || !hasImage)),
      (.image, takesImages && hasImage && isImageFirst),
      (.html, takesStyles && provider.hasItemConformingToTypeIdentifier(UTType.html.identifier)),
      (.plain, provider.canLoadObject(ofClass: String.self)),
      (.image, takesImages && hasImage && !isImageFirst),
      (
        .link,
        provider.canLoadObject(ofClass: URL.self)
          && !provider.hasItemConformingToTypeIdentifier(UTType.fileURL.identifier)
      ),
    ]
    return candidates.filter(\.isReadable).map(\.form)
  }

  private func read(_ form: Form, of provider: NSItemProvider, plainStyle: TextStyle) async throws -> RichText
  {
    switch form {
    case .archive:
      try await load(.dragKitRichText, of: provider) { try RichTextArchive(data: $0).text() }
    case .html:
      try await load(.html, of: provider) { [baseFont] in try HTMLReader.text(of: $0, baseFont: baseFont) }
    case .image:
      RichText(
        NSTextAttachment(image: try await provider.loadObject(ofClass: UIImage.self)), style: plainStyle)
    case .plain:
      RichText(try await provider.loadObject(ofClass: String.self), style: plainStyle)
    case .link:
      RichText(try await provider.loadObject(ofClass: URL.self).absoluteString, style: plainStyle)
    }
  }

  private func load(
    _ type: UTType, of provider: NSItemProvider, parse: @escaping @Sendable (Data) throws -> RichText
  )
    async throws -> RichText
  {
    try await NSItemProvider.result { completion in
      provider.load(
        type, as: .data,
        convert: { payload, source, meter in try parse(payload.data(of: source.type, meter: meter)) },
        completion: completion)
    }
  }
}

extension RichText {
  init(_ attachment: NSTextAttachment, style: TextStyle) {
    var style = style
    style.attachment = attachment
    self.init(Self.attachmentCharacter, style: style)
  }
}
