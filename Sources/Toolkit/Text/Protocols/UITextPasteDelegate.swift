import DragKitControls
import DragKitItems
import DragKitViews
import Foundation

/// A control whose pasted and dropped text a delegate can change.
@preconcurrency @MainActor
public protocol UITextPasteConfigurationSupporting: UIPasteConfigurationSupporting {
  /// Turns items into text. It is held weakly.
  var pasteDelegate: (any UITextPasteDelegate)? { get set }
}

/// One item on its way into text. Give it one result, at any time and from any thread.
@preconcurrency @MainActor
public protocol UITextPasteItem: NSObjectProtocol, Sendable {
  /// The item's data.
  var itemProvider: NSItemProvider { get }
  /// What a drag's source in this process put with it.
  var localObject: Any? { get }
  /// The attributes of the text where it goes.
  var defaultAttributes: [NSAttributedString.Key: Any] { get }

  /// Makes the item some text, with the default attributes.
  nonisolated func setResult(string: String)
  /// Makes the item some text with attributes of its own.
  nonisolated func setResult(attributedString string: NSAttributedString)
  /// Makes the item a picture.
  nonisolated func setResult(attachment textAttachment: NSTextAttachment)
  /// Leaves the item out.
  nonisolated func setNoResult()
  /// Has the control read the item. One that it cannot read is left out.
  nonisolated func setDefaultResult()
}

/// Changes what pasted and dropped items become. The text does not change until each has its result.
@preconcurrency @MainActor
public protocol UITextPasteDelegate: NSObjectProtocol {
  /// Gives an item its result, now or later. By default the control reads it.
  func textPasteConfigurationSupporting(
    _ textPasteConfigurationSupporting: any UITextPasteConfigurationSupporting,
    transform item: any UITextPasteItem)

  /// Returns the items' texts as one. By default they are joined with nothing between them.
  func textPasteConfigurationSupporting(
    _ textPasteConfigurationSupporting: any UITextPasteConfigurationSupporting,
    combineItemAttributedStrings itemStrings: [NSAttributedString], for textRange: UITextRange
  ) -> NSAttributedString

  /// Puts the text in the control, and returns where it is. By default it takes the place of the range.
  func textPasteConfigurationSupporting(
    _ textPasteConfigurationSupporting: any UITextPasteConfigurationSupporting,
    performPasteOf attributedString: NSAttributedString, to textRange: UITextRange
  ) -> UITextRange

  /// Returns whether a drop's preview turns into the text that has arrived. The default is true.
  func textPasteConfigurationSupporting(
    _ textPasteConfigurationSupporting: any UITextPasteConfigurationSupporting,
    shouldAnimatePasteOf attributedString: NSAttributedString, to textRange: UITextRange
  ) -> Bool
}

extension UITextPasteDelegate {
  public func textPasteConfigurationSupporting(
    _ textPasteConfigurationSupporting: any UITextPasteConfigurationSupporting,
    transform item: any UITextPasteItem
  ) { item.setDefaultResult() }

  public func textPasteConfigurationSupporting(
    _ textPasteConfigurationSupporting: any UITextPasteConfigurationSupporting,
    combineItemAttributedStrings itemStrings: [NSAttributedString], for textRange: UITextRange
  ) -> NSAttributedString {
    RichText(joining: itemStrings.map(RichText.init)).attributedString()
  }

  public func textPasteConfigurationSupporting(
    _ textPasteConfigurationSupporting: any UITextPasteConfigurationSupporting,
    performPasteOf attributedString: NSAttributedString, to textRange: UITextRange
  ) -> UITextRange {
    let editor = (textPasteConfigurationSupporting as? any TextControl)?.textEditor
    return editor?.replaceIfAllowed(textRange.offsets, with: RichText(attributedString)).map(UITextRange.init)
      ?? textRange
  }

  public func textPasteConfigurationSupporting(
    _ textPasteConfigurationSupporting: any UITextPasteConfigurationSupporting,
    shouldAnimatePasteOf attributedString: NSAttributedString, to textRange: UITextRange
  ) -> Bool { true }
}
