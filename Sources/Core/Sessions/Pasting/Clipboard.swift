import DragKitItems

/// The desktop's clipboard, which is behind the general pasteboard.
@MainActor
package protocol Clipboard: AnyObject {
  /// Is called when another program has taken the clipboard, or has left it empty.
  var onChange: (() -> Void)? { get set }

  /// Takes the clipboard, and offers items that hold only what other programs may see.
  func offer(_ providers: [NSItemProvider], isLocalOnly: Bool)

  /// Returns the work of finding out what the present owner offers.
  ///
  /// The main thread may be waiting for it and for its items' loads, so they reach that thread only through
  /// ``MainThreadWork``.
  func makeReading() -> @Sendable () async throws -> [NSItemProvider]
}
