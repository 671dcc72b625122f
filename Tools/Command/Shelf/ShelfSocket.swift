import DragKit
internal import DragKitCGIO

/// The socket through which things are added to the open shelf. There is one for each user and display.
///
/// The shelf is whichever process holds a lock beside the socket. The kernel lets go of that when the process ends,
/// however it ends, so what a dead shelf leaves behind is in nobody's way.
struct ShelfSocket {
  enum Outcome {
    case delivered
    case becameShelf(ShelfListener)
  }

  /// How long a command waits for a shelf that is starting, ending or stuck.
  private static let patience = 5

  private let path: String

  init() throws {
    let folder = String(cString: g_get_user_runtime_dir()) + "/dragkit"
    let environment = ProcessInfo.processInfo.environment
    let display = ["WAYLAND_DISPLAY", "DISPLAY"].compactMap { environment[$0] }.first { !$0.isEmpty } ?? ""
    // `:0.0` is the first screen of the display `:0`.
    let name = display.replacing(/\.\d+$/, with: "").replacing("/", with: "_").suffix(24)
    path = "\(folder)/shelf-\(name)"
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
    let deadline = ContinuousClock.now + .seconds(Self.patience)
    repeat {
      if let listener = try listenIfFree() { return .becameShelf(listener) }
      if try deliver(things()) { return .delivered }
      usleep(20_000)
    } while .now < deadline
    throw Failure("the open shelf does not answer")
  }

  /// Returns whether a shelf has said that it has the things.
  func deliver(_ things: [DragContent]) throws -> Bool {
    let connection = try Self.makeSocket()
    var limit = timeval(tv_sec: Self.patience, tv_usec: 0)
    for option in [SO_RCVTIMEO, SO_SNDTIMEO] {
      setsockopt(connection.number, SOL_SOCKET, option, &limit, socklen_t(MemoryLayout<timeval>.size))
    }
    guard try withAddress({ connect(connection.number, $0, $1) }) == 0, connection.isFromSameUser else {
      return false
    }
    signal(SIGPIPE, SIG_IGN)
    guard (try? connection.write(ShelfMessage.encode(things))) != nil else { return false }
    shutdown(connection.number, Int32(SHUT_WR))
    return (try? connection.read(upTo: 1)) == ShelfMessage.receipt
  }

  private func listenIfFree() throws -> ShelfListener? {
    let number = try attempt("open \(path).lock") {
      open("\(path).lock", O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
    }
    let lock = FileDescriptor(owning: Int32(number), name: "the shelf's lock")
    guard flock(lock.number, LOCK_EX | LOCK_NB) == 0 else { return nil }
    // With the lock held, a socket here is a dead shelf's. Anything else stays, and `bind` then fails.
    var status = stat()
    if lstat(path, &status) == 0, status.st_mode & S_IFMT == S_IFSOCK { unlink(path) }
    let socket = try Self.makeSocket()
    guard try withAddress({ bind(socket.number, $0, $1) }) == 0, listen(socket.number, SOMAXCONN) == 0 else {
      throw FileError("listen at \(path)")
    }
    return ShelfListener(socket: socket, lock: lock)
  }

  private static func makeSocket() throws -> FileDescriptor {
    let kind = Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue)
    return FileDescriptor(
      owning: Int32(try attempt("make a socket") { socket(AF_UNIX, kind, 0) }), name: "the shelf")
  }

  private func withAddress(_ call: (UnsafePointer<sockaddr>, socklen_t) -> Int32) throws -> Int32 {
    var address = sockaddr_un()
    address.sun_family = sa_family_t(AF_UNIX)
    guard path.utf8.count < MemoryLayout.size(ofValue: address.sun_path) else {
      throw CommandError(.badFile, "\(path) is too long for a socket; set XDG_RUNTIME_DIR to a shorter path")
    }
    withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: path.utf8) }
    return withUnsafePointer(to: address) { pointer in
      pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        call($0, socklen_t(MemoryLayout<sockaddr_un>.size))
      }
    }
  }
}

extension FileDescriptor {
  /// Whether the process at the other end of a socket is this user's.
  var isFromSameUser: Bool {
    var credentials: (process: pid_t, user: uid_t, group: gid_t) = (0, .max, 0)
    var size = socklen_t(MemoryLayout.size(ofValue: credentials))
    return getsockopt(number, SOL_SOCKET, SO_PEERCRED, &credentials, &size) == 0
      && credentials.user == getuid()
  }
}
