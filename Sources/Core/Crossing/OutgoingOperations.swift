import DragKitItems
import DragKitSessions
import DragKitSystem
import DragKitViews
import DragKitWire
import Foundation

/// What other programs may do with one drag's items, and what they turn out to have done.
///
/// A file manager moves files by itself, so nothing is ever deleted here. Its word is not taken for a move either,
/// since browsers report moves that they did not make.
@MainActor
struct OutgoingOperations {
  /// How long a file manager has to take the files away. It may finish the drop before it has begun.
  private static let moveTimeout: TimeInterval = 2
  private static let pollInterval: TimeInterval = 0.05

  /// Is empty if other programs may do nothing.
  let allowed: DropOperation.Set
  /// The files, if they may be moved or linked to.
  private let files: [FilePath]

  init(for session: SourceSession) {
    let configured = session.operationsOutsideApp
    let providers = configured == .copy ? [] : session.offeredProviders
    files = providers.compactMap(\.existingFile).filter { $0.exists && !PromisedFiles.contains($0) }
    let areAllFiles = !files.isEmpty && files.count == session.items.count
    allowed = areAllFiles ? configured : configured.intersection(.copy)
  }

  /// Finds out what came of a drop that another program has taken, saying that it would do `claimed`.
  func verify(
    _ claimed: DropOperation, on clock: any PlatformClock, then use: @escaping (DropOperation) -> Void
  ) {
    guard claimed == .move, allowed.contains(.move) else {
      return use(claimed == .alias && allowed.contains(.alias) ? .alias : .copy)
    }
    awaitDeparture(until: clock.now + Self.moveTimeout, on: clock, then: use)
  }

  private func awaitDeparture(
    until deadline: TimeInterval, on clock: any PlatformClock, then use: @escaping (DropOperation) -> Void
  ) {
    guard files.contains(where: \.exists) else { return use(.move) }
    guard clock.now < deadline else { return use(.copy) }
    clock.schedule(after: Self.pollInterval) { awaitDeparture(until: deadline, on: clock, then: use) }
  }
}
