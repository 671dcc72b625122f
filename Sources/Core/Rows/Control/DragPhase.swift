import Foundation

/// How far along a drag a row is. The raw values are those of both kinds of cell's `DragState`.
package enum DragPhase: Int {
  case none, lifting, dragging

  /// How opaque a row is in this phase.
  package var alpha: CGFloat { self == .dragging ? 0.4 : 1 }
}

/// How far along a drag each of a list's rows is.
@MainActor
package struct DragPhases {
  package var lifts: [(rows: LiftedRows, phase: DragPhase)]

  package init(lifts: [(rows: LiftedRows, phase: DragPhase)] = []) { self.lifts = lifts }

  package subscript(path: IndexPath) -> DragPhase { lifts.first { $0.rows.contains(path) }?.phase ?? .none }
}
