import DragKitSystem
import Foundation
import Synchronization

// Cancelling the task cancels the load. A task started in `performDrop` keeps the drop's source until it ends.
extension NSItemProvider {
  /// Loads the bytes of the earliest type that conforms to the given one.
  public func loadDataRepresentation(for contentType: UTType) async throws -> Data {
    try await Self.result { done in loadDataRepresentation(for: contentType) { done(Result($0, $1)) } }
  }

  /// Loads the bytes of the earliest type that conforms to the given one.
  public func loadDataRepresentation(forTypeIdentifier typeIdentifier: String) async throws -> Data {
    try await loadDataRepresentation(for: UTType(unchecked: typeIdentifier))
  }

  /// Loads the item as a file: the original if `openInPlace` is true and its source allows that, or
  /// else a copy. Move or delete a copy when done with it; one that remains is deleted at exit.
  public func loadFileRepresentation(for contentType: UTType, openInPlace: Bool = false) async throws -> (
    url: URL, isInPlace: Bool
  ) {
    switch try await Self.result(of: { loadFile(contentType, inPlace: openInPlace, completion: $0) }) {
    case .original(let path): (path.url, true)
    case .copy(let file): (file.keepUntilExit(), false)
    }
  }

  /// Loads an object of a class from the type that the class prefers.
  public func loadObject<Object: NSItemProviderReading>(ofClass aClass: Object.Type) async throws
    -> sending Object
  {
    let object = try await Self.result { loadObject(reading: aClass, completion: $0) }
    guard let object = object as? Object else {
      throw LoadError.reporting(
        LoadError(code: .unexpectedValueClassError, reason: "it is a \(type(of: object))"),
        subject: "\(aClass)")
    }
    return object
  }

  /// Loads a value such as a `String` or a `URL`.
  public func loadObject<Value: _ObjectiveCBridgeable>(ofClass: Value.Type) async throws -> sending Value
  where Value._ObjectiveCType: NSItemProviderReading {
    if Value.self == URL.self,
      let url = try await Self.result(of: { startLoadingURL(completion: $0).makeProgress() }) as? Value
    {
      return url
    }
    return Value._unconditionallyBridgeFromObjectiveC(
      try await loadObject(ofClass: Value._ObjectiveCType.self))
  }

  /// Loads the object that was registered for a type.
  public func loadItem(forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil)
    async throws
    -> sending any NSSecureCoding
  {
    let type = UTType(unchecked: typeIdentifier)
    return try await Self.result {
      loadItem(type, from: representation(conformingTo: type), options: options, completion: $0)
    }
  }

  /// Loads the picture that ``previewImageHandler`` makes.
  public func loadPreviewImage(options: [AnyHashable: Any]! = [:]) async throws -> sending any NSSecureCoding
  {
    try await Self.result { loadPreview(options: options, completion: $0) }
  }

  /// Starts a load and waits for it.
  package static func result<Value>(of start: (@escaping Completion<Value>) -> Progress) async throws
    -> sending Value
  {
    let running = Mutex<Progress?>(nil)
    let outcome = await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        let progress = start { continuation.resume(returning: Unchecked($0)) }
        running.withLock { $0 = progress }
        if Task.isCancelled { progress.cancel() }
      }
    } onCancel: {
      running.withLock { $0 }?.cancel()
    }
    return try outcome.value.get()
  }
}
