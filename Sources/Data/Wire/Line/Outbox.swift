import Foundation

/// Small results on their way to a destination, which wait a moment for others to share a message with.
@LineActor
final class Outbox {
  /// A message that fits a socket's buffer is written in one call.
  private static let byteLimit = 128 << 10
  private static let rowLimit = 1024
  private static let longestWait = Duration.milliseconds(2)

  private let connection: BusConnection
  private let isPacked: Bool
  private var rows: [(id: LoadID, data: Data)] = []
  private var byteCount = 0
  private var hasTimer = false

  init(over connection: BusConnection, isPacked: Bool) {
    self.connection = connection
    self.isPacked = isPacked
  }

  var isEmpty: Bool { rows.isEmpty }

  func add(_ data: Data, for id: LoadID) {
    rows.append((id, data))
    byteCount += data.count
    if byteCount >= Self.byteLimit || rows.count >= Self.rowLimit { flush() }
  }

  func flush() {
    guard !isEmpty else { return }
    let report = isPacked ? Report.packedData(PackedData(rows)) : .data(rows)
    // It has no descriptor, and so cannot fail to be made.
    if let message = try? report.message() { connection.send(message) }
    rows.removeAll(keepingCapacity: true)
    byteCount = 0
  }

  func flushSoon() {
    guard !isEmpty, !hasTimer else { return }
    hasTimer = true
    LineActor.run(after: Self.longestWait) { [self] in
      hasTimer = false
      flush()
    }
  }
}
