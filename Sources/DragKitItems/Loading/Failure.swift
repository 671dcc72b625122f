/// Why something could not be done, as a phrase that can follow a colon.
package struct Failure: LocalizedError, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }

  package var errorDescription: String? { description }
}

extension Error {
  /// What went wrong, in words. For a plain Swift error `localizedDescription` says nothing of use.
  package var cause: String {
    self is any LocalizedError || type(of: self as Any) is NSError.Type ? localizedDescription : "\(self)"
  }
}
