import Foundation

/// A system call that failed, and what it was for.
package struct FileError: LocalizedError, CustomStringConvertible {
  package let code: Int32
  private let action: String

  /// Creates an error that reads "could not `action`: reason".
  package init(_ action: String, code: Int32 = errno) {
    self.action = action
    self.code = code
  }

  /// Returns the error with a path, and those inside it, called by the name that the user knows.
  func calling(_ path: FilePath, _ known: FilePath) -> FileError {
    FileError(action.replacing(path.description, with: known.description), code: code)
  }

  package var description: String { "could not \(action): \(String(cString: strerror(code)))" }
  package var errorDescription: String? { description }
}

/// Makes a system call, repeating it if a signal interrupts it, and throws if it fails.
@discardableResult
package func attempt<Result: SignedInteger>(_ action: @autoclosure () -> String, _ call: () -> Result) throws
  -> Result
{
  while true {
    let result = call()
    let code = errno
    if result >= 0 { return result }
    if code != EINTR { throw FileError(action(), code: code) }
  }
}
