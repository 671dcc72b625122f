import DragKit
import Synchronization

/// Lets the copies that are under way clear up after themselves before the command ends.
enum Interruption {
  private static let underWay = DispatchGroup()
  private static let isInterrupted = Mutex(false)
  @MainActor private static var signalSources: [any DispatchSourceSignal] = []

  /// Has the command's end wait for some work, until ``workDidEnd()``. The work should call ``check()`` often.
  static func beginWork() throws {
    try isInterrupted.withLock { if $0 { throw CancellationError() } else { underWay.enter() } }
  }

  static func workDidEnd() { underWay.leave() }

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
        DispatchQueue.main.async {
          Terminal.flush()
          exit(128 + number)
        }
        // Nothing may be reading the output.
        sleep(1)
        exit(128 + number)
      }
      source.activate()
      return source
    }
  }
}
