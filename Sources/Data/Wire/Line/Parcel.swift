import DragKitItems
import DragKitSystem
import Foundation

/// A load's result, in the form in which it will cross the line.
enum Parcel: Sendable {
  case data(Data)
  /// Data that is worth pipes of its own, and that its destination wants in memory.
  case largeData(Data)
  case file(FileDescriptor, name: String)
  /// A copy, which is opened only when its turn comes.
  case copy(TemporaryFile)
  /// The temporary folder, if any, lives until the load is released.
  case path(FilePath, TemporaryFile?)
  case export(FileExport)

  /// Secures a result before its provider can delete it.
  init(_ payload: Payload, of source: Representation, for form: Payload.Form, meter: FileDescriptor.Meter)
    throws
  {
    switch payload {
    case .data(let data):
      self = form == .data && data.count >= PipedData.threshold ? .largeData(data) : .data(data)
    case .item(let item):
      try self.init(Payload(item: item.value, of: source.type), of: source, for: form, meter: meter)
    case .file(let path) where form == .fileInPlace && source.opensInPlace:
      self = .path(path, nil)
    case .file(let path) where path.isFolder ? form == .data : source.hasLastingFile:
      self = .file(try FileDescriptor(reading: path), name: path.name)
    case .file, .openFile, .temporaryFile:
      // A descriptor would survive the file's deletion, but not its being written again for the next item.
      let copy = try payload.temporaryFile(of: source.type, named: nil, meter: meter)
      self = copy.path.isFolder && form != .data ? .path(copy.path, copy) : .copy(copy)
    }
  }

  /// Returns the parcel for a destination that may not see this program's files. It blocks.
  func exported(from source: Representation) -> Parcel {
    let export: FileExport? =
      switch self {
      case .path(let path, let copy): FileExport(path.url, copy: copy)
      case .data(let data) where source.type.mayNameFile && source.storage == .memory:
        (try? URL(itemData: data)).flatMap { FileExport($0) }
      default: nil
      }
    return export.map(Parcel.export) ?? self
  }
}
