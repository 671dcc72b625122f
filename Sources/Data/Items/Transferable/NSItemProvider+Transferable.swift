import Foundation

extension NSItemProvider {
  /// Promises each type that a value exports, leaving alone those already registered.
  public func register<T: Transferable>(_ transferable: @autoclosure @escaping @Sendable () -> T) {
    T.transferPlan.register(transferable(), in: self)
  }

  /// Returns whether the item has a type that a value can be imported from.
  public func canLoadTransferable<T: Transferable>(type transferableType: T.Type) -> Bool {
    T.transferPlan.canLoad(from: self)
  }

  /// Loads a value with the first of its type's importers for which the item has a type.
  ///
  /// What an exporter or importer throws is under `NSUnderlyingErrorKey` in the error.
  public func loadTransferable<T: Transferable>(
    type transferableType: T.Type, completionHandler: @escaping @Sendable (Result<T, any Error>) -> Void
  ) -> Progress {
    T.transferPlan.load(from: self, completion: completionHandler)
  }

  /// Loads a value with the first of its type's importers for which the item has a type.
  public func loadTransferable<T: Transferable>(type transferableType: T.Type) async throws -> T {
    try await Self.result { loadTransferable(type: T.self, completionHandler: $0) }
  }
}
