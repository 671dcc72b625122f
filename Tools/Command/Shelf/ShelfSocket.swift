import DragKit
internal import DragKitCGIO
import DragKitSystem

/// The socket through which things are added to the open shelf. There is one for each user and display.
///
/// The shelf is whichever process holds a lock beside the socket. The kernel lets go of that when the process ends,
/// however it ends, so what a dead shelf leaves behind is in nobody's way.
@MainActor
struct ShelfSocket {
  enum Outcome {
    case delivered
    case becameShelf(ShelfListener)
  }

  /// How long a command waits for a shelf that is starting, ending or stuck.
  private static let timeout = Duration.seconds(5)
  /// No event tells that a shelf which has the lock has begun to listen, so a command tries again this often.
  private static let retryInterval: TimeInterval = 0.02

  private let path: String
  private let address: Object<GSocketAddress>?

  init() throws {
    let folder = String(cString: g_get_user_runtime_dir()) + "/dragkit"
    let environment = ProcessInfo.processInfo.environment
    let display = ["WAYLAND_DISPLAY", "DISPLAY"].compactMap { environment[$0] }.first { !$0.isEmpty } ?? ""
    // `:0.0` is the first screen of the display `:0`.
    let name = display.replacing(/\.\d+$/, with: "").replacing("/", with: "_").suffix(24)
    path = "\(folder)/shelf-\(name)"
    // GIO would cut it short, and so use another file.
    guard path.utf8.count < MemoryLayout.size(ofValue: sockaddr_un().sun_path) else {
      throw CommandError(.badFile, "\(path) is too long for a socket; set XDG_RUNTIME_DIR to a shorter path")
    }
    address = Object(owning: g_unix_socket_address_new(path))
    try CommandError.checkingFile {
      try attempt("make \(folder)") { g_mkdir_with_parents(folder, 0o700) }
      var status = stat()
      guard lstat(folder, &status) == 0, status.st_uid == getuid() else {
        throw Failure("\(folder) is not yours")
      }
      try attempt("protect \(folder)") { chmod(folder, 0o700) }
    }
  }

  /// Gives things to the open shelf. If there is none, this process becomes it.
  func deliverOrListen(_ things: () throws -> [DragContent]) throws -> Outcome {
    let deadline = ContinuousClock.now + Self.timeout
    repeat {
      if let listener = try listenIfFree() { return .becameShelf(listener) }
      if try deliver(things()) { return .delivered }
      Thread.sleep(forTimeInterval: Self.retryInterval)
    } while .now < deadline
    throw Failure("the open shelf does not answer")
  }

  /// Returns whether a shelf has said that it has the things.
  func deliver(_ things: [DragContent]) -> Bool {
    guard let connection = ShelfConnection(to: address, timeout: Self.timeout) else { return false }
    do {
      try connection.send(ShelfMessage.encode(things))
      return try connection.readToEnd() == ShelfMessage.receipt
    } catch {
      return false
    }
  }

  private func listenIfFree() throws -> ShelfListener? {
    let number = try attempt("open \(path).lock") {
      open("\(path).lock", O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
    }
    let lock = FileDescriptor(owning: Int32(number), name: "the shelf's lock")
    guard flock(lock.number, LOCK_EX | LOCK_NB) == 0 else { return nil }
    // With the lock held, a socket here is a dead shelf's. Anything else stays, and listening then fails.
    var status = stat()
    if lstat(path, &status) == 0, status.st_mode & S_IFMT == S_IFSOCK { unlink(path) }
    do {
      return try ShelfListener(at: address, holding: lock)
    } catch {
      throw Failure("could not listen at \(path): \(error.explanation)")
    }
  }
}
