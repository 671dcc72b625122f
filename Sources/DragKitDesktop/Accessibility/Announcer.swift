internal import DragKitCGTK

/// Has a screen reader speak. GTK 4.8 has no call for that, so the words are the name of a widget that takes the focus.
@MainActor
final class Announcer {
  /// A slow voice's pace. The focus stays that long, because moving it would cut the voice short.
  private static let secondsPerCharacter: TimeInterval = 0.07

  /// Is called when the words have had time to be spoken.
  var onSilence: (() -> Void)?
  private let parent: Proxy
  private var speech: (proxy: Proxy, subject: ObjectIdentifier?, timer: Timeout)?

  init(in parent: Proxy) { self.parent = parent }

  /// Speaks until the words are over, or until the window's focus leaves `subject`.
  func say(_ text: String, takingFocus: Bool, whileOn subject: UIView?) {
    // A new widget each time, since the same words from the same one would be taken for a repeat.
    let proxy = Proxy(GTK_ACCESSIBLE_ROLE_LABEL)
    proxy.set(GTK_ACCESSIBLE_PROPERTY_LABEL, to: text)
    proxy.place(in: parent, after: nil, at: CGRect(x: 0, y: 0, width: 1, height: 1))
    gtk_widget_set_focusable(proxy.widget.pointer, 1)
    if takingFocus { gtk_widget_grab_focus(proxy.widget.pointer) }
    stop()
    let duration = 0.5 + Self.secondsPerCharacter * TimeInterval(text.count)
    let timer = MainLoopClock.shared.schedule(after: duration) { [weak self] in self?.onSilence?() }
    speech = (proxy, subject.map(ObjectIdentifier.init), timer)
  }

  func isSpeaking(whileOn subject: UIView?) -> Bool {
    speech.map { $0.timer.isPending && $0.subject == subject.map(ObjectIdentifier.init) } ?? false
  }

  func stop() {
    guard let speech = speech.take() else { return }
    speech.timer.cancel()
    speech.proxy.remove()
  }
}
