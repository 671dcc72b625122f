import DragKitItems
import DragKitSystem
import Foundation

/// A file or folder on its way to a program that has other mounts, as one in a sandbox has.
///
/// There its path may lead nowhere, or to another file. So it comes with all three ways to it, the best first.
struct ExportedFile: Sendable {
  /// Tells one view of the file system from another. It is empty if the kernel does not say.
  static let mountNamespace =
    (try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/ns/mnt")) ?? ""

  /// Where the source has it.
  let url: URL
  let identity: FileIdentity
  /// Its key to the file portal, or nothing if it has none.
  let portalKey: String
  /// Carries a copy, once a byte has been written to ask for one.
  let contents: FileDescriptor

  /// Returns where this process can reach the original, if it can. It blocks.
  func original() -> FilePath? {
    if let path = FilePath(url), FileIdentity(of: path) == identity { return path }
    guard !portalKey.isEmpty else { return nil }
    return (try? FilePortal.files(for: Data(portalKey.utf8)))?.first(where: \.exists)
  }

  /// Has the source send a copy. It blocks.
  func copy(named name: FileName, meter: FileDescriptor.Meter) throws -> TemporaryFile {
    let copy = try TemporaryFile(named: name)
    try contents.write(Data([0]))
    try contents.readTree(into: copy.path, meter: meter)
    return copy
  }
}

/// What a source holds ready for an `ExportedFile`, until its load is released.
final class FileExport: Sendable {
  private let url: URL
  private let path: FilePath
  private let identity: FileIdentity
  private let copy: TemporaryFile?
  private let keys = PortalKeys()
  private let portalKey: String

  /// Returns `nil` if there is no such file or folder. It blocks.
  ///
  /// - Parameter copy: The copy that the URL names, unless it names an original.
  init?(_ url: URL, copy: TemporaryFile? = nil) {
    guard let path = url.localFile, path.isRegularFile || path.isFolder, let identity = FileIdentity(of: path)
    else { return nil }
    self.url = url
    self.path = path
    self.identity = identity
    self.copy = copy
    let key = copy == nil && FilePortal.isPresent ? try? keys.makeKey(for: [path]) : nil
    portalKey = String(decoding: key?.prefix { $0 != 0 } ?? Data(), as: UTF8.self)
  }

  deinit { keys.release() }

  /// Starts to wait for the destination to ask for a copy, and returns what to send it.
  func start() throws -> ExportedFile {
    let (ours, theirs) = try FileDescriptor.socketPair()
    ThreadPool.run(.prompt) { [path] in
      // A failure leaves the stream short, which the destination reports.
      if (try? ours.read(upTo: 1))?.isEmpty == false { try? ours.writeTree(at: path) }
    }
    return ExportedFile(url: url, identity: identity, portalKey: portalKey, contents: theirs)
  }
}

/// What makes a file itself, under any path and in any sandbox.
struct FileIdentity: Equatable {
  let device: Int64
  let inode: Int64
}

extension FileIdentity {
  init?(of path: FilePath) {
    guard let status = path.status(followingLinks: true) else { return nil }
    self.init(
      device: Int64(truncatingIfNeeded: status.st_dev), inode: Int64(truncatingIfNeeded: status.st_ino))
  }
}

extension UTType {
  /// Whether a representation of this type, with its contents in memory, is a URL that may name a file.
  var mayNameFile: Bool { self == .fileURL || self == .url }
}
