/// A view in sight, as a screen reader meets it.
@MainActor
package struct AccessibleElement {
  package enum Role: Sendable {
    case list, row, button, image, group, text, textInput, secureTextInput

    /// Returns `nil` for a view that is of no interest by itself.
    @MainActor init?(of view: UIView) {
      let isSource = view.isUserInteractionEnabled && !view.dragInteractions.isEmpty
      if let client = view.textClient {
        self = client.isSecure ? .secureTextInput : .textInput
      } else if view.rows != nil {
        self = .list
      } else if view is UIImageView, isSource || view.isDestination || view.accessibilityLabel != nil {
        self = .image
      } else if view is UIControl || isSource && !view.isDestination || view.isSpringTarget {
        self = .button
      } else if view is UILabel, view.spokenName != nil {
        self = .text
      } else if view.isDestination || view.isFocusable || view.accessibilityLabel != nil {
        self = .group
      } else {
        return nil
      }
    }

    /// The name of a view that has no label and shows no text.
    var plainName: String {
      switch self {
      case .list: "List"
      case .image: "Image"
      case .group: "Area"
      case .textInput: "Text"
      case .secureTextInput: "Password"
      case .row, .button, .text: "Item"
      }
    }
  }

  /// More than this could not be listened to, and would slow every change.
  private static let limit = 500

  package let view: UIView
  package let role: Role
  package let name: String
  package let hint: String?
  /// Where the view can be seen, in the window.
  package let frame: CGRect
  /// Is `nil` for anything but a row.
  package let isSelected: Bool?
  package let children: [AccessibleElement]

  /// Returns the outermost elements of a window.
  package static func all(in window: UIWindow) -> [AccessibleElement] {
    var budget = limit
    return elements(of: window, asRow: nil, namesText: true, budget: &budget)
  }

  /// The text inside a row or a button is its name, and so no element of its own.
  private static func elements(of view: UIView, asRow isSelected: Bool?, namesText: Bool, budget: inout Int)
    -> [AccessibleElement]
  {
    guard budget > 0, !view.isHidden else { return [] }
    let frame = view.visibleFrame
    guard !frame.isEmpty || !view.clipsToBounds else { return [] }
    var role = isSelected == nil ? Role(of: view) : .row
    if frame.isEmpty || role == .text && !namesText { role = nil }
    if role != nil { budget -= 1 }

    let rows = Dictionary((view.rows?.shownRows ?? []).map { ($0.cell, $0.isSelected) }) { first, _ in first }
    let showsText = role.map { $0 == .list || $0 == .group } ?? namesText
    let parts = view.textClient == nil ? view.subviewsInReadingOrder : []
    let children = parts.flatMap {
      elements(of: $0, asRow: rows[$0], namesText: showsText, budget: &budget)
    }
    guard let role else { return children }
    let isSource =
      (role == .row ? view.superview : role == .list ? nil : view)?.dragInteractions.contains {
        $0.isAvailable()
      } == true
    return [
      AccessibleElement(
        view: view, role: role, name: view.spokenName ?? role.plainName,
        hint: view.accessibilityHint ?? (isSource ? "Press Space to pick up." : nil), frame: frame,
        isSelected: isSelected, children: children)
    ]
  }
}
