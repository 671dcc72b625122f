internal import DragKitCGTK
import DragKitDesktop
import DragKitGeometry
import DragKitSystem
import DragKitViews
import Foundation

/// Joins GTK's input method to whatever takes text in a window: dead keys, Compose, IBus and the like.
@MainActor
final class InputMethod: KeyFiltering {
  /// How many code units on either side of the caret an input method is shown.
  private static let contextRadius = 256

  private let context = Object(owning: gtk_im_multicontext_new())
  private let window: UIWindow
  private let widget: Widget
  private let clock: any PlatformClock
  private weak var client: (any TextInputClient)?
  private var isFocused = false
  private var handlers: [SignalHandler?] = []
  private var refresh: Timeout?

  init(for window: UIWindow, in widget: Widget, clock: any PlatformClock) {
    self.window = window
    self.widget = widget
    self.clock = clock
    gtk_im_context_set_client_widget(pointer, widget.pointer)
    handlers = [
      context?.observe("commit") { [weak self] in self?.client?.commit($0.string(0)) },
      context?.observe("preedit-changed") { [weak self] _ in self?.showComposition() },
      context?.observe("retrieve-surrounding") { [weak self] in $0.setResult(self?.giveContext() == true) },
      context?.observe("delete-surrounding") { [weak self] in
        $0.setResult(self?.delete($0.int(1), scalarsFrom: $0.int(0)) == true)
      },
    ]
  }

  private var pointer: UnsafeMutablePointer<GtkIMContext>? { context?.pointer }

  func filter(_ event: OpaquePointer?) -> Bool {
    followFocus()
    guard let event, client != nil else { return false }
    return gtk_im_context_filter_keypress(pointer, event) != 0
  }

  func reset() { gtk_im_context_reset(pointer) }

  func setNeedsUpdate() {
    refresh = refresh ?? clock.schedule(after: 0) { [weak self] in self?.update() }
  }

  func close() {
    refresh.take()?.cancel()
    handlers = []
    if isFocused { gtk_im_context_focus_out(pointer) }
    gtk_im_context_set_client_widget(pointer, nil)
  }

  private func update() {
    refresh = nil
    followFocus()
    guard let frame = client?.caretFrame.bounded.integral else { return }
    var area = GdkRectangle(
      x: Int32(saturating: frame.minX), y: Int32(saturating: frame.minY), width: 0,
      height: Int32(widgetLength: frame.height))
    gtk_im_context_set_cursor_location(pointer, &area)
    if client?.isComposing == false { giveContext() }
  }

  private func followFocus() {
    let wanted = window.textInput.flatMap { $0.acceptsTyping && widget.containsFocus ? $0 : nil }
    let shouldBeFocused = wanted != nil && window.host?.hasKeyboard == true
    guard wanted !== client || shouldBeFocused != isFocused else { return }
    if isFocused { gtk_im_context_focus_out(pointer) }
    reset()
    client?.compose("", caret: 0)
    client = wanted
    isFocused = shouldBeFocused
    dragkit_im_context_set_purpose(
      pointer, wanted?.isSecure == true ? GTK_INPUT_PURPOSE_PASSWORD : GTK_INPUT_PURPOSE_FREE_FORM)
    if isFocused { gtk_im_context_focus_in(pointer) }
  }

  private func showComposition() {
    var characters: UnsafeMutablePointer<CChar>?
    var caret: Int32 = 0
    gtk_im_context_get_preedit_string(pointer, &characters, nil, &caret)
    defer { g_free(characters) }
    let text = characters.map { String(cString: $0) } ?? ""
    client?.compose(text, caret: text.utf16Offset(ofScalar: Int(caret)))
  }

  @discardableResult
  private func giveContext() -> Bool {
    guard let excerpt = client?.excerpt(radius: Self.contextRadius) else { return false }
    let text = excerpt.text.withoutNULs
    gtk_im_context_set_surrounding_with_selection(
      pointer, text, -1, text.utf8Offset(atUTF16: excerpt.caret), text.utf8Offset(atUTF16: excerpt.anchor))
    return true
  }

  /// Deletes some scalars, the first of which is counted from the caret.
  private func delete(_ count: Int, scalarsFrom distance: Int) -> Bool {
    guard let client, !client.isSecure else { return false }
    let excerpt = client.excerpt(radius: Self.contextRadius)
    let first = excerpt.text.scalarOffset(atUTF16: excerpt.caret) + distance
    let start = excerpt.text.utf16Offset(ofScalar: first)
    let end = excerpt.text.utf16Offset(ofScalar: first + max(count, 0))
    client.deleteAroundCaret(start - excerpt.caret..<end - excerpt.caret)
    return true
  }
}
