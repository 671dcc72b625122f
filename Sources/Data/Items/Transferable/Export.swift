import Foundation

/// One type that a ``Transferable`` value has on offer.
struct Export: Sendable {
  var representation: Representation
  var suggestedName: String?
  var presentationSize = CGSize.zero
  /// Is false for the file that a URL names, which travels with the URL but is no type of the URL's own.
  var isListed = true
  /// Whether it is the export of another value, which stands for this one.
  var isProxy = false

  init(_ representation: Representation) { self.representation = representation }
}

extension [Export] {
  var suggestedName: String? { compactMap(\.suggestedName).last }
}

extension NSItemProvider {
  /// Everything that the item has on offer.
  var exports: [Export] {
    representations.map { representation in
      var export = Export(representation)
      export.presentationSize = preferredPresentationSize
      return export
    }
  }

  func register(_ exports: [Export]) {
    let name = exports.suggestedName
    for var export in exports {
      export.representation.bearsSuggestedName = name != nil && export.suggestedName == name
      register(export.representation, replacing: false)
      if export.presentationSize != .zero { preferredPresentationSize = export.presentationSize }
    }
    suggestedName = name ?? suggestedName
  }
}
