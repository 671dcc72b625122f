import DragKitSessions
import DragKitViews
import DragKitWire
import Foundation

extension DragDriver {
  /// This driver's own clipboard. Inside its calls, this is what `UIPasteboard.general` returns.
  public var pasteboard: UIPasteboard { platform.pasteboard }

  /// The MIME types that other programs could paste from what the app has copied.
  public var copiedMIMETypes: [String] {
    platform.clipboard.offer?.mimeTypes.filter { $0 != MIMEType.nothing } ?? []
  }

  /// Presses Ctrl+C.
  public func copy() { press("c", modifiers: .control) }

  /// Presses Ctrl+V, and waits until the items have been handed over. A responder's own loads may go on.
  public func paste() async throws {
    press("v", modifiers: .control)
    try await settle()
  }

  /// Has another program copy its items to the clipboard.
  public func copy(from program: OtherProgram) { platform.clipboard.give(to: program) }

  /// Pastes in a program that does not use DragKit and reads one MIME type, and returns what it gets.
  public func pasteInOtherProgram(reading mimeType: String) async throws -> Data {
    guard let offer = platform.clipboard.offer else {
      throw Failure(description: "The app has copied nothing.")
    }
    return try await offer.data(for: mimeType)
  }
}
