import DragKitItems
import DragKitSessions

/// The values that a list's rows carry, by which a row can also be known again.
@MainActor
struct RowPayload {
  /// What came of looking for rows by their values.
  enum Search {
    case found([Int])
    /// No row has one of the values.
    case missing
    /// The values cannot be compared, or several rows have one of them.
    case undecided
  }

  let draggedValue: (_ row: Int) -> DraggedValue?
  private let value: (_ row: Int) -> Any?

  init<Value: Transferable>(_ payload: @escaping (Int) -> Value?) {
    let plan = Value.transferPlan
    draggedValue = { row in payload(row).map { DraggedValue($0, in: plan.makeProvider) } }
    value = { row in payload(row).map { $0 as Any } }
  }

  /// Returns whether a row is known to carry something other than it did.
  ///
  /// An app may make a new identifier or object for every drag. Its values then differ each time, and prove nothing.
  func hasChanged(row: Int, from old: Any) -> Bool {
    guard old is any Equatable || old is any Encodable else { return false }
    guard let present = value(row) else { return true }
    return !Self.areEqual(old, present) && value(row).map { Self.areEqual(present, $0) } == true
  }

  /// Returns whether a row is known to carry a value.
  func carries(row: Int, _ wanted: Any) -> Bool {
    Fingerprint(of: wanted).map { $0 == fingerprint(ofRow: row) } ?? false
  }

  private static func areEqual(_ one: Any, _ other: Any) -> Bool {
    (one as? any Equatable)?.equals(other) ?? (Fingerprint(of: one) == Fingerprint(of: other))
  }

  /// Looks through the rows for the one that carries each value.
  func search(for values: [Any], amongRows count: Int) -> Search {
    let wanted = values.compactMap(Fingerprint.init)
    guard wanted.count == values.count else { return .undecided }
    let rows = Dictionary(grouping: 0..<count, by: fingerprint)
    let matches = wanted.compactMap { rows[$0] }
    guard matches.count == wanted.count else { return isSteady(amongRows: count) ? .missing : .undecided }
    let found = matches.flatMap(\.self)
    return found.count == wanted.count ? .found(found) : .undecided
  }

  /// Returns whether a row gives the same value twice.
  private func isSteady(amongRows count: Int) -> Bool {
    guard let row = (0..<count).first(where: { value($0) != nil }) else { return true }
    return fingerprint(ofRow: row) == fingerprint(ofRow: row)
  }

  private func fingerprint(ofRow row: Int) -> Fingerprint? { value(row).flatMap(Fingerprint.init) }
}

extension Equatable {
  fileprivate func equals(_ other: Any) -> Bool { self == other as? Self }
}
