internal import DragKitCGTK
import DragKitSystem
import DragKitViews
import Foundation

/// Has a screen reader speak.
///
/// GTK has a call for that from 4.14. With an older one, the words are the name of a widget that takes the focus.
@MainActor
final class Announcer {
  private typealias Announce =
    @convention(c) (
      _ accessible: UnsafeMutableRawPointer, _ message: UnsafePointer<CChar>, _ priority: Int32
    ) -> Void

  /// It is looked up as the program runs, so that one build serves every GTK.
  private static let announce = dlsym(nil, "gtk_accessible_announce").map {
    unsafeBitCast($0, to: Announce.self)
  }
  private static let mediumPriority: Int32 = 1
  /// A slow voice's pace. The focus stays that long, because moving it would cut the voice short.
  private static let secondsPerCharacter: TimeInterval = 0.07

  /// Is called when the focus can move without cutting the words short.
  var onSilence: (() -> Void)?
  private let parent: Proxy
  private var speech: (proxy: Proxy?, subject: ObjectIdentifier?, timer: Timeout)?

  init(in parent: Proxy) { self.parent = parent }

  /// Speaks until the words are over, or until the window's focus leaves `subject`.
  func say(_ text: String, takingFocus: Bool, whileOn subject: UIView?) {
    guard let announce = Self.announce else {
      let duration = 0.5 + Self.secondsPerCharacter * TimeInterval(text.count)
      return hold(makeLabel(text, takingFocus: takingFocus), for: duration, whileOn: subject)
    }
    // GTK is silent for a widget that no screen reader has met, which a window never is.
    if let toplevel = parent.widget.toplevel { announce(toplevel.object.raw, text, Self.mediumPriority) }
    hold(nil, for: 0, whileOn: subject)
  }

  func isSpeaking(whileOn subject: UIView?) -> Bool {
    speech.map { $0.timer.isPending && $0.subject == subject.map(ObjectIdentifier.init) } ?? false
  }

  func stop() {
    guard let speech = speech.take() else { return }
    speech.timer.cancel()
    speech.proxy?.remove()
  }

  /// It is a new widget each time, since the same words from the same one would be taken for a repeat.
  private func makeLabel(_ text: String, takingFocus: Bool) -> Proxy {
    let proxy = Proxy(GTK_ACCESSIBLE_ROLE_LABEL)
    proxy.set(GTK_ACCESSIBLE_PROPERTY_LABEL, to: text)
    proxy.place(in: parent, after: nil, at: CGRect(x: 0, y: 0, width: 1, height: 1))
    gtk_widget_set_focusable(proxy.widget.pointer, 1)
    if takingFocus { gtk_widget_grab_focus(proxy.widget.pointer) }
    return proxy
  }

  private func hold(_ label: Proxy?, for duration: TimeInterval, whileOn subject: UIView?) {
    stop()
    let timer = MainLoopClock.shared.schedule(after: duration) { [weak self] in self?.onSilence?() }
    speech = (label, subject.map(ObjectIdentifier.init), timer)
  }
}
