import DragKitControls
import DragKitViews
import Foundation

// As in UIKit, each of these applies to all of the text. `nil` stands for the default.
extension TextEditor {
  var font: UIFont? {
    get { appearance.font }
    set {
      appearance.font = newValue ?? Self.defaultFont
      clearStyle { $0.font = nil }
    }
  }

  var textColor: UIColor? {
    get { appearance.color }
    set {
      appearance.color = newValue ?? .label
      clearStyle { $0.color = nil }
    }
  }

  var alignment: NSTextAlignment {
    get { appearance.alignment }
    set {
      appearance.alignment = newValue
      clearStyle { $0.alignment = nil }
    }
  }

  var typingAttributes: [NSAttributedString.Key: Any] {
    get { style(replacing: selection.range).inheriting(from: appearance.base).attributes }
    set { chosenStyle = TextStyle(newValue) }
  }

  /// Takes an attribute off all of the text, which then has the control's.
  private func clearStyle(_ clear: (inout TextStyle) -> Void) {
    chosenStyle = nil
    setText(document.text.restyled(clear))
  }
}
