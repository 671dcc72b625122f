internal import DragKitCGTK
import DragKitCrossing
import DragKitSessions
import DragKitSystem

/// Keeps GTK from refusing an accepted drag each time that it passes from one widget to another.
///
/// GTK answers such a crossing before the move itself, and with a refusal unless some target has just been entered. A
/// source that is let go between the two answers drops nothing. So a new target lies in wait for each crossing.
@MainActor
final class AnswerKeeper {
  private let widget: Widget
  private unowned let desktop: Desktop
  /// A target holds its `GdkDrop` until it hears the drag leave, so those that have answered stay too.
  private var targets: [EventController] = []
  private var isWaiting = false

  init(on widget: Widget, of desktop: Desktop) {
    self.widget = widget
    self.desktop = desktop
  }

  /// Has a target that another program's drag has entered give the answer that its last move got.
  func repeatAnswer(through target: EventController, to entry: SignalArguments) {
    let drop = Object<GdkDrop>(checking: entry.pointer(0)).flatMap { DropAdapter.known($0, on: desktop) }
    guard let drop, drop.ownDrag == nil, desktop.router.isClaimed else { return entry.setResult(flags: 0) }
    entry.setResult(flags: target.accept(with: drop.actions(for: .copy)).rawValue)
  }

  /// Makes ready for the drag's passing between the widget's children.
  func awaitCrossing() {
    guard !exchange(&isWaiting, with: true) else { return }
    // With no phase it hears of crossings alone.
    let target = EventController(gtk_drop_target_async_new(nil, .copy), on: widget, phase: GTK_PHASE_NONE)
    target.on("accept") { $0.setResult(true) }
    target.on("drag-enter") { [self] in
      repeatAnswer(through: target, to: $0)
      isWaiting = false
    }
    targets.append(target)
  }

  /// Gives up its targets, for the caller to remove.
  func takeTargets() -> [EventController] {
    isWaiting = false
    return exchange(&targets, with: [])
  }
}
