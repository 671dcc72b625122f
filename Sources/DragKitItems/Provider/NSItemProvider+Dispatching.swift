/// The outcome of a file load.
package enum LoadedFile: Sendable {
  case original(FilePath)
  case copy(TemporaryFile)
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

  /// Loads one of this provider's representations.
  package func load<Value>(
    _ source: Representation, as form: Payload.Form, convert: @escaping Conversion<Value>,
    completion: @escaping Completion<Value>
  ) -> Progress {
    load(
      source, named: source.type.identifier, Representation.Request(form: form), convert: convert,
      completion: completion)
  }

  /// Loads a representation, or fails with `absence` if there is none.
  func load<Value>(
    _ source: Representation?, named wanted: String, _ request: Representation.Request,
    absence: ErrorCode = .itemUnavailableError, convert: @escaping Conversion<Value>,
    completion: @escaping Completion<Value>
  ) -> Progress {
    DebugLog.note("loading \(source?.type.identifier ?? "nothing") for \(wanted)")
    let ticket = Ticket()
    let name = suggestedName
    let load = Load<Value> {
      "\(name.map { "\"\($0)\"" } ?? "an item") as \(wanted)"
    } completion: { [transfer] result in
      DebugLog.note("\(result.error == nil ? "loaded" : "failed to load") \(wanted)")
      Transfer.Hold.extend(transfer?.hold()) { completion(result) }
      transfer?.loadDidEnd(ObjectIdentifier(ticket))
    }
    let progress = load.makeProgress()
    do {
      try transfer?.admit(progress, as: ObjectIdentifier(ticket))
      guard let source else {
        let offered = registeredTypeIdentifiers.joined(separator: ", ")
        throw LoadError(code: absence, reason: "it offers \(offered.isEmpty ? "nothing" : "only " + offered)")
      }
      load.start(source, request) { payload, meter in try convert(payload, source, meter) }
    } catch {
      load.fail(error)
    }
    return progress
  }

  package func loadFile(_ type: UTType, inPlace: Bool, completion: @escaping Completion<LoadedFile>)
    -> Progress
  {
    let name = suggestedName
    return load(
      type, as: inPlace ? .fileInPlace : .file,
      convert: { payload, source, meter in
        if inPlace, source.opensInPlace, case .file(let path) = payload, path.isUTF8 {
          try path.requireExists()
          return .original(path)
        }
        return .copy(try payload.temporaryFile(of: source.type, named: name, meter: meter))
      }, completion: completion)
  }

  @discardableResult
  func loadItem(
    _ type: UTType, from source: Representation?, options: [AnyHashable: Any]?,
    completion: @escaping Completion<any NSSecureCoding>
  ) -> Progress {
    let name = suggestedName
    return load(
      source, named: type.identifier, Representation.Request(form: .data, options: Unchecked(options)),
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
