/// An exchange with another program that has a thread to itself, and that gives up on silence or cancellation.
package struct BlockingIO {
  private static let pieceSize = 1 << 20

  private let silence: Duration
  /// Becomes readable when the task is cancelled.
  private let alarm: FileDescriptor

  /// Runs `body` on a thread that may block.
  package static func run<Value: Sendable>(
    silence: Duration, _ body: @escaping @Sendable (BlockingIO) throws -> Value
  ) async throws -> Value {
    let (alarm, bell) = try FileDescriptor.socketPair()
    return try await withTaskCancellationHandler {
      try await ThreadPool.result { try body(BlockingIO(silence: silence, alarm: alarm)) }
    } onCancel: {
      bell.shutDown()
    }
  }

  /// Waits until a descriptor can be read. `lastHeard` is when the other program last sent anything of use.
  package func wait(for descriptor: Int32, since lastHeard: ContinuousClock.Instant) throws {
    try wait(for: descriptor, toBecome: POLLIN, since: lastHeard)
  }

  private func wait(
    for descriptor: Int32, toBecome readiness: Int32, since lastHeard: ContinuousClock.Instant
  ) throws {
    var sources = [
      pollfd(fd: descriptor, events: Int16(readiness), revents: 0),
      pollfd(fd: alarm.number, events: Int16(POLLIN), revents: 0),
    ]
    while true {
      let milliseconds = (lastHeard + silence - .now) / .milliseconds(1)
      // It looks once more after the time is up, since this process may be the one that stood still.
      poll(&sources, 2, Int32(min(max(milliseconds, 0), 60_000).rounded(.up)))
      if sources[1].revents != 0 { throw CancellationError() }
      if sources[0].revents != 0 { return }
      if milliseconds <= 0 { throw SilenceError(after: silence) }
    }
  }

  /// Writes all of the data to a pipe.
  package func fill(_ pipe: FileDescriptor, with data: Data) throws {
    Self.widen(pipe)
    // sway hands over a blocking pipe, on which a reader that stops could hold this thread for ever.
    try attempt("write to a pipe") { fcntl(pipe.number, F_SETFL, O_NONBLOCK) }
    try data.withUnsafeBytes { bytes in
      var sent = 0
      while sent < bytes.count {
        try wait(for: pipe.number, toBecome: POLLOUT, since: .now)
        sent += try attempt("write to a pipe") {
          let count = write(pipe.number, bytes.baseAddress?.advanced(by: sent), bytes.count - sent)
          return count < 0 && errno == EAGAIN ? 0 : count
        }
      }
    }
  }

  /// A pipe holds 64 KiB unless asked, and so wakes each side sixteen times as often.
  private static func widen(_ pipe: FileDescriptor) {
    let setPipeSize: Int32 = 1031
    _ = fcntl(pipe.number, setPipeSize, Int32(pieceSize))
  }

  /// Reads a pipe to its end, a piece at a time, and returns how many bytes there were.
  package func drain(_ pipe: FileDescriptor, into receive: (Data) throws -> Void) throws -> Int {
    Self.widen(pipe)
    var buffer = Data(count: Self.pieceSize)
    var total = 0
    while true {
      try wait(for: pipe.number, since: .now)
      let count = try buffer.withUnsafeMutableBytes(pipe.read(into:))
      if count == 0 { return total }
      try receive(buffer.prefix(count))
      total += count
    }
  }
}
