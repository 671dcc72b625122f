import DragKitItems
import DragKitSystem
import Foundation
import Synchronization

/// One load over the direct line, at its destination.
final class RemoteLoad: CancellableWork {
  private struct State {
    /// The socket that is being read or waited on, which cancelling shuts so that the reader wakes.
    var socket: FileDescriptor?
    var isCancelled = false
  }

  let item: Int
  let typeIndex: Int
  let form: Payload.Form
  let reply: Representation.Reply
  /// The load's number, while the source knows of it.
  @LineActor var id: LoadID?
  private let line: LineClient
  /// The load that waits for this, and shows its progress.
  private let local: (any RunningLoad)?
  private let type: UTType
  private let storage: Representation.Storage
  private let name: String?
  private let state = Mutex(State())

  init(
    over line: LineClient, item: Int, typeIndex: Int, type: UTType, storage: Representation.Storage,
    name: String?, request: Representation.Request, reply: @escaping Representation.Reply
  ) {
    self.line = line
    self.item = item
    self.typeIndex = typeIndex
    self.type = type
    self.storage = storage
    self.name = name
    form = request.form
    local = request.load
    self.reply = reply
  }

  var isCancelled: Bool { state.withLock { $0.isCancelled } }

  func cancel() {
    state.withLock {
      $0.isCancelled = true
      $0.socket?.shutDown()
    }
    LineActor.run { self.line.release(self) }
  }

  func advance(to fraction: Double) { local?.advance(to: fraction) }

  func succeed(with data: Data) { reply(.success(.data(data))) }

  func fail(_ error: any Error) { reply(.failure(error)) }

  /// Reads exactly `length` bytes. A stream that ends sooner is an error, never short data.
  func readStream(_ socket: FileDescriptor, length: Int) throws -> Payload {
    guard length >= 0, !isCancelled else { throw Failure("its source sent a malformed stream") }
    state.withLock { $0.socket = socket }
    defer { state.withLock { $0.socket = nil } }
    if form == .data {
      try TransferLimits.current.check(bytes: length)
      let data = try socket.read(upTo: length, meter: meter(total: length))
      try Self.require(data.count, of: length)
      return .data(data)
    }
    let file = try TemporaryFile(named: FileName(name, type: type))
    let count = try socket.copy(to: FileDescriptor(creating: file.path), meter: meter(total: length))
    try Self.require(count, of: length)
    return .temporaryFile(file)
  }

  func readPipes(_ pipes: PipedData) throws -> Payload {
    try TransferLimits.current.check(bytes: pipes.length)
    let (alarm, bell) = try FileDescriptor.socketPair()
    state.withLock { $0.socket = bell }
    defer { state.withLock { $0.socket = nil } }
    if isCancelled { throw CancellationError() }
    let length = Double(pipes.length)
    return .data(try pipes.read(until: alarm) { self.advance(to: Double($0) / length) })
  }

  func readFile(_ source: FileDescriptor, named original: String) throws -> Payload {
    try source.requireRegularFile()
    let meter = meter(total: try source.size)
    guard form != .data else { return .data(try source.readToEnd(meter: meter)) }
    return .temporaryFile(
      try Payload.openFile(source, name: original).temporaryFile(of: type, named: name, meter: meter))
  }

  func readPath(_ path: FilePath) throws -> Payload {
    if form == .fileInPlace, storage == .fileInPlace { return .file(path) }
    return .temporaryFile(try Payload.file(path).temporaryFile(of: type, named: name, meter: meter(total: 0)))
  }

  /// Gives the original if this process can reach it, and otherwise a copy.
  func readExport(_ file: ExportedFile) throws -> Payload {
    state.withLock { $0.socket = file.contents }
    defer { state.withLock { $0.socket = nil } }
    let original = file.original()
    let sourceName = FilePath(file.url).map(FileName.init(of:)) ?? FileName("")
    guard type.mayNameFile, storage == .memory else {
      if let original { return try readPath(original) }
      let copyName = FileName(name, forCopyOf: sourceName.text, type: type)
      return .temporaryFile(try file.copy(named: copyName, meter: meter(total: 0)))
    }
    guard original != FilePath(file.url) else { return .data(Data(file.url.absoluteString.utf8)) }
    let url = try (original ?? lastingCopy(of: file, named: sourceName)).url
    return .data(Data((url.absoluteString + (file.url.hasDirectoryPath ? "/" : "")).utf8))
  }

  /// An app takes a URL to name the file itself, and may store it or save to it. So the copy outlasts the process.
  private func lastingCopy(of file: ExportedFile, named name: FileName) throws -> FilePath {
    let path = try PromisedFiles.keep(.copy(file.copy(named: name, meter: meter(total: 0))))
    warn("a sandbox hides a dropped file and the portal did not grant it, so its URL is that of a copy")
    return path
  }

  static func require(_ count: Int, of length: Int) throws {
    guard count != length else { return }
    throw TransferError(.sourceGone, "its source stopped after \(count) of \(length) bytes")
  }

  private func meter(total: Int) -> FileDescriptor.Meter {
    { [self] count in
      if isCancelled { throw CancellationError() }
      advance(to: Double(count) / Double(total))
    }
  }
}
