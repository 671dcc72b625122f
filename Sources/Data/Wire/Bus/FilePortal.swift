internal import DragKitCGIO
import DragKitSystem
import Foundation
import Synchronization

/// The desktop's file-transfer portal, through which files reach a sandboxed program and leave one.
package enum FilePortal {
  /// The types whose data is a transfer's key. GTK long used the second by mistake.
  static let mimeTypes = ["application/vnd.portal.filetransfer", "application/vnd.portal.files"]

  private static let address = SessionBus.Address(
    name: "org.freedesktop.portal.Documents", path: "/org/freedesktop/portal/documents",
    interface: "org.freedesktop.portal.FileTransfer")
  /// The session bus passes no more descriptors than this in one message.
  private static let batchSize = 16
  private static let found = Mutex<(bus: SessionBus, takesFolders: Bool)?>(nil)

  /// Whether a portal has answered ``look()``.
  static var isPresent: Bool { found.withLock { $0 != nil } }

  static var takesFolders: Bool { found.withLock { $0?.takesFolders == true } }

  /// Looks for the portal in the background, since a drag must list its types at once.
  package static func look() {
    guard SessionBus.exists else { return }
    ThreadPool.run {
      guard let bus = try? SessionBus(), let key = try? startTransfer(isWritable: false, on: bus) else {
        return
      }
      // Newer portals take folders under the same version number, so the only way to know is to try.
      let folder = FilePath(bytes: String(cString: g_get_user_runtime_dir()).utf8)
      let takesFolders = folder.flatMap { try? add([$0], to: key, on: bus) } != nil
      found.withLock { $0 = (bus, takesFolders) }
      stopTransfer(key)
      DebugLog.note("found the file portal")
    }
  }

  /// Registers files, and returns the key by which one other program can have them. It blocks.
  ///
  /// The portal refuses a whole transfer for one file, so any that it would refuse is reported and left out.
  static func key(for files: [FilePath]) throws -> String {
    let usable = files.filter { $0.isRegularFile || $0.isFolder && takesFolders }
    guard !usable.isEmpty else { throw Failure("none of the files exists") }
    if usable.count < files.count { warn("\(files.count - usable.count) of the dragged files do not exist") }
    let key = try startTransfer(isWritable: usable.allSatisfy { access($0.cString, W_OK) == 0 }, on: bus)
    do {
      for start in stride(from: 0, to: usable.count, by: batchSize) {
        try add(Array(usable[start...].prefix(batchSize)), to: key, on: bus)
      }
    } catch {
      stopTransfer(key)
      throw error
    }
    return key
  }

  /// Makes a key useless. One that has been used is so already, and its error is of no interest. It blocks.
  static func stopTransfer(_ key: String) {
    _ = try? bus.call("StopTransfer", .tuple(Variant(key)), of: address)
  }

  /// Returns where this process can reach the files of a key. It blocks.
  static func files(for key: Data) throws -> [FilePath] {
    let name = String(decoding: key.prefix { $0 != 0 }, as: UTF8.self)
    let reply = try bus.call("RetrieveFiles", .tuple(Variant(name), .options()), of: address)
    return reply.signature == "(as)" ? reply[0].elements.compactMap { FilePath(bytes: $0.string.utf8) } : []
  }

  private static var bus: SessionBus {
    get throws {
      guard let bus = found.withLock({ $0?.bus }) else { throw Failure("there is no file portal") }
      return bus
    }
  }

  private static func startTransfer(isWritable: Bool, on bus: SessionBus) throws -> String {
    let reply = try bus.call("StartTransfer", .tuple(.options(["writable": isWritable])), of: address)
    guard reply.signature == "(s)" else { throw Failure("the file portal gave no key") }
    return reply[0].string
  }

  private static func add(_ files: [FilePath], to key: String, on bus: SessionBus) throws {
    // A descriptor that is open for reading would let the portal give out no more than that.
    let descriptors = try files.map { path in
      FileDescriptor(
        owning: try attempt("open \(path)") { dragkit_open_path(path.cString) }, name: path.description)
    }
    let indices = descriptors.indices.map { Variant(descriptorAt: Int32($0)) }
    try bus.call(
      "AddFiles", .tuple(Variant(key), .array(of: "h", indices), .options()), descriptors: descriptors,
      of: address)
  }
}
