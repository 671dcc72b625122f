internal import DragKitCGTK
import DragKitWire

/// The `GdkClipboard`. Items cross it as they cross in a drag, over the direct line too.
final class DesktopClipboard: Clipboard {
  /// How long the app's exit waits for a clipboard manager to take a copy.
  private static let storingPatience = Duration.seconds(2)

  var onChange: (() -> Void)?
  private let display: Object
  private let clipboard: Object?
  private var changes: SignalHandler?
  private var own: (offer: OutgoingDrag, content: ContentProvider, provider: Object)?
  private weak var source: ClipboardSource?

  init(display: Object) {
    self.display = display
    clipboard = Object(retaining: gdk_display_get_clipboard(display.opaque))
    changes = clipboard?.observe("changed") { [weak self] _ in self?.ownerDidChange() }
  }

  func offer(_ providers: [NSItemProvider], isLocalOnly: Bool) {
    letGo()
    let offer = OutgoingDrag(providers, for: isLocalOnly ? .localCopy : .copy)
    // There is no drop to wait for: whoever pastes may load at once.
    offer.wasDropped()
    let content = ContentProvider(offer, on: display)
    own = (offer, content, content.makeGDKProvider())
    gdk_clipboard_set_content(clipboard?.opaque, own?.provider.cast())
  }

  func makeReading() -> @Sendable () async throws -> [NSItemProvider] {
    guard let clipboard else { return { [] } }
    let source = ClipboardSource(clipboard, on: display)
    self.source = source
    return { await IncomingDrag(try await source.open()).leasedProviders() }
  }

  /// Hands what was copied to the desktop's clipboard manager, if there is one, so that it outlives the app.
  func store() async {
    guard let types = own?.offer.mimeTypes, !types.contains(MIMEType.secrecyHint), types != [MIMEType.nothing]
    else { return }
    _ = try? await callGIO(patience: Self.storingPatience) {
      gdk_clipboard_store_async(clipboard?.opaque, 0, nil, $0, $1)
    } finish: { [clipboard] in
      gdk_clipboard_store_finish(clipboard?.opaque, $0, $1)
    }
  }

  private func ownerDidChange() {
    if let own, UnsafeMutableRawPointer(gdk_clipboard_get_content(clipboard?.opaque)) == own.provider.raw {
      return
    }
    // On X11 GDK reports another program's copy twice: at once with no types, and again when it has them.
    let isRepeat =
      X11.isRunning(display) && gdk_clipboard_is_local(clipboard?.opaque) == 0
      && !ClipboardSource.mimeTypes(in: gdk_clipboard_get_formats(clipboard?.opaque)).isEmpty
    guard !isRepeat else { return }
    letGo()
    onChange?()
  }

  private func letGo() {
    source?.invalidate()
    own?.content.cancelRequests()
    own.take()?.offer.close()
  }
}
