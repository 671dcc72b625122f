internal import DragKitCGTK
import DragKitCrossing
import DragKitItems
import DragKitSessions
import DragKitSystem
import DragKitWire

/// The `GdkClipboard`. Items cross it as they cross in a drag, over the direct line too.
final class DesktopClipboard: Clipboard {
  /// What this app has copied.
  private struct Copy {
    let responder: OfferResponder
    let provider: Object<GdkContentProvider>
    var service: SelectionServer.Service?
  }

  /// How long the app's exit waits for a clipboard manager that asks for nothing.
  private static let managerTimeout = Duration.seconds(2)

  var onChange: (() -> Void)?
  private let display: Display
  private let clipboard: Object<GdkClipboard>?
  private var changes: SignalHandler?
  private var own: Copy?
  /// Earlier copies that are still being pasted.
  private var replaced: [OfferResponder] = []
  private weak var source: ClipboardSource?

  init(display: Display) {
    self.display = display
    clipboard = Object(retaining: gdk_display_get_clipboard(display.gdkDisplay))
    changes = clipboard?.observe("changed") { [weak self] _ in self?.ownerDidChange() }
  }

  func offer(_ providers: [NSItemProvider], isLocalOnly: Bool) {
    letGo()
    let responder = OfferResponder(OutgoingOffer(providers, for: isLocalOnly ? .localCopy : .copy))
    // There is no drop to wait for: whoever pastes may load at once.
    responder.offer.wasDropped()
    own = Copy(responder: responder, provider: ContentProvider.make(for: responder, on: display))
    gdk_clipboard_set_content(clipboard?.gdkClipboard, own?.provider.pointer)
    own?.service = display.x11?.selectionServer.serve("CLIPBOARD", with: responder)
  }

  func makeReading() -> @Sendable () async throws -> [NSItemProvider] {
    guard let clipboard else { return { [] } }
    let source = ClipboardSource(clipboard, on: display)
    self.source = source
    return { await IncomingOffer(try await source.open()).leasedProviders() }
  }

  /// Gives what was copied to the desktop's clipboard manager, if there is one, and finishes every paste.
  ///
  /// It waits for as long as data is moving, since a paste that is cut short can look whole.
  func handOver() async {
    let offer = own?.responder.offer
    await store()
    await offer?.finishLoads()
  }

  private func store() async {
    var isStoring = isWorthStoring
    if isStoring {
      GIOCall { [clipboard] in
        gdk_clipboard_store_async(clipboard?.gdkClipboard, 0, nil, $0, $1)
      } finish: { [clipboard] in
        gdk_clipboard_store_finish(clipboard?.gdkClipboard, $0, $1)
      }.begin { _ in isStoring = false }
    }
    var lastProgress = ContinuousClock.now
    while isStoring || !busyResponders.isEmpty {
      if busyResponders.contains(where: \.isSending) { lastProgress = .now }
      let timeout = busyResponders.isEmpty ? Self.managerTimeout : TransferLimits.current.silence
      guard .now - lastProgress < timeout else { return }
      try? await Task.sleep(for: .milliseconds(5))
    }
  }

  private var busyResponders: [OfferResponder] {
    (replaced + [own?.responder].compactMap(\.self)).filter { !$0.isIdle }
  }

  private var isWorthStoring: Bool {
    guard let types = own?.responder.offer.mimeTypes else { return false }
    return !types.contains(MIMEType.secrecyHint) && types != [MIMEType.nothing]
  }

  private func ownerDidChange() {
    if let own, gdk_clipboard_get_content(clipboard?.gdkClipboard) == own.provider.pointer {
      return
    }
    // On X11 GDK reports another program's copy twice: at once with no types, and again when it has them.
    let isRepeat =
      display.x11 != nil && gdk_clipboard_is_local(clipboard?.gdkClipboard) == 0
      && !listMIMETypes(in: gdk_clipboard_get_formats(clipboard?.gdkClipboard)).isEmpty
    guard !isRepeat else { return }
    letGo()
    onChange?()
  }

  /// Ends the offer once its pastes are over. A clipboard manager takes the clipboard while it is still reading.
  private func letGo() {
    source?.invalidate()
    guard let responder = own.take()?.responder else { return }
    replaced.append(responder)
    responder.onActivity = { [weak self] in self?.closeIdleOffers() }
    closeIdleOffers()
  }

  private func closeIdleOffers() {
    for responder in replaced where responder.isIdle { responder.offer.close() }
    replaced.removeAll(where: \.isIdle)
  }
}

enum GdkClipboard: OpaqueClass { static let type = gdk_clipboard_get_type() }
extension Object<GdkClipboard> { var gdkClipboard: OpaquePointer { OpaquePointer(raw) } }
