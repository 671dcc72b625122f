import DragKitSystem
import Foundation

/// What a representation produces, in whichever form was at hand.
package enum Payload: Sendable {
  case data(Data)
  /// A file that belongs to someone else, who may delete it as soon as it has been handed over.
  case file(FilePath)
  /// A file that is open, and that may have been deleted since.
  case openFile(FileDescriptor, name: String)
  /// A file made for this load.
  case temporaryFile(TemporaryFile)
  /// An object given to `init(item:typeIdentifier:)` or `registerItem`.
  case item(Unchecked<any NSSecureCoding>)

  /// The form that a consumer wants. A source may use it to save a conversion.
  package enum Form: UInt32, Sendable {
    case data, file, fileInPlace
  }

  /// Returns the bytes, reading or encoding them if need be.
  package func data(of type: UTType, meter: FileDescriptor.Meter = { _ in }) throws -> Data {
    switch self {
    case .data(let data): data
    case .file(let path): try FileDescriptor(reading: path).readToEnd(meter: meter)
    case .openFile(let file, _): try file.readToEnd(meter: meter)
    case .temporaryFile(let file): try FileDescriptor(reading: file.path).readToEnd(meter: meter)
    case .item(let item): try Payload(item: item.value, of: type).data(of: type, meter: meter)
    }
  }

  /// Returns a file that the caller may keep, move or delete. It is never someone else's original.
  package func temporaryFile(
    of type: UTType, named suggestion: String?, meter: FileDescriptor.Meter = { _ in }
  ) throws -> TemporaryFile {
    switch self {
    case .temporaryFile(let file):
      return file
    case .item(let item):
      return try Payload(item: item.value, of: type).temporaryFile(of: type, named: suggestion, meter: meter)
    case .data(let data):
      let file = try TemporaryFile(named: FileName(suggestion, type: type.refined(by: data)))
      try FileDescriptor(creating: file.path).write(data)
      return file
    case .file(let path):
      let file = try TemporaryFile(named: FileName(suggestion, forCopyOf: path.name, type: type))
      try path.copy(to: file.path, meter: meter)
      return file
    case .openFile(let source, let name):
      let file = try TemporaryFile(named: FileName(suggestion, forCopyOf: name, type: type))
      try source.copy(
        to: FileDescriptor(creating: file.path, permissions: source.privatePermissions), meter: meter)
      return file
    }
  }

  /// The size of a regular file that has yet to be read or copied.
  package var fileSize: Int? {
    switch self {
    case .file(let path): try? FileDescriptor(reading: path).size
    case .openFile(let file, _): try? file.size
    case .data, .temporaryFile, .item: nil
    }
  }

  /// Turns a registered object into bytes or a file.
  package init(item: any NSSecureCoding, of type: UTType) throws {
    switch item {
    case let data as NSData:
      // Bridging with `as Data` copies a byte at a time on Linux.
      self = .data(data.length == 0 ? Data() : Data(bytes: data.bytes, count: data.length))
    case let object as any ImmutableItem:
      self = .data(try object.encoded(as: type))
    case let text as NSString:
      self = .data(TextEncoding.encode(text as String, as: type))
    case let url as NSURL:
      let file = type.conforms(to: .url) ? nil : FilePath(url as URL)
      self = file.map(Payload.file) ?? .data(Data(url.absoluteString.utf8))
    default:
      self = .data(try NSKeyedArchiver.archivedData(withRootObject: item, requiringSecureCoding: true))
    }
  }
}

/// Carries an app's own object between threads, as `NSItemProvider` does on Apple's systems.
///
/// The app promises, by registering or loading the object, that this is safe.
package struct Unchecked<Value>: @unchecked Sendable {
  package let value: Value

  package init(_ value: Value) { self.value = value }
}
