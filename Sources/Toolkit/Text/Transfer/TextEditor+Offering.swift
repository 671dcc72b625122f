import DragKitControls
import DragKitItems
import DragKitSessions
import Foundation

extension TextEditor {
  /// Returns an item of some of the text, for a drag or the clipboard.
  func provider(of text: RichText, isSelection: Bool = true) -> NSItemProvider {
    let provider = makeProvider(of: text, isSelection: isSelection)
    provider.setWholeTypes(text.wholeTypes)
    return provider
  }

  /// The text takes the control's font with it, but not its colour, which may be unreadable anywhere else.
  private func makeProvider(of text: RichText, isSelection: Bool) -> NSItemProvider {
    let styles = text.runs.map(\.style)
    guard allowsStyles || styles.contains(where: { $0 != TextStyle() }) else {
      return NSItemProvider(object: text.string as NSString)
    }
    let rich = WrittenText(text.restyled { $0.font = $0.font ?? appearance.font })
    if text.length == 1, let image = styles.first?.attachment?.image {
      // As HTML or plain text, a lone picture would be no picture to a file manager or a paint program.
      let provider = NSItemProvider()
      provider.register(
        Representation(type: .dragKitRichText) { _ in .data(try RichTextArchive(text).data()) })
      provider.registerObject(image, visibility: .all)
      return provider
    }
    guard !isSelection, let link = styles.first?.link, !link.isFileURL else {
      return NSItemProvider(object: rich)
    }
    // Where styles are lost, a link that was dragged by itself is its address, as it is from a browser.
    let provider = NSItemProvider(object: link as NSURL)
    provider.suggestedName = text.string
    provider.registerObject(link.absoluteString as NSString, visibility: .all)
    provider.registerObject(rich, visibility: .all)
    return provider
  }

  func copySelection() {
    guard !selection.isEmpty, !isSecure else { return }
    (platform?.pasteboard ?? .general).itemProviders = [provider(of: document.text(in: selection.range))]
  }

  func cutSelection() {
    guard isEditable, !selection.isEmpty, !isSecure else { return }
    copySelection()
    replaceIfAllowed(selection.range, with: RichText())
  }
}

extension RichText {
  /// The types in which a control's text loses nothing. No type has room for an app's own attributes.
  fileprivate var wholeTypes: [UTType] {
    let styles = runs.map(\.style)
    if styles.contains(where: \.losesInTransfer) { return [] }
    if styles.allSatisfy({ $0 == TextStyle() }) { return [.dragKitRichText, .utf8PlainText] }
    let isBarePicture = length == 1 && styles[0].attachment != nil && styles[0].link == nil
    return isBarePicture ? [.dragKitRichText, .uiKitImage] : [.dragKitRichText]
  }
}
