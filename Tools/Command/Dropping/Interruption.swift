import DragKit
import Synchronization

/// Lets the copies that are under way clear up after themselves before the command ends.
enum Interruption {
  private static let underWay = DispatchGroup()
  private static let isInterrupted = Mutex(false)
  @MainActor private static var signalSources: [any DispatchSourceSignal] = []

  /// Runs work that the command's end waits for. It should call ``check()`` often.
  static func waiting<Value>(for work: () throws -> Value) throws -> Value {
    try isInterrupted.withLock { if $0 { throw CancellationError() } else { underWay.enter() } }
    defer { underWay.leave() }
    return try work()
  }

  /// Throws if the command is ending.
  static func check() throws {
    if isInterrupted.withLock({ $0 }) { throw CancellationError() }
  }

  /// Stops all such work, and waits until it has cleared up.
  static func stopAll() {
    isInterrupted.withLock { $0 = true }
    underWay.wait()
  }

  @MainActor static func stopAllOnSignals() {
    // A signal that was ignored from the start, as under `nohup`, stays so.
    let heeded = [SIGINT, SIGTERM, SIGHUP].filter {
      unsafeBitCast(signal($0, SIG_IGN), to: Int.self) != unsafeBitCast(SIG_IGN, to: Int.self)
    }
    signalSources = heeded.map { number in
      let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
      source.setEventHandler { @Sendable in
        stopAll()
        exit(128 + number)
      }
      source.activate()
      return source
    }
  }
}
