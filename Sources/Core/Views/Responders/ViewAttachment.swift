import Foundation

/// What a view keeps of a call such as `dropConfiguration`. It lasts as long as the view's interactions do.
@MainActor
package protocol ViewAttachment: UIInteraction {
  var view: UIView? { get set }

  init()
}

extension ViewAttachment {
  package func willMove(to _: UIView?) {}
  package func didMove(to view: UIView?) { self.view = view }
}

extension UIView {
  /// Returns the view's attachment of a kind, which is added if it has none.
  package func attachment<Kind: ViewAttachment>(_: Kind.Type) -> Kind {
    if let known = interaction(Kind.self) { return known }
    let attachment = Kind()
    addInteraction(attachment)
    return attachment
  }

  /// Returns the attachments of a kind that this view and those around it have, from the inside out.
  package func enclosingAttachments<Kind: ViewAttachment>(_: Kind.Type) -> [Kind] {
    // It is asked at each move of a pointer, and a generic `compactMap` costs more than the search.
    var found: [Kind] = []
    for view in enclosingViews {
      if let attachment = view.interaction(Kind.self) { found.append(attachment) }
    }
    return found
  }
}
