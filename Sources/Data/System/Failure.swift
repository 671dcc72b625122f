import Foundation

/// Why something could not be done, as a phrase that can follow a colon.
package struct Failure: LocalizedError, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }

  package var errorDescription: String? { description }
}

extension Error {
  /// What went wrong, in words. For a plain Swift error `localizedDescription` says nothing of use.
  package var explanation: String {
    if let decoding = self as? DecodingError { return decoding.reason }
    return self is any LocalizedError || type(of: self as Any) is NSError.Type
      ? localizedDescription : "\(self)"
  }
}

extension DecodingError {
  /// What is wrong and where, of which Foundation says only that the data is not in the correct format.
  fileprivate var reason: String {
    switch self {
    case .keyNotFound(let key, let context):
      "it has no value for \((context.codingPath + [key]).map(\.stringValue).joined(separator: "."))"
    case .typeMismatch(_, let context), .valueNotFound(_, let context), .dataCorrupted(let context):
      context.codingPath.isEmpty
        ? context.debugDescription
        : "\(context.codingPath.map(\.stringValue).joined(separator: ".")): \(context.debugDescription)"
    @unknown default:
      localizedDescription
    }
  }
}

/// Another program has kept a transfer waiting for too long.
package struct SilenceError: LocalizedError, CustomStringConvertible {
  package let description: String

  /// Creates the error of a wait for the other end of a transfer.
  package init(after silence: Duration) {
    let seconds = String(format: "%g", silence / .seconds(1))
    description = "the other program sent nothing for \(seconds) s (TransferLimits.current.silence)"
  }

  package init(_ description: String) { self.description = description }

  package var errorDescription: String? { description }
}
