/// The interaction of a list, in which the keyboard focus is on one row and not on the whole view.
@MainActor
package protocol RowFocusing: UIInteraction {
  /// The view of the focused row, if it is in sight and no drag is over the list.
  var focusedRow: UIView? { get }
}

extension UIView {
  package var isList: Bool { rowFocus != nil }

  /// Where the focus ring goes when this view has the focus: around its focused row, or else itself.
  package var focusedPart: UIView { rowFocus?.focusedRow ?? self }

  package var rowFocus: (any RowFocusing)? {
    installedInteractions.lazy.compactMap { $0 as? any RowFocusing }.first
  }
}
