import DragKit
internal import DragKitCGIO
import Synchronization

/// Puts one copy in a folder, whole or not at all, and never in another's place.
///
/// A file has no name until it is whole, so that not even a kill leaves part of it. A folder, or a file on a
/// system that cannot do that, is made under a hidden name, which is deleted on failure and on signals.
struct Staging {
  private static let underWay = DispatchGroup()
  private static let isAbandoned = Mutex(false)
  @MainActor private static var signalSources: [any DispatchSourceSignal] = []

  /// The hidden name.
  let path: FilePath
  private let folder: FilePath

  /// Every staging must be discarded, which ``save(_:numbers:meter:)`` does.
  init(in folder: FilePath) throws {
    try Self.isAbandoned.withLock { if $0 { throw CancellationError() } else { Self.underWay.enter() } }
    self.folder = folder
    path = folder.appending(FileName(".dragkit-\(UUID().uuidString.lowercased())"))
  }

  /// Stops every copy, and waits until each has cleared up.
  static func abandonAll() {
    isAbandoned.withLock { $0 = true }
    underWay.wait()
  }

  @MainActor static func abandonAllOnSignals() {
    // A signal that was ignored from the start, as under `nohup`, stays so.
    let heeded = [SIGINT, SIGTERM, SIGHUP].filter {
      unsafeBitCast(signal($0, SIG_IGN), to: Int.self) != unsafeBitCast(SIG_IGN, to: Int.self)
    }
    signalSources = heeded.map { number in
      let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
      source.setEventHandler { @Sendable in
        abandonAll()
        exit(128 + number)
      }
      source.activate()
      return source
    }
  }

  func discard() {
    path.remove()
    Self.underWay.leave()
  }

  /// Copies a file or folder, and returns its new path: its own name, or that with the lowest free number.
  func save(_ item: FileToSave, numbers: NameNumbers, meter: FileDescriptor.Meter) throws -> FilePath {
    defer { discard() }
    func advance(_ count: Int) throws {
      if Self.isAbandoned.withLock({ $0 }) { throw CancellationError() }
      try meter(count)
    }
    let name = item.name
    guard !item.path.isFolder else {
      try item.path.copy(to: path, keepingAttributes: true, meter: advance)
      return try publish(as: name, numbers: numbers, by: rename)
    }

    let source = try FileDescriptor(reading: item.path)
    // A load's own copy is private, which the saved file should not be.
    let usual: UInt32 = item.path.permissions & S_IXUSR == 0 ? 0o666 : 0o777
    let permissions = item.isOriginal ? item.path.permissions : usual
    let unnamed = dragkit_open_unnamed_file(folder.cString, Int32(permissions))
    let file =
      try unnamed < 0
      ? FileDescriptor(creating: path, permissions: permissions)
      : FileDescriptor(owning: unnamed, name: folder.appending(name).description)
    try source.copyKeepingHoles(to: file, meter: advance)
    if item.isOriginal { try file.takeAttributes(of: source) }
    try attempt("write \(folder.appending(name))") { fdatasync(file.number) }
    return try publish(as: name, numbers: numbers) {
      unnamed < 0
        ? rename(to: $0)
        : linkat(AT_FDCWD, "/proc/self/fd/\(file.number)", AT_FDCWD, $0.cString, AT_SYMLINK_FOLLOW)
    }
  }

  private func rename(to target: FilePath) -> Int32 {
    let result = dragkit_rename_without_replacing(path.cString, target.cString)
    guard result < 0, errno == EINVAL else { return result }
    // Some network file systems cannot refuse to replace, but can refuse to make what exists.
    guard path.isFolder else { return link(path.cString, target.cString) }
    return mkdir(target.cString, 0o700) < 0 ? -1 : Glibc.rename(path.cString, target.cString)
  }

  /// Tries one name after another with a system call that fails if the name is taken.
  private func publish(as name: FileName, numbers: NameNumbers, by call: (FilePath) -> Int32) throws
    -> FilePath
  {
    while true {
      let target = folder.appending(numbers.next(for: name))
      do {
        try attempt("create \(target)") { call(target) }
        return target
      } catch let error as FileError where error.code == EEXIST {
        continue
      }
    }
  }
}
