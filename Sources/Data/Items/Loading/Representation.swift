import DragKitSystem
import Foundation

/// A promise of one item's contents in one type.
package struct Representation: Sendable {
  /// Hands over the result. Only the first call counts.
  package typealias Reply = @Sendable (Result<Payload, any Error>) -> Void
  /// Starts making the contents, and returns what cancels the work. If that is a `Progress`, the load follows it.
  package typealias Producer = @Sendable (Request, @escaping Reply) -> (any CancellableWork)?

  /// What a consumer asked for.
  package struct Request: Sendable {
    package let form: Payload.Form
    /// The options of a `loadItem` call.
    var options = Unchecked<[AnyHashable: Any]?>(nil)
    /// Whether a file is to stay a file, though the form is data.
    var keepsFiles = false
    /// The load that asks, which can be told how far the work has got.
    package var load: (any RunningLoad)?

    /// Whether a file would only be read into memory.
    var wantsBytes: Bool { form == .data && !keepsFiles }
  }

  /// Where the contents come from. A file may be of any size.
  package enum Storage: UInt32, Sendable {
    case memory, file
    /// A file whose original a consumer may be given.
    case fileInPlace
  }

  /// What was registered, which some loads in this process get without encoding.
  enum Original: Sendable {
    case object(Unchecked<any NSItemProviderWriting>)
    /// It is boxed, since a `URL` has no fixed layout and would make every representation slow to copy.
    indirect case url(URL)
    case text(String)

    var object: any NSItemProviderWriting {
      switch self {
      case .object(let object): object.value
      case .url(let url): url as NSURL
      case .text(let text): text as NSString
      }
    }
  }

  package let type: UTType
  package var visibility: NSItemProviderRepresentationVisibility
  package let storage: Storage
  /// Whether the contents were there before any load, so that a file is not one which its maker may reuse.
  private var isAtHand = false
  /// Whether replying is the last thing that its producer does, so that the load may go on in that thread.
  private(set) var isSynchronous = false
  var original: Original?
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

  /// Creates a representation whose contents a call makes, for each load. It may block.
  init(
    type: UTType, visibility: NSItemProviderRepresentationVisibility = .all, storage: Storage = .memory,
    make: @escaping @Sendable () throws -> Payload
  ) {
    self.init(type: type, visibility: visibility, storage: storage) { _, reply in
      reply(Result(catching: make))
      return nil
    }
    isSynchronous = true
  }

  /// Creates a representation whose contents are at hand.
  package init(
    type: UTType, visibility: NSItemProviderRepresentationVisibility = .all, storage: Storage = .memory,
    payload: Payload
  ) {
    self.init(type: type, visibility: visibility, storage: storage, make: { payload })
    isAtHand = true
  }

  /// Creates a representation whose every load fails.
  package init(
    type: UTType, visibility: NSItemProviderRepresentationVisibility = .all, failingWith error: any Error
  ) {
    self.init(type: type, visibility: visibility, make: { throw error })
  }

  /// Creates a representation that a task produces, and that is cancelled with its load.
  package init(
    type: UTType, storage: Storage = .memory, load: @escaping @Sendable (Payload.Form) async throws -> Payload
  ) {
    self.init(type: type, storage: storage) { request, reply in
      Task.detached {
        let result = await Result(awaiting: { try await load(request.form) })
        // A file is copied before `reply` returns, which must not hold up one of the few threads that run tasks.
        ThreadPool.resume { reply(result) }
      }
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

  /// The URL that was registered, if any.
  package var urlAtHand: URL? {
    if case .url(let url) = original { url } else { (original?.object as? NSURL).map { $0 as URL } }
  }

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
