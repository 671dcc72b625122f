import DragKit
import DragKitSystem

/// Why the command stops, and the status that it exits with.
struct CommandError: LocalizedError {
  enum Status: Int32 {
    case success, failedTransfer, badUsage, badFile, noDisplay
  }

  let status: Status
  let errorDescription: String?

  init(_ status: Status, _ message: String) {
    self.status = status
    errorDescription = message
  }

  static func usage(_ problem: String) -> CommandError {
    CommandError(.badUsage, "\(problem); try 'dragkit --help'")
  }

  /// Does something to a file that the command line names, any failure of which is a bad file.
  static func checkingFile<Value>(_ body: () throws -> Value) throws -> Value {
    do { return try body() } catch { throw CommandError(.badFile, error.explanation) }
  }
}
