/// Why something could not be done, as a phrase that can follow a colon.
package struct Failure: LocalizedError, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }

  package var errorDescription: String? { description }
}

extension Error {
  /// What went wrong, in words. For a plain Swift error `localizedDescription` says nothing of use.
  package var explanation: String {
    self is any LocalizedError || type(of: self as Any) is NSError.Type ? localizedDescription : "\(self)"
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
