internal import DragKitCGTK
import DragKitItems
import DragKitSessions
import DragKitSystem
import DragKitWire
import Foundation
import Synchronization

/// Reads what one owner has put on the clipboard, without the main loop's help.
final class ClipboardSource: Sendable {
  private struct Offer: OfferSource {
    let mimeTypes: [String]
    let source: ClipboardSource

    func read(_ mimeType: String, silence: Duration, receive: @escaping @Sendable (Data) throws -> Void)
      async throws
    {
      try await source.read(mimeType, silence: silence, receive: receive)
    }
  }

  private let clipboard: Object<GdkClipboard>
  private let display: Display
  /// Is `nil` on Wayland, and for a GTK widget of this process, which could not answer a waiting main thread.
  private let selection: X11Selection?
  private let listedTypes: [String]
  private let isCurrent = Atomic(true)

  @MainActor init(_ clipboard: Object<GdkClipboard>, on display: Display) {
    self.clipboard = clipboard
    self.display = display
    selection =
      gdk_clipboard_is_local(clipboard.gdkClipboard) == 0 ? display.x11?.selection(named: "CLIPBOARD") : nil
    listedTypes = listMIMETypes(in: gdk_clipboard_get_formats(clipboard.gdkClipboard))
  }

  /// Finds out which types the owner offers.
  func open() async throws -> any OfferSource {
    Offer(
      mimeTypes: try await selection?.targets(silence: TransferLimits.current.silence) ?? listedTypes,
      source: self)
  }

  /// Makes later reads fail. They would get the next owner's bytes.
  func invalidate() { isCurrent.store(false, ordering: .relaxed) }

  private func read(_ mimeType: String, silence: Duration, receive: @escaping @Sendable (Data) throws -> Void)
    async throws
  {
    try requireCurrent()
    if let selection { return try await selection.request(mimeType).read(silence: silence, receive: receive) }
    switch try await MainThreadWork.run({ try self.request(mimeType, silence: silence) }) {
    case .pipe(let pipe): try await pipe.readAnswer(silence: silence, receive: receive)
    case .data(let data): try await ThreadPool.result { try receive(data) }
    }
  }

  private func requireCurrent() throws {
    guard isCurrent.load(ordering: .relaxed) else {
      throw TransferError(.sourceGone, "the clipboard has changed since")
    }
  }

  private enum Answer {
    case pipe(FileDescriptor)
    case data(Data)
  }

  @MainActor private func request(_ mimeType: String, silence: Duration) throws -> Answer {
    try requireCurrent()
    let context = PrivateContext(timeout: silence)
    let opening = GIOCall { [clipboard] in
      var names = [g_intern_string(mimeType), nil]
      gdk_clipboard_read_async(clipboard.gdkClipboard, &names, 0, nil, $0, $1)
    } finish: { [clipboard] in
      Object(owning: gdk_clipboard_read_finish(clipboard.gdkClipboard, $0, nil, $1))
    }
    let stream = try context.run(opening)
    gdk_display_flush(display.gdkDisplay)
    if let pipe = try stream?.duplicateDescriptor() { return .pipe(pipe) }

    // A widget of this process writes from the context in which it was asked.
    return .data(try context.run(.reading(stream)))
  }
}
