import DragKitApp
import DragKitSystem
import Foundation

/// Lets an app save its work when a signal tells it to end, as at logout. It then ends by that signal, as it would have.
package enum Termination {
  /// Stands for changes that only the main thread can save. While one lasts, a busy app is not cut short.
  package final class Hold: Sendable {
    package init() { unsavedChanges.enter() }
    deinit { unsavedChanges.leave() }
  }

  private static let unsavedChanges = DispatchGroup()
  /// How long the app's delegate has. The same signal again ends the process at once.
  private static let timeout = DispatchTimeInterval.seconds(3)
  /// Carries a signal's number out of its handler, where next to nothing may be called.
  private static let pipe = try? FileDescriptor.pipe()
  @MainActor private static var source: (any DispatchSourceRead)?

  @MainActor package static func handleSignals() {
    guard source == nil, let reading = pipe?.reading else { return }
    source = DispatchSource.makeReadSource(fileDescriptor: reading.number, queue: .global())
    source?.setEventHandler { @Sendable in
      if let number = try? reading.read(upTo: 1).first { begin(for: Int32(number)) }
    }
    source?.activate()
    for number in [SIGHUP, SIGINT, SIGTERM] where hasDefaultAction(number) {
      signal(number, forward)
    }
  }

  /// Has the main thread call `save`, on behalf of whichever thread is in `exit`.
  package static func beforeExit(_ save: @escaping @MainActor () -> Void) {
    guard !DispatchQueue.isMain else { return MainActor.assumeIsolated(save) }
    let saving = DispatchWorkItem { MainActor.assumeIsolated(save) }
    DispatchQueue.main.async(execute: saving)
    // The main thread may be waiting for this one, so it cannot be given for ever.
    guard saving.wait(timeout: .now() + 1) == .timedOut, hasUnsavedChanges,
      saving.wait(timeout: .now() + 30) == .timedOut
    else { return }
    warn("a document's last changes are lost, since the main thread was blocked when another called exit")
  }

  private static var hasUnsavedChanges: Bool { unsavedChanges.wait(timeout: .now()) == .timedOut }

  private static let forward: @convention(c) (Int32) -> Void = { number in
    signal(number, SIG_DFL)
    var byte = UInt8(number)
    if let writing = Termination.pipe?.writing { write(writing.number, &byte, 1) }
  }

  /// A signal that is ignored from the start, as under `nohup`, stays so.
  private static func hasDefaultAction(_ number: Int32) -> Bool {
    var action = sigaction()
    return sigaction(number, nil, &action) == 0 && action.__sigaction_handler.sa_handler == nil
  }

  private static func begin(for number: Int32) {
    // Ctrl-C also ends whatever was reading the app's messages.
    signal(SIGPIPE, SIG_IGN)
    AppDefaults.save()
    DispatchQueue.main.async {
      UIApplication.shared.announceTermination()
      end(by: number)
    }
    endAfterTimeout(by: number)
  }

  private static func endAfterTimeout(by number: Int32) {
    DispatchQueue.global().asyncAfter(deadline: .now() + timeout) {
      guard hasUnsavedChanges else { return end(by: number) }
      warn("waiting for a document to be saved; the same signal again ends the app at once")
      unsavedChanges.notify(queue: .global()) { endAfterTimeout(by: number) }
    }
  }

  private static func end(by number: Int32) {
    AppDefaults.save()
    kill(getpid(), number)
  }
}
