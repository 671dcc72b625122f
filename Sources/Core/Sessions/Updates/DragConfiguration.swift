/// What may be done with a drag's items, for ``UIView/dragConfiguration(_:)``.
public struct DragConfiguration: Hashable, Sendable {
  /// What a destination in this app may do. It may always copy.
  public struct OperationsWithinApp: Hashable, Sendable {
    /// Whether the items may be moved.
    public var allowMove: Bool

    /// Creates the operations.
    public init(allowMove: Bool = false) { self.allowMove = allowMove }
  }

  /// What another program may do. Only files that exist can be moved or linked to, and the other program does that.
  public struct OperationsOutsideApp: Hashable, Sendable {
    /// Whether the items may be copied.
    public var allowCopy: Bool
    /// Whether a file manager may move the files.
    public var allowMove: Bool
    /// Whether a file manager may link to the files, which only X11 can ask for.
    public var allowAlias = false

    /// Creates the operations.
    public init(allowCopy: Bool = true, allowMove: Bool = false) {
      self.allowCopy = allowCopy
      self.allowMove = allowMove
    }

    var operations: DropOperation.Set {
      [allowCopy ? .copy : [], allowMove ? .move : [], allowAlias ? .alias : []]
    }
  }

  /// What a destination in this app may do.
  public var operationsWithinApp: OperationsWithinApp
  /// What another program may do.
  public var operationsOutsideApp: OperationsOutsideApp

  /// Creates a configuration that by default allows only copies.
  public init(
    operationsWithinApp: OperationsWithinApp = .init(), operationsOutsideApp: OperationsOutsideApp = .init()
  ) {
    self.operationsWithinApp = operationsWithinApp
    self.operationsOutsideApp = operationsOutsideApp
  }

  /// Creates a configuration that allows copies, and perhaps moves, both within the app and outside it.
  public init(allowMove: Bool) {
    self.init(
      operationsWithinApp: .init(allowMove: allowMove), operationsOutsideApp: .init(allowMove: allowMove))
  }
}

/// What a destination would do with a drag, for ``UIView/dropConfiguration(_:)``.
public struct DropConfiguration: Hashable, Sendable {
  /// What a drop would do.
  public let operation: DropOperation

  /// Creates a configuration.
  public init(operation: DropOperation) { self.operation = operation }
}
