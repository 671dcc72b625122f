import DragKitControls
import DragKitViews

extension TextEditor {
  /// Gives the selection, or else what is typed next, an emphasis, or takes that away if all of it has it.
  func toggle(_ emphasis: TextCommand.Emphasis) {
    let base = appearance.font
    let range = selection.range
    guard !range.isEmpty else {
      var style = style(replacing: range)
      style.set(emphasis, to: !style.has(emphasis, over: base), over: base)
      chosenStyle = style
      return
    }
    let text = document.text(in: range)
    let isWanted = !text.runs.allSatisfy { $0.style.has(emphasis, over: base) }
    edit {
      let kept = selection
      replace(range, with: text.restyled { $0.set(emphasis, to: isWanted, over: base) })
      select(kept)
    }
  }
}

extension TextStyle {
  fileprivate func has(_ emphasis: TextCommand.Emphasis, over base: UIFont) -> Bool {
    switch emphasis {
    case .bold: (font ?? base).isBold
    case .italic: (font ?? base).isItalic
    case .underline: !underline.isEmpty
    }
  }

  fileprivate mutating func set(_ emphasis: TextCommand.Emphasis, to isOn: Bool, over base: UIFont) {
    switch emphasis {
    case .bold: font = (font ?? base).bold(isOn)
    case .italic: font = (font ?? base).with(isItalic: isOn)
    case .underline: underline = isOn ? .single : []
    }
  }
}
