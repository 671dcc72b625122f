import DragKitSystem
import Foundation

/// The outcome of a file load.
package enum LoadedFile: Sendable {
  case original(FilePath)
  case copy(TemporaryFile)

  var path: FilePath {
    switch self {
    case .original(let path): path
    case .copy(let file): file.path
    }
  }
}

// What the public loads, in both their forms, are made of.
extension NSItemProvider {
  package typealias Conversion<Value> =
    @Sendable (Payload, Representation, FileDescriptor.Meter) throws -> Value
  package typealias Completion<Value> = @Sendable (Result<Value, any Error>) -> Void

  /// Loads the earliest representation that conforms to `type`, and converts it on a background thread.
  package func load<Value>(
    _ type: UTType, as form: Payload.Form, convert: @escaping Conversion<Value>,
    completion: @escaping Completion<Value>
  ) -> Progress {
    load(
      representation(conformingTo: type), named: type.identifier, Representation.Request(form: form),
      convert: convert, completion: completion)
  }

  /// Loads one of this provider's representations. A file is converted as a file, whatever the form.
  package func load<Value>(
    _ source: Representation, as form: Payload.Form, convert: @escaping Conversion<Value>,
    completion: @escaping Completion<Value>
  ) -> Progress {
    load(
      source, named: source.type.identifier, Representation.Request(form: form, keepsFiles: true),
      convert: convert,
      completion: completion)
  }

  /// Loads a representation, or fails if there is none.
  func load<Value>(
    _ source: Representation?, named wanted: String, _ request: Representation.Request,
    convert: @escaping Conversion<Value>, completion: @escaping Completion<Value>
  ) -> Progress {
    startLoad(of: source, named: wanted, absence: .itemUnavailableError, completion: completion) {
      load, source in
      load.start(source, request) { payload, meter in try convert(payload, source, meter) }
    }
  }

  /// Loads a value, or fails with `absence` if the item cannot be read so.
  func load<Value>(
    _ reading: Reading<Value>?, named wanted: String, absence: ErrorCode,
    completion: @escaping Completion<Value>
  ) -> Progress {
    startLoad(of: reading?.source, named: wanted, absence: absence, completion: completion) { load, source in
      reading.map { load.start(source, Representation.Request(form: $0.form), convert: $0.convert) }
    }
  }

  /// Loads a value that a task finishes, or fails if the item cannot be read so.
  func load<Value: Sendable>(
    finishing reading: Reading<Importer<Value>.Finish>?, by route: Route? = nil, named wanted: String,
    completion: @escaping Completion<Value>
  ) -> Progress {
    let wanted = reading.map { "\(wanted) (\($0.source.type))" } ?? wanted
    return startLoad(
      of: reading?.source, by: route, named: wanted, absence: .unavailableCoercionError,
      completion: completion
    ) { load, _ in
      reading.map(load.start(finishing:))
    }
  }

  /// Counts a load in with the item's drop, and has `start` set it going unless it has failed by then.
  private func startLoad<Value>(
    of source: Representation?, by route: Route? = nil, named wanted: String, absence: ErrorCode,
    completion: @escaping Completion<Value>,
    start: @escaping @Sendable (Load<Value>, Representation) -> Void
  ) -> Progress {
    DebugLog.note("loading \(source?.type.identifier ?? "nothing") for \(wanted)")
    let ticket = Ticket()
    let name = suggestedName
    let route = route ?? source.map { Route($0.type) }
    let load = Load<Value> {
      "\(name.map { "\"\($0)\"" } ?? "an item") as \(wanted)"
    } completion: { [self] result in
      DebugLog.note("\(result.error == nil ? "loaded" : "failed to load") \(wanted)")
      if result.error == nil { transfer?.noteArrival(of: self, by: route) } else { transfer?.noteFailure() }
      Transfer.Hold.extend(transfer?.hold()) { completion(result) }
      transfer?.loadDidEnd(ObjectIdentifier(ticket))
    }
    let progress = load.makeProgress()
    do {
      try transfer?.admit(progress, as: ObjectIdentifier(ticket))
      guard let source else { throw LoadError(code: absence, offering: registeredTypeIdentifiers) }
      if let transfer { transfer.start { start(load, source) } } else { start(load, source) }
    } catch {
      load.fail(error)
    }
    return progress
  }

  package func loadFile(_ type: UTType, inPlace: Bool, completion: @escaping Completion<LoadedFile>)
    -> Progress
  {
    load(
      reading(fileOf: type, inPlace: inPlace), named: type.identifier, absence: .itemUnavailableError,
      completion: completion)
  }

  func reading(fileOf type: UTType, inPlace: Bool) -> Reading<LoadedFile>? {
    guard let source = representation(conformingTo: type) else { return nil }
    let name = suggestedName
    return Reading(source: source, form: inPlace ? .fileInPlace : .file) { payload, meter in
      if inPlace, source.opensInPlace, case .file(let path) = payload, path.isUTF8 {
        try path.requireExists()
        return .original(path)
      }
      return .copy(try payload.temporaryFile(of: source.type, named: name, meter: meter))
    }
  }

  @discardableResult
  func loadItem(
    _ type: UTType, from source: Representation?, options: [AnyHashable: Any]?,
    completion: @escaping Completion<any NSSecureCoding>
  ) -> Progress {
    let name = suggestedName
    return load(
      source, named: type.identifier,
      Representation.Request(form: .data, options: Unchecked(options), keepsFiles: true),
      convert: { payload, source, meter in
        if let object = source.object?.value as? any NSSecureCoding { return object }
        return switch payload {
        case .item(let item): item.value
        case .data(let data) where source.type.conforms(to: .url):
          try NSURL.object(withItemProviderData: data, typeIdentifier: source.type.identifier)
        case .data(let data): data as NSData
        case .file, .openFile, .temporaryFile:
          try payload.temporaryFile(of: source.type, named: name, meter: meter).keepUntilExit() as NSURL
        }
      }, completion: completion)
  }

  @discardableResult
  func loadPreview(options: [AnyHashable: Any]?, completion: @escaping Completion<any NSSecureCoding>)
    -> Progress
  {
    let handler: LoadHandler =
      previewImageHandler ?? { completion, _, _ in completion?(nil, Failure("it has no previewImageHandler"))
      }
    return NSItemProvider(sharing: self, transfer: nil)
      .loadItem(
        .image, from: Representation(type: .image, loadHandler: handler), options: options,
        completion: completion)
  }
}

/// Identifies a load to its transfer.
private final class Ticket: Sendable {}
