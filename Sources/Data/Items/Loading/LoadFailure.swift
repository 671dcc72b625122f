import DragKitSystem
import Foundation

/// Why a load failed, for an app that does something different about each cause.
///
///     do {
///       photo = try await provider.loadObject(ofClass: UIImage.self)
///     } catch {
///       if LoadFailure(error) != .cancelled { show(error.localizedDescription) }
///     }
///
/// The error itself has Apple's domain and code, which tell only cancellation from the rest.
public enum LoadFailure: Hashable, Sendable {
  /// The load's task or progress was cancelled.
  case cancelled
  /// The program that has the item quit or took it back. Dragging it again may work.
  case sourceGone
  /// That program sent nothing for ``TransferLimits/silence``.
  case timedOut
  /// The item is larger than one of the ``TransferLimits``, which the error names.
  case overLimit
  /// The item has no such type, its provider failed, or its contents are damaged or could not be copied.
  case unreadable

  /// Finds the cause of an error that a load ended with.
  public init(_ error: any Error) {
    switch error {
    case let error as TransferError:
      self = error.failure
    case is SilenceError:
      self = .timedOut
    case is CancellationError:
      self = .cancelled
    default:
      let error = error as NSError
      let isCancellation = error.domain == NSCocoaErrorDomain && error.code == NSUserCancelledError
      let underlying = error.userInfo[NSUnderlyingErrorKey] as? any Error
      self = isCancellation ? .cancelled : underlying.map(LoadFailure.init) ?? .unreadable
    }
  }
}

/// A failure whose cause is known, as a phrase that can follow a colon.
package struct TransferError: LocalizedError, CustomStringConvertible {
  let failure: LoadFailure
  package let description: String

  package init(_ failure: LoadFailure, _ description: String) {
    self.failure = failure
    self.description = description
  }

  package var errorDescription: String? { description }
}
