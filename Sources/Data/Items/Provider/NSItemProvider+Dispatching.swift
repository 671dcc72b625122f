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
    let reading = representation(conformingTo: type).map { Reading($0, .init(form: form), convert: convert) }
    return Load(self, as: .contents(type), reading: reading, completion: completion).makeProgress()
  }

  /// Loads one of this provider's representations. A file is converted as a file, whatever the form.
  package func load<Value>(
    _ source: Representation, as form: Payload.Form, convert: @escaping Conversion<Value>,
    completion: @escaping Completion<Value>
  ) -> Progress {
    startLoading(source, as: form, convert: convert, completion: completion).makeProgress()
  }

  /// Does the same for a caller that needs no `Progress`.
  package func startLoading<Value>(
    _ source: Representation, as form: Payload.Form, convert: @escaping Conversion<Value>,
    completion: @escaping Completion<Value>
  ) -> any RunningLoad {
    let reading = Reading(source, .init(form: form, keepsFiles: true), convert: convert)
    return Load(self, as: .contents(source.type), reading: reading, completion: completion)
  }

  package func loadFile(_ type: UTType, inPlace: Bool, completion: @escaping Completion<LoadedFile>)
    -> Progress
  {
    Load(self, as: .contents(type), reading: reading(fileOf: type, inPlace: inPlace), completion: completion)
      .makeProgress()
  }

  func reading(fileOf type: UTType, inPlace: Bool) -> Reading<LoadedFile>? {
    guard let source = representation(conformingTo: type) else { return nil }
    let name = suggestedName
    return Reading(source, .init(form: inPlace ? .fileInPlace : .file)) { payload, source, meter in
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
    let request = Representation.Request(form: .data, options: Unchecked(options), keepsFiles: true)
    let reading = source.map { source in
      Reading<any NSSecureCoding>(source, request) { payload, source, meter in
        if let object = source.original?.object as? any NSSecureCoding { return object }
        return switch payload {
        case .item(let item): item.value
        case .data(let data) where source.type.conforms(to: .url): try URL(itemData: data) as NSURL
        case .data(let data): data as NSData
        case .file, .openFile, .temporaryFile:
          try payload.temporaryFile(of: source.type, named: name, meter: meter).keepUntilExit() as NSURL
        }
      }
    }
    return Load(self, as: .contents(type), reading: reading, completion: completion).makeProgress()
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

extension Reading {
  fileprivate init(
    _ source: Representation, _ request: Representation.Request,
    convert: @escaping NSItemProvider.Conversion<Value>
  ) {
    self.init(source: source, request: request) { .ready(try convert($0, source, $1)) }
  }
}
