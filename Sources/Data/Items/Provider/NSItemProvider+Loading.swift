import DragKitSystem
import Foundation

extension NSItemProvider {
  /// Loads the bytes of the earliest type that conforms to the given one.
  @discardableResult @preconcurrency
  public func loadDataRepresentation(
    forTypeIdentifier typeIdentifier: String,
    completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress {
    loadDataRepresentation(for: UTType(unchecked: typeIdentifier), completionHandler: completionHandler)
  }

  /// Loads the bytes of the earliest type that conforms to the given one.
  @discardableResult @preconcurrency
  public func loadDataRepresentation(
    for contentType: UTType, completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress {
    load(contentType, as: .data) { payload, source, meter in
      try payload.data(of: source.type, meter: meter)
    } completion: {
      completionHandler($0.value, $0.error)
    }
  }

  /// Loads a copy of the item as a file, which is deleted when `completionHandler` returns.
  @discardableResult @preconcurrency
  public func loadFileRepresentation(
    forTypeIdentifier typeIdentifier: String,
    completionHandler: @escaping @Sendable (URL?, (any Error)?) -> Void
  ) -> Progress {
    loadFileRepresentation(for: UTType(unchecked: typeIdentifier)) { url, _, error in
      completionHandler(url, error)
    }
  }

  /// Loads the original file if its source allows that, or else a copy that lasts until the process exits.
  ///
  /// The handler's second argument is true for the original.
  @discardableResult @preconcurrency
  public func loadInPlaceFileRepresentation(
    forTypeIdentifier typeIdentifier: String,
    completionHandler: @escaping @Sendable (URL?, Bool, (any Error)?) -> Void
  ) -> Progress {
    loadFileRepresentation(
      for: UTType(unchecked: typeIdentifier), openInPlace: true, completionHandler: completionHandler)
  }

  /// Loads the item as a file: in place, or else as a copy that is deleted when `completionHandler` returns.
  @discardableResult @preconcurrency
  public func loadFileRepresentation(
    for contentType: UTType, openInPlace: Bool = false,
    completionHandler: @escaping @Sendable (URL?, Bool, (any Error)?) -> Void
  ) -> Progress {
    loadFile(contentType, inPlace: openInPlace) { result in
      switch result {
      case .success(.original(let path)):
        completionHandler(path.url, true, nil)
      case .success(.copy(let file)):
        withExtendedLifetime(file) {
          completionHandler(openInPlace ? file.keepUntilExit() : file.path.url, false, nil)
        }
      case .failure(let error):
        completionHandler(nil, false, error)
      }
    }
  }

  /// Loads the object that was registered for a type. Bytes arrive as `NSData`, and a file as the
  /// `NSURL` of a copy that lasts until the process exits.
  @preconcurrency
  public func loadItem(
    forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil,
    completionHandler: CompletionHandler? = nil
  ) {
    let type = UTType(unchecked: typeIdentifier)
    loadItem(type, from: representation(conformingTo: type), options: options) {
      completionHandler?($0.value, $0.error)
    }
  }

  /// Loads the picture that ``previewImageHandler`` makes. A drop's providers allow this at any time.
  @preconcurrency
  public func loadPreviewImage(options: [AnyHashable: Any]! = [:], completionHandler: CompletionHandler!) {
    loadPreview(options: options) { [completionHandler] in completionHandler?($0.value, $0.error) }
  }
}
