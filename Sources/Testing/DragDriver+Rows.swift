import DragKitRows
import DragKitSystem
import DragKitViews
import Foundation

extension DragDriver {
  /// One row of a table, a collection, a stack or an adopted list.
  public struct Row {
    fileprivate enum Name {
      case path(IndexPath)
      case id(AnyHashable)
    }

    fileprivate let name: Name

    /// The row at a section and a row, or at its number in the list alone, as `[3]`.
    public static func at(_ path: IndexPath) -> Row { Row(name: .path(path)) }

    /// The row of a `reorderable` list that has an identifier.
    public static func id(_ id: some Hashable) -> Row { Row(name: .id(id)) }
  }

  /// Scrolls to a row and lifts it, by its handle if it has one. It throws if no drag starts.
  ///
  ///     let drag = try driver.lift(.id(card.id), in: todo)
  ///     try drag.move(after: .at([0]), in: done)
  public func lift(_ row: Row, in list: UIView) throws -> Drag {
    let (rows, path) = try find(row, in: list)
    guard let point = run({ rows.grip(ofRowAt: path) }) else {
      throw Failure(description: "The row is hidden.")
    }
    return try lift(at: point, in: list)
  }

  fileprivate func find(_ row: Row, in list: UIView) throws -> (RowInteraction, IndexPath) {
    layOut(list)
    guard let rows = list.interaction(RowInteraction.self) else {
      throw Failure(description: "The \(type(of: list)) has no rows that drag.")
    }
    switch row.name {
    case .path(let given):
      guard let path = rows.row(at: given) else {
        throw Failure(description: "The list has no row at \(given).")
      }
      return (rows, path)
    case .id(let id):
      do {
        return (rows, try rows.row(withID: id))
      } catch {
        throw Failure(description: "The row cannot be found, since \(error.explanation).")
      }
    }
  }
}

extension DragDriver.Drag {
  /// Scrolls to a row, and aims just ahead of it.
  public func move(before row: DragDriver.Row, in list: UIView) throws { try aim(.before, row, in: list) }

  /// Scrolls to a row, and aims just behind it, and in a tree behind its children.
  public func move(after row: DragDriver.Row, in list: UIView) throws { try aim(.after, row, in: list) }

  /// Scrolls to a row, and aims into it. It throws if the list would put the drop between rows instead.
  public func move(onto row: DragDriver.Row, in list: UIView) throws {
    try aim(.onto, row, in: list)
    guard aimedList?.dropping.plan?.insertionPath == nil else {
      throw DragDriver.Failure(description: "The row takes no drop onto itself.")
    }
  }

  private func aim(_ side: RowInteraction.Side, _ row: DragDriver.Row, in list: UIView) throws {
    let (rows, path) = try driver.find(row, in: list)
    guard let point = driver.run({ rows.aim(side, rowAt: path) }) else { return }
    move(to: point, in: list, aiming: rows)
  }
}
