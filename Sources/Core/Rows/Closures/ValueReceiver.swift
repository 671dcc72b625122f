import DragKitItems
import DragKitSessions

/// Takes values of one type at a place in a list.
@MainActor
struct ValueReceiver {
  /// Where a drop's values go, in each of the ways that an app may be told of that.
  struct Arrival {
    let session: any UIDropSession
    let position: ModelPosition
    var place: RowPlace?
  }

  /// Is told how many values have loaded, and is given a call that hands them to the app.
  typealias Completion = (_ count: Int, _ deliver: (Arrival) -> Receipt) -> Void

  fileprivate let type: ObjectIdentifier
  /// Whether it is told of parents, and so can be given a drop into one.
  let knowsTree: Bool
  let isEnabled: (Int) -> Bool
  let canLoad: (NSItemProvider) -> Bool
  /// Returns whether a drop would move its items here.
  let wouldMove: (any UIDropSession) -> Bool
  /// Loads a drop's values, and then makes the call.
  let receive: (any UIDropSession, @escaping Completion) -> Void

  init<Value: Transferable>(
    knowsTree: Bool = false, isEnabled: ((Int) -> Bool)? = nil, onError: ((any Error) -> Void)?,
    action: @escaping (Arrival, [Value]) -> Bool
  ) {
    let plan = Value.transferPlan
    type = ObjectIdentifier(Value.self)
    self.knowsTree = knowsTree
    self.isEnabled = isEnabled ?? { _ in true }
    canLoad = plan.canLoad
    wouldMove = { $0.transaction.wouldMove(given: .always, by: plan) }
    receive = { session, complete in
      session.receive(plan, onError: onError) { values in
        complete(values.count) { action($0, values) ? .kept : .failed }
      }
    }
  }
}

extension [ValueReceiver] {
  /// Adds a receiver in the place of any other of its type.
  @MainActor mutating func replace(_ receiver: ValueReceiver) {
    let index = firstIndex { $0.type == receiver.type } ?? endIndex
    replaceSubrange(index..<Swift.min(index + 1, endIndex), with: [receiver])
  }

  @MainActor func taking(_ session: any UIDropSession) -> [ValueReceiver] {
    filter { receiver in session.items.contains { receiver.canLoad($0.itemProvider) } }
  }
}
