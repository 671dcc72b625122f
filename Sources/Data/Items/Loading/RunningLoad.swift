import Foundation

/// Work that a load waits for, and stops when it is cancelled itself.
package protocol CancellableWork: Sendable {
  func cancel()
}

extension Progress: CancellableWork {}
extension Task: CancellableWork {}

/// A load of any value. It has no `Progress`, which would cost more than most loads do, until somebody asks.
package protocol RunningLoad: AnyObject, CancellableWork {
  var fractionCompleted: Double { get }

  /// Sets the load going. Its transfer calls this, once.
  func start()
  /// Notes how far the load has got, unless it has been further.
  func advance(to fraction: Double)
  /// Makes the progress that follows and cancels the load. Call it at most once.
  func makeProgress() -> Progress
}

/// What a load is for, as its error names that.
enum LoadSubject: Sendable, CustomStringConvertible {
  case contents(UTType)
  case object(Any.Type)
  /// A `Transferable` value, and the type that it is read from.
  case value(Any.Type, from: UTType?)

  var description: String {
    switch self {
    case .contents(let type): type.identifier
    case .object(let kind), .value(let kind, nil): "\(kind)"
    case .value(let kind, let type?): "\(kind) (\(type))"
    }
  }

  /// The code of the error if the item cannot be read so.
  var codeForAbsence: NSItemProvider.ErrorCode {
    if case .contents = self { .itemUnavailableError } else { .unavailableCoercionError }
  }
}
