/// A read from another program that has a thread to itself, and that gives up on silence or cancellation.
package struct BlockingRead {
  private static let pieceSize = 1 << 20

  private let silence: Duration
  /// Becomes readable when the task is cancelled.
  private let alarm: FileDescriptor

  /// Runs `body` on a thread that may block.
  package static func run<Value: Sendable>(
    silence: Duration, _ body: @escaping @Sendable (BlockingRead) throws -> Value
  ) async throws -> Value {
    let (alarm, bell) = try FileDescriptor.socketPair()
    return try await withTaskCancellationHandler {
      try await LoadQueue.result { try body(BlockingRead(silence: silence, alarm: alarm)) }
    } onCancel: {
      bell.shutDown()
    }
  }

  /// Waits until a descriptor can be read. `lastHeard` is when the other program last sent anything of use.
  package func wait(for descriptor: Int32, since lastHeard: ContinuousClock.Instant) throws {
    while case let remaining = (lastHeard + silence - .now) / .milliseconds(1), remaining > 0 {
      var sources = [descriptor, alarm.number].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
      poll(&sources, 2, Int32(min(remaining, 60_000).rounded(.up)))
      if sources[1].revents != 0 { throw CancellationError() }
      if sources[0].revents != 0 { return }
    }
    throw Failure.silent(for: silence)
  }

  /// Reads a pipe to its end, a piece at a time.
  package func drain(_ pipe: FileDescriptor, into receive: (Data) throws -> Void) throws {
    var buffer = Data(count: Self.pieceSize)
    while true {
      try wait(for: pipe.number, since: .now)
      let count = try buffer.withUnsafeMutableBytes(pipe.read(into:))
      if count == 0 { return }
      try receive(buffer.prefix(count))
    }
  }
}
