import Foundation

/// An exchange with another program that has a thread to itself, and that gives up on silence or cancellation.
package struct BlockingIO {
  private let silence: Duration
  /// Becomes readable when the task is cancelled.
  private let alarm: FileDescriptor?

  /// Creates an exchange that is cancelled when a descriptor becomes readable. By default it waits for a century.
  package init(until alarm: FileDescriptor? = nil, silence: Duration = .seconds(100 * 365 * 86_400)) {
    self.alarm = alarm
    self.silence = silence
  }

  /// Runs `body` on a thread that may block.
  package static func run<Value: Sendable>(
    silence: Duration, _ body: @escaping @Sendable (BlockingIO) throws -> Value
  ) async throws -> Value {
    let (alarm, bell) = try FileDescriptor.socketPair()
    return try await withTaskCancellationHandler {
      try await ThreadPool.result(.prompt) { try body(BlockingIO(until: alarm, silence: silence)) }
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
      pollfd(fd: alarm?.number ?? -1, events: Int16(POLLIN), revents: 0),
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
    pipe.widen()
    // sway hands over a blocking pipe, on which a reader that stops could hold this thread for ever.
    try attempt("write to a pipe") { fcntl(pipe.number, F_SETFL, O_NONBLOCK) }
    var rest = data
    while rest.count >= HugePages.threshold {
      // A write would copy while it kept the reader out of the pipe. These pages can be given to the pipe
      // instead, since they are never used again.
      let pages = try Data(capacity: HugePages.threshold) { rest.prefix($0.count).copyBytes(to: $0) }
      try send(pages, to: pipe, by: pipe.splice)
      rest = rest.dropFirst(pages.count)
    }
    try send(rest, to: pipe) { write(pipe.number, $0.baseAddress, $0.count) }
  }

  /// Lets a pipe's reader copy straight from the data's memory, and returns when that has closed its end.
  ///
  /// The pipe refers to the memory and holds no copy, so only then may the memory be used for anything else.
  package func lend(_ data: Data, to pipe: FileDescriptor) throws {
    try send(data, to: pipe, by: pipe.splice)
    try withExtendedLifetime(data) { try wait(for: pipe.number, toBecome: POLLERR, since: .now) }
  }

  private func send(_ data: Data, to pipe: FileDescriptor, by call: (UnsafeRawBufferPointer) -> Int) throws {
    try data.withUnsafeBytes { bytes in
      var sent = 0
      while sent < bytes.count {
        try wait(for: pipe.number, toBecome: POLLOUT, since: .now)
        sent += try attempt("write to a pipe") {
          let count = call(UnsafeRawBufferPointer(rebasing: bytes[sent...]))
          return count < 0 && errno == EAGAIN ? 0 : count
        }
      }
    }
  }

  /// Reads a pipe until the buffer is full or the pipe ends, and tells `onRead` the length of each piece.
  package func read(
    into buffer: UnsafeMutableRawBufferPointer, from pipe: FileDescriptor, onRead: (Int) -> Void
  )
    throws
  {
    var filled = 0
    while filled < buffer.count {
      try wait(for: pipe.number, since: .now)
      let count = try pipe.read(into: UnsafeMutableRawBufferPointer(rebasing: buffer[filled...]))
      if count == 0 { return }
      filled += count
      onRead(count)
    }
  }

  /// Reads a pipe to its end, a piece at a time, and returns how many bytes there were.
  package func drain(_ pipe: FileDescriptor, into receive: (Data) throws -> Void) throws -> Int {
    pipe.widen()
    var buffer = Data(count: FileDescriptor.pipeCapacity)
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
