import DragKitSystem
import Foundation

/// Another program's drag, as the desktop presents it: a list of types, each of which can be read.
package protocol OfferSource: Sendable {
  /// The types, as the program spells and orders them.
  var mimeTypes: [String] { get }

  /// Tells a source that offers ``MIMEType/directSave`` which folder to save in. Only X11 has a way to.
  var setSaveFolder: (@Sendable (FilePath) async throws -> Void)? { get }

  /// Reads one type, a piece at a time. It throws if `receive` does, if the task is cancelled, or if
  /// the program sends nothing for `silence`.
  func read(_ mimeType: String, silence: Duration, receive: @escaping @Sendable (Data) throws -> Void)
    async throws
}

extension OfferSource {
  package var setSaveFolder: (@Sendable (FilePath) async throws -> Void)? { nil }
}
