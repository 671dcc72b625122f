import DragKitSystem
import Foundation
import Synchronization

/// The keys to the file portal that one offer has given out. A program may ask for one as a drag only passes.
final class PortalKeys: Sendable {
  /// A target may use its key a moment after it has finished the drop.
  private static let grace: TimeInterval = 5

  private let keys = Mutex<[String]>([])

  /// Returns a new key to files, as the data of the portal's types. It blocks.
  func makeKey(for files: [FilePath]) throws -> Data {
    let key = try FilePortal.key(for: files)
    keys.withLock { $0.append(key) }
    return Data(key.utf8) + [0]
  }

  /// Has the portal forget the keys, which it would otherwise keep until this program quits.
  func release() {
    guard keys.withLock({ !$0.isEmpty }) else { return }
    DispatchQueue.global().asyncAfter(deadline: .now() + Self.grace) { [self] in
      ThreadPool.run {
        for key in self.keys.withLock({ exchange(&$0, with: []) }) { FilePortal.stopTransfer(key) }
      }
    }
  }
}
