import DragKitControls
import DragKitItems
import Foundation

/// One item of a paste or a drop, until the paste delegate has said what it becomes.
final class TextPasteItem: NSObject, UITextPasteItem {
  private enum Answer: Sendable {
    case text(RichText)
    case asUsual
  }

  let itemProvider: NSItemProvider
  let localObject: Any?
  /// Gives the item's text. An item that is let go without an answer has none.
  let load: Task<RichText?, Never>
  private nonisolated let style: TextStyle
  private nonisolated let answers: AsyncStream<Answer>.Continuation

  init(_ provider: NSItemProvider, localObject: Any?, style: TextStyle, reader: TextItemReader) {
    itemProvider = provider
    self.localObject = localObject
    self.style = style
    let (stream, continuation) = AsyncStream.makeStream(of: Answer.self)
    answers = continuation
    load = Task {
      switch await stream.first(where: { @Sendable _ in true }) {
      case .text(let text): text
      case .asUsual: await reader.read(provider, plainStyle: style)
      case nil: nil
      }
    }
  }

  deinit { answers.finish() }

  var defaultAttributes: [NSAttributedString.Key: Any] { style.attributes }

  nonisolated func setResult(string: String) { answers.yield(.text(RichText(string, style: style))) }

  nonisolated func setResult(attributedString string: NSAttributedString) {
    answers.yield(.text(RichText(string)))
  }

  nonisolated func setResult(attachment textAttachment: NSTextAttachment) {
    answers.yield(.text(RichText(textAttachment, style: style)))
  }

  nonisolated func setDefaultResult() { answers.yield(.asUsual) }

  nonisolated func setNoResult() { answers.finish() }
}
