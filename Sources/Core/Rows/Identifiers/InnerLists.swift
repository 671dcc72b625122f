import DragKitSessions
import DragKitSystem
import DragKitViews

/// The `reorderable` lists inside a view that has a `dropDestination`.
struct InnerLists: ServedLists {
  weak var view: UIView?
  /// What takes values between their rows.
  let receiver: ValueReceiver

  var areThere: Bool { !lists.isEmpty }

  func wouldReorder(_ session: any UIDropSession) -> Bool {
    lists.contains { $0.isAmongFellows(ofRowsIn: session) }
  }

  private var lists: [RowClosures] {
    guard let view else { return [] }
    return RowClosures.identified.objects.filter { $0.view?.enclosingViews.contains(view) == true }
  }
}
