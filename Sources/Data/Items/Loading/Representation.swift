import DragKitSystem
import Foundation

/// A promise of one item's contents in one type.
package struct Representation: Sendable {
  /// Hands over the result. Only the first call counts.
  package typealias Reply = @Sendable (Result<Payload, any Error>) -> Void
  /// Starts making the contents, and returns a progress that tracks and cancels the work.
  package typealias Producer = @Sendable (Request, @escaping Reply) -> Progress?

  /// What a consumer asked for.
  package struct Request: Sendable {
    package let form: Payload.Form
    /// The options of a `loadItem` call.
    var options = Unchecked<[AnyHashable: Any]?>(nil)
    /// Whether a file is to stay a file, though the form is data.
    var keepsFiles = false

    /// Whether a file would only be read into memory.
    var wantsBytes: Bool { form == .data && !keepsFiles }
  }

  /// Where the contents come from. A file may be of any size.
  package enum Storage: UInt32, Sendable {
    case memory, file
    /// A file whose original a consumer may be given.
    case fileInPlace
  }

  package let type: UTType
  package var visibility: NSItemProviderRepresentationVisibility
  package let storage: Storage
  /// Whether the contents were there before any load, so that a file is not one which its maker may reuse.
  private var isAtHand = false
  /// The object that was registered, which some loads in this process get without encoding.
  var object: Unchecked<any NSItemProviderWriting>?
  /// Whether the item's suggested name was meant for this type, which then suits a file best.
  package var bearsSuggestedName = false
  package let produce: Producer

  package init(
    type: UTType, visibility: NSItemProviderRepresentationVisibility = .all, storage: Storage = .memory,
    produce: @escaping Producer
  ) {
    self.type = type
    self.visibility = visibility
    self.storage = storage
    self.produce = produce
  }

  /// Creates a representation whose contents are at hand.
  package init(
    type: UTType, visibility: NSItemProviderRepresentationVisibility = .all, storage: Storage = .memory,
    payload: Payload
  ) {
    self.init(type: type, visibility: visibility, storage: storage) { _, reply in
      reply(.success(payload))
      return nil
    }
    isAtHand = true
  }

  /// Creates a representation whose every load fails.
  package init(
    type: UTType, visibility: NSItemProviderRepresentationVisibility = .all, failingWith error: any Error
  ) {
    self.init(type: type, visibility: visibility) { _, reply in
      reply(.failure(error))
      return nil
    }
  }

  /// Creates a representation that a task produces, and that is cancelled with its load.
  package init(
    type: UTType, storage: Storage = .memory, load: @escaping @Sendable (Payload.Form) async throws -> Payload
  ) {
    self.init(type: type, storage: storage) { request, reply in
      let task = Task.detached {
        let result = await Result(awaiting: { try await load(request.form) })
        // A file is copied before `reply` returns, which must not hold up one of the few threads that run tasks.
        ThreadPool.resume { reply(result) }
      }
      return LoadProgress(onCancel: task.cancel)
    }
  }

  /// Creates a representation of a file or folder. Unless it is given, the type comes from the file's extension.
  init(
    contentsOf path: FilePath, type: UTType?, opensInPlace: Bool,
    visibility: NSItemProviderRepresentationVisibility = .all
  ) {
    let type = type ?? (path.isFolder ? .folder : path.namedType)
    self.init(
      type: type ?? .data, visibility: visibility, storage: opensInPlace ? .fileInPlace : .file,
      payload: .file(path))
  }

  package var opensInPlace: Bool { storage == .fileInPlace }

  /// The URL that was registered as an object, if any.
  package var urlAtHand: URL? { (object?.value as? NSURL).map { $0 as URL } }

  /// Whether a file that it produces stays as it is, and so need not be read before its provider goes on.
  package var hasLastingFile: Bool { isAtHand || opensInPlace }
}

/// A class whose instances never change, so that a load within the process may share one.
package protocol ImmutableItem: NSItemProviderReading, Sendable {
  /// Whether a load would succeed if it did encode the object.
  var isLoadable: Bool { get }

  func encoded(as type: UTType) throws -> Data
}

extension ImmutableItem {
  /// Serves `NSItemProviderWriting.loadData`.
  package func write(_ typeIdentifier: String, to completion: (Data?, (any Error)?) -> Void) -> Progress? {
    let result = Result { try encoded(as: UTType(unchecked: typeIdentifier)) }
    completion(result.value, result.error)
    return nil
  }
}

extension Result where Failure == any Error {
  /// Reads the value-and-error pair of a completion handler. An error wins over a value.
  init(_ value: Success?, _ error: (any Error)?) {
    switch (value, error) {
    case (_, let error?): self = .failure(error)
    case (let value?, nil): self = .success(value)
    case (nil, nil): self = .failure(DragKitSystem.Failure("its provider gave neither a value nor an error"))
    }
  }

  package init(awaiting body: () async throws -> Success) async {
    do { self = .success(try await body()) } catch { self = .failure(error) }
  }

  var value: Success? { try? get() }

  var error: (any Error)? {
    if case .failure(let error) = self { error } else { nil }
  }
}
