import DragKitItems
import Foundation

extension UIPasteboard {
  /// Replaces the items with one for each value, which is exported only when somebody pastes.
  ///
  ///     UIPasteboard.general.setTransferables([note])
  ///
  /// See ``OptionsKey`` for the options.
  public func setTransferables<T: Transferable>(
    _ values: [T], localOnly: Bool = false, expirationDate: Date? = nil
  ) {
    setItemProviders(
      values.map(T.transferPlan.makeProvider), localOnly: localOnly, expirationDate: expirationDate)
  }

  /// Loads a value from each item that one can be imported from. It throws if any of them fails.
  public func loadTransferables<T: Transferable>(type transferableType: T.Type) async throws -> [T] {
    try await LoadBatch.values(of: loadItemProviders(), loading: T.transferPlan.startLoading)
  }
}
