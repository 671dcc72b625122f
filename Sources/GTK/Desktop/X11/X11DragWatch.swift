internal import DragKitCX11
import DragKitSystem

/// What GDK sees during a drag of ours on X11, and does not report.
///
/// Create it before the drag begins, or GDK hides the target's messages.
@MainActor
final class X11DragWatch {
  /// The drag's own window, to which its targets write. Set it when the drag has begun.
  var source: Window = 0
  /// Is called when Escape goes down. During a drag, GTK 4.8 grabs it and then ignores it.
  var onEscape: (() -> Void)?
  /// Is called when the target accepts the drag. While it is set, the drag stays where it is.
  var onAcceptance: (() -> Void)?
  /// Follows the window that last answered the drag, or that it is offered to again.
  let target: PeerWatch
  /// Whether the target finished the drop by saying that it failed. GDK reports that as a success.
  private(set) var didTargetRefuse = false
  private let display: X11Display

  private var dropTime: Time?
  /// Whether the target of the drop has since answered a later drag.
  private var hasTargetMovedOn = false
  private var handler: SignalHandler?

  init(on display: X11Display) {
    self.display = display
    target = PeerWatch(on: display)

    handler = display.observeEvents { [weak self] in self?.handle($0) ?? false }
  }

  /// The other program's window that takes drops where the button came up. It may not have answered yet.
  var targetUnderRelease: Window? {
    display.windowsUnderRelease.map(\.window).first {
      !display.haveSameOwner($0, source) && protocolVersion(of: $0) != nil
    }
  }

  /// Whether the button came up over no window, or over the one that shows the desktop's background.
  var isReleaseOnDesktop: Bool {
    let windows = display.windowsUnderRelease.map(\.window)
    let types = windows.flatMap {
      display.property(display.atom("_NET_WM_WINDOW_TYPE"), of: $0)?.numbers ?? []
    }
    return windows.count == 1 || types.contains(display.atom("_NET_WM_WINDOW_TYPE_DESKTOP"))
  }

  func dragWasDropped() {
    onEscape = nil
    dropTime = display.release?.time
  }

  /// Lets the drag's selection go, unless a later drag has it.
  ///
  /// GDK would ask whose it is and then clear it, and so take it from a program that began a drag in between.
  func giveUpSelection() {
    let connection = display.connection
    XGrabServer(connection)
    if display.owner(of: "XdndSelection") == source {
      XSetSelectionOwner(connection, display.atom("XdndSelection"), 0, Time(CurrentTime))
    }
    XUngrabServer(connection)
    XFlush(connection)
  }

  /// Returns whether a request that has come to a later drag is a busy target's request for this drop.
  ///
  /// Its time alone cannot tell, since GTK 4.8 stamps a drop with nonsense. But a request for the later drag either
  /// follows an answer to it, or has the time of one of its moves.
  func isLateRequest(_ request: XSelectionRequestEvent) -> Bool {
    guard let dropTime, !hasTargetMovedOn, display.haveSameOwner(request.requestor, target.window) else {
      return false
    }
    let anHour: Time = 3_600_000
    return !(dropTime + 1..<dropTime + anHour).contains(request.time)
  }

  /// Has the drag leave its target and come back to where it was let go, offering one type alone.
  func reenter(offering type: String) {
    guard let release = display.release else { return }
    let version = 5
    send("XdndLeave", (0, 0, 0, 0))
    send("XdndEnter", (version << 24, Int(display.atom(type)), 0, 0))
    let place = Int(release.x) << 16 | Int(release.y)
    send("XdndPosition", (0, place, Int(release.time), Int(display.atom("XdndActionCopy"))))
  }

  private func send(_ message: String, _ fields: (Int, Int, Int, Int)) {
    display.send(message, to: target.window, (Int(source), fields.0, fields.1, fields.2, fields.3))
  }

  /// Returns whether the event is used up.
  private func handle(_ event: XEvent) -> Bool {
    switch event.type {
    case ClientMessage where event.xclient.message_type == display.atom("XdndStatus"):
      handleStatus(event.xclient)
    case ClientMessage
    where event.xclient.message_type == display.atom("XdndFinished") && event.xclient.window == source:
      didTargetRefuse = event.xclient.data.l.1 & 1 == 0 && targetReportsOutcomes
    case KeyPress:
      return keyWasPressed(Int32(event.xkey.keycode))
    default:
      if display.input(in: event, ofKinds: [XI_ButtonRelease])?.detail == Button1 { buttonWasReleased() }
      if display.input(in: event, ofKinds: [XI_Motion]) != nil { return onAcceptance != nil }
      if let key = display.input(in: event, ofKinds: [XI_KeyPress]) { return keyWasPressed(key.detail) }
    }
    return false
  }

  private func handleStatus(_ status: XClientMessageEvent) {
    let sender = Window(truncatingIfNeeded: status.data.l.0)
    guard status.window == source else {
      if dropTime != nil, display.haveSameOwner(sender, target.window) { hasTargetMovedOn = true }
      return
    }
    if dropTime == nil { target.follow(sender) }
    if status.data.l.1 & 1 != 0 { onAcceptance?() }
  }

  /// GDK holds the pointer until a drop on a window of ours has been handled, and a press meanwhile would be lost.
  private func buttonWasReleased() {
    guard dropTime == nil else { return }
    XUngrabPointer(display.connection, Time(CurrentTime))
    XFlush(display.connection)
  }

  private func keyWasPressed(_ code: Int32) -> Bool {
    guard let onEscape, display.escape.isEscape(code) else { return false }
    display.escape.pressWasUsed()
    onEscape()
    return true
  }

  /// Only from version 5 of the protocol does a target say whether it took a drop.
  private var targetReportsOutcomes: Bool { protocolVersion(of: target.window) ?? 0 >= 5 }

  /// Returns `nil` if a window takes no drops.
  private func protocolVersion(of window: Window) -> Int? {
    display.property(display.atom("XdndAware"), of: window)?.numbers.first.map { Int($0) }
  }
}
