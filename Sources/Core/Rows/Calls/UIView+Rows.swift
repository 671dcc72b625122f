import DragKitItems
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

// Each of these works on a table, a collection, a stack view, or an adopted `GtkListBox`, `GtkListView`,
// `GtkColumnView`, `GtkGridView`, `GtkFlowBox` or `GtkBox`. Calling one again replaces the earlier call.
extension UIView {
  /// Lets the user reorder a list's rows, by pointer or by keyboard.
  ///
  ///     list.onMove { rows, destination in tasks.move(fromOffsets: rows, toOffset: destination) }
  ///
  /// - Parameter action: Is given the rows and the one that they go before, both counted before the move, and
  ///   changes your model. It is not called if nothing would move. With `nil`, rows do not reorder.
  /// - Returns: The view.
  @discardableResult
  public func onMove(perform action: ((_ rows: IndexSet, _ destination: Int) -> Void)?) -> Self {
    changeClosures { $0.move = action.map(RowClosures.Move.flat) }
  }

  /// Lets the user move the rows of a `GtkTreeListModel` or an outline to other places and other parents.
  ///
  /// A path is a row's place among its siblings, after that of each ancestor. All are counted before the move.
  ///
  /// - Parameter action: Is given the rows, their new parent, which is empty for the top level, and the child that
  ///   they go before. No row is given with one of its ancestors, and the parent is never among them or below them.
  /// - Returns: The view.
  @discardableResult
  public func onMove(
    perform action: @escaping (_ rows: [IndexPath], _ parent: IndexPath, _ index: Int) -> Void
  ) -> Self {
    changeClosures { $0.move = .tree(action) }
  }

  /// Lets values of a type be dropped or pasted between a list's rows, from elsewhere or as copies of its own.
  ///
  ///     list.onInsert(of: URL.self) { index, urls in files.insert(contentsOf: urls, at: index) }
  ///
  /// It also works on an adopted `GtkTextView`, whose index is the character offset of the place in its buffer.
  ///
  /// - Parameters:
  ///   - type: The type of the values. A list can take several.
  ///   - action: Is given the values that loaded, and the row that they go before as the list is by then.
  ///   - onError: Is told of each item that failed to load. By default that goes to standard error.
  /// - Returns: The view.
  @discardableResult
  public func onInsert<T: Transferable>(
    of type: T.Type, perform action: @escaping (_ index: Int, _ values: [T]) -> Void,
    onError: ((any Error) -> Void)? = nil
  ) -> Self {
    if (self as? any ForeignView)?.insertInText(action, onError: onError) == true { return self }
    return changeClosures {
      $0.insertions.replace(
        ValueReceiver(onError: onError) { arrival, values in
          action(arrival.position.index, values)
          return true
        })
    }
  }

  /// Lets values of a type be dropped among the rows of a `GtkTreeListModel` or an outline, or into one that can have children.
  ///
  /// - Parameters:
  ///   - type: The type of the values. A list can take several.
  ///   - action: Is given the path of the parent, which is empty for the top level, the child that the values go
  ///     before, and the values.
  ///   - onError: Is told of each item that failed to load. By default that goes to standard error.
  /// - Returns: The view.
  @discardableResult
  public func onInsert<T: Transferable>(
    of type: T.Type, perform action: @escaping (_ parent: IndexPath, _ index: Int, _ values: [T]) -> Void,
    onError: ((any Error) -> Void)? = nil
  ) -> Self {
    changeClosures {
      $0.insertions.replace(
        ValueReceiver(knowsTree: true, onError: onError) { arrival, values in
          action(arrival.position.parent, arrival.position.index, values)
          return true
        })
    }
  }

  /// Has each row of a list carry a value, to other views, other lists and other programs.
  ///
  ///     list.draggableRows { tasks[$0] } onRemove: { tasks.remove(atOffsets: $0) }
  ///
  /// - Parameters:
  ///   - payload: Returns a row's value as its drag starts, or `nil` for a row that stays in the list. It is asked
  ///     again before rows are removed, to make sure of them.
  ///   - onRemove: Is given the rows, as they are by then, whose values have arrived whole elsewhere in the app.
  ///     Without it, rows are only ever copied.
  /// - Returns: The view.
  @discardableResult
  public func draggableRows<T: Transferable>(
    _ payload: @escaping (_ row: Int) -> T?, onRemove: ((_ rows: IndexSet) -> Void)? = nil
  ) -> Self {
    changeClosures {
      $0.payload = RowPayload(payload)
      $0.remove = onRemove
    }
  }

  /// Lets values of a type be dropped onto a list's rows themselves, as files are onto a folder.
  ///
  /// - Parameters:
  ///   - type: The type of the values. A list can take several.
  ///   - isEnabled: Returns whether a row takes such drops.
  ///   - action: Is given the row, as the list is by then, and the values, and returns whether it took them.
  ///   - onError: Is told of each item that failed to load. By default that goes to standard error.
  /// - Returns: The view.
  @discardableResult
  public func rowDropDestination<T: Transferable>(
    for type: T.Type, where isEnabled: ((_ row: Int) -> Bool)? = nil,
    action: @escaping (_ row: Int, _ values: [T]) -> Bool, onError: ((any Error) -> Void)? = nil
  ) -> Self {
    changeClosures {
      $0.rowDrops.replace(
        ValueReceiver(isEnabled: isEnabled, onError: onError) { action($0.position.index, $1) })
    }
  }

  /// Keeps some of a list's rows in place. They cannot be dragged, and no row moves past them. Nothing is inserted
  /// ahead of those at the list's start, or behind those at its end.
  ///
  ///     list.pinRows { $0 == 0 }
  @discardableResult
  public func pinRows(where isPinned: @escaping (_ row: Int) -> Bool) -> Self {
    changeClosures { $0.pins.isPinned = isPinned }
  }

  func changeClosures(for call: String = #function, _ change: (RowClosures) -> Void) -> Self {
    guard let rows = interaction(RowInteraction.self) ?? addRowInteraction() else {
      let name = (self as? any ForeignView)?.widgetTypeName ?? "\(type(of: self))"
      warn(
        "\(call) does nothing on a \(name): it needs a GtkListBox, GtkListView, GtkColumnView, GtkGridView, "
          + "GtkFlowBox or GtkBox, or a UITableView, UICollectionView or UIStackView")
      return self
    }
    change(rows.closures)
    return self
  }

  /// A table or a collection has one from the start, for its delegates.
  private func addRowInteraction() -> RowInteraction? {
    guard let rows = (self as? any SlidableRowsProviding)?.makeSlidableRows() else { return nil }
    let interaction = RowInteraction(SlidingContainer(rows))
    addInteraction(interaction)
    return interaction
  }
}
