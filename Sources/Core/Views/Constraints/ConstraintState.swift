/// All that a view keeps for Auto Layout. A view that has nothing to do with constraints has none.
@MainActor
final class ConstraintState {
  var translatesMask = true
  /// The constraints of which this is the nearest view that has both items, by their serial numbers.
  var held: [Int: NSLayoutConstraint] = [:]
  /// The constraints on this view or its guides.
  var mentions: [Int: Weak<NSLayoutConstraint>] = [:]
  /// How many constraints reach through this view to one inside it.
  var crossingCount = 0
  var guides: [UILayoutGuide] = []
  var hugging: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
  var resistance: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
  var margins: UIEdgeInsets?
  /// The view's intrinsic size, until it is invalidated, and the width that its text was wrapped to for that.
  var intrinsicSize: CGSize?
  var wrappedWidth: CGFloat?

  /// Solves for the views inside this one, if this is the root of a scope.
  var engine: LayoutEngine?
  var needsSolving = false
  /// Whether any equation holds this scroll view's offset.
  var isOffsetInUse = false

  var mentioning: [NSLayoutConstraint] { mentions.values.compactMap(\.object) }
}

struct Weak<Object: AnyObject> {
  private(set) weak var object: Object?

  init(_ object: Object) { self.object = object }
}
