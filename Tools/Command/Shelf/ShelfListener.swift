import DragKit

/// The open shelf's end of its socket.
struct ShelfListener: Sendable {
  let socket: FileDescriptor
  /// Makes this process the shelf for as long as it is open.
  let lock: FileDescriptor

  /// Hands what each other command sends to the main actor, and then tells that command so.
  func serve(_ receive: @escaping @MainActor ([DragContent]) -> Void) {
    signal(SIGPIPE, SIG_IGN)
    Thread.detachNewThread {
      while true {
        let number = accept(socket.number, nil, nil)
        guard number >= 0 else {
          if errno == EINTR || errno == ECONNABORTED { continue }
          return warn(FileError("add to the shelf").explanation)
        }
        _ = fcntl(number, F_SETFD, FD_CLOEXEC)
        let connection = FileDescriptor(owning: number, name: "another command")
        if connection.isFromSameUser { Thread.detachNewThread { Self.answer(connection, with: receive) } }
      }
    }
  }

  private static func answer(
    _ connection: FileDescriptor, with receive: @escaping @MainActor ([DragContent]) -> Void
  ) {
    let message = try? FileHandle(fileDescriptor: connection.number).readToEnd()
    guard let things = message.flatMap(ShelfMessage.decode) else { return }
    DispatchQueue.main.async {
      receive(things)
      try? connection.write(ShelfMessage.receipt)
    }
  }
}
