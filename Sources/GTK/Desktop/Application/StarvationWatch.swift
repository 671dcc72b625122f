internal import DragKitCGTK
import DragKitSystem
import DragKitViews
import Foundation

/// Warns a program that runs GTK's loop from inside the main queue, which then never gets another turn.
///
/// An `async` main is in that queue after its first `await`. Windows would show, but no drop would ever arrive.
@MainActor
package enum StarvationWatch {
  /// The queue is starved once the loop has turned this often, a tenth of a second apart, without it. A program that
  /// awaits between turns is sound, and so is a test that turns the loop for a moment.
  private static let tickLimit = 30
  private static var tick: Timeout?

  /// Whether a test driver is at work, whose tests may turn the loop for as long as they like.
  static var isExcused = false

  nonisolated static func start() {
    MainLoop.addSource { functions in
      functions.prepare = { _, timeout in
        timeout?.pointee = -1
        if !Thread.isMainThread, DispatchQueue.isMain {
          MainActor.assumeIsolated(StarvationWatch.loopWillSleep)
        }
        return 0
      }
    }
  }

  /// Says what is wrong. The program goes on, since the loop may be only a dialog's, and it may have work to save.
  package static func explain() {
    warn(
      """
      GTK's loop was started after an await in an async main, where it keeps the main actor from running. \
      Start it before the first await, or make main synchronous, and do the asynchronous work in a Task
      """)
  }

  private static func loopWillSleep() {
    guard tick == nil, !isExcused else { return }
    DispatchQueue.main.async { tick.take()?.cancel() }
    count(0)
  }

  private static func count(_ ticks: Int) {
    guard !isExcused else { return }
    guard ticks < tickLimit else { return explain() }
    tick = MainLoopClock.shared.schedule(after: 0.1) { count(ticks + 1) }
  }
}
