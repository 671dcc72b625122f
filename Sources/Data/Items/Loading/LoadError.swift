import DragKitSystem
import Foundation

/// A failure that an item provider reports under a code other than "item unavailable".
package struct LoadError: LocalizedError {
  let code: NSItemProvider.ErrorCode
  let reason: String

  package var errorDescription: String? { reason }

  package static var cancelled: NSError {
    NSError(
      domain: NSCocoaErrorDomain, code: NSUserCancelledError,
      userInfo: [NSLocalizedDescriptionKey: "The load was cancelled."])
  }

  /// Returns the error that a load of `subject` ends with. It names the item, the type and the cause.
  static func reporting(_ error: any Error, subject: String) -> NSError {
    let own = error as? LoadError
    var details: [String: Any] = [
      NSLocalizedDescriptionKey: "Could not load \(subject): \(error.explanation)"
    ]
    if own == nil { details[NSUnderlyingErrorKey] = error }
    return NSError(
      domain: NSItemProvider.errorDomain, code: (own?.code ?? .itemUnavailableError).rawValue,
      userInfo: details)
  }
}

extension LoadError {
  /// Creates the error of an item that has only these types, none of which will do.
  init(code: NSItemProvider.ErrorCode, offering identifiers: [String]) {
    let offered = identifiers.isEmpty ? "nothing" : "only " + identifiers.joined(separator: ", ")
    self.init(code: code, reason: "it offers \(offered)")
  }
}
