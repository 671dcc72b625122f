/// A place, and the views that are asked for its items, from the inside out.
@MainActor
struct Grasp {
  let place: Place
  private let views: [UIView]

  /// Takes hold of whatever a pointer is on.
  init(at place: Place) {
    (self.place, views) = (place, place.views.prefix { !($0 is any PointerCapturing) })
  }

  /// Takes hold of a view, or of its focused row, whatever may lie over it.
  init(_ view: UIView, in window: UIWindow) {
    let held = view.rows?.focusedRow ?? view
    (place, views) = (Place(held.convert(held.bounds.center, to: nil), in: window), [view])
  }

  func sources(isGathering: Bool) -> [UIDragInteraction] {
    views.filter { !isGathering || $0.allowsGathering }.flatMap(\.dragInteractions).filter {
      !isGathering || $0.gathers()
    }
  }
}

extension DragMachine {
  /// Asks views to start a session, and lifts the first that does.
  func lift(_ grasp: Grasp, isGathering: Bool) -> DragSession? {
    finishLandings()
    for interaction in grasp.sources(isGathering: isGathering) {
      let session = DragSession(machine: self, at: grasp.place)
      if session.lift(from: interaction) { return session }
    }
    return nil
  }

  /// Asks views to add to a session that is under way, and returns whether one did.
  @discardableResult
  func addItems(from grasp: Grasp) -> Bool {
    let open = drags.filter(\.isInHand)
    return grasp.sources(isGathering: true).contains { interaction in
      guard let point = interaction.view?.convert(grasp.place.point, from: nil) else { return false }
      let chosen: (any UIDragSession)? =
        open.count < 2
        ? open.first
        : call(.sessionForAddingItems, interaction) {
          $0.dragInteraction(interaction, sessionForAddingItems: open, withTouchAt: point)
        }
      return open.first { $0 === chosen }?.add(from: interaction, at: point) ?? false
    }
  }

  /// Handles a Ctrl-click, and returns whether it picked anything up.
  func gather(_ grasp: Grasp) -> Bool {
    drags.contains(where: \.isInHand) ? addItems(from: grasp) : lift(grasp, isGathering: true) != nil
  }

  /// Returns the session that a drag from a place would carry: what has been gathered, or else a new lift.
  func pickUp(_ grasp: Grasp) -> DragSession? {
    guard let held else { return lift(grasp, isGathering: false) }
    return held.isHeld(at: grasp.place) || addItems(from: grasp) ? self.held : nil
  }
}

extension UIView {
  package var dragInteractions: [UIDragInteraction] {
    interactions.compactMap { $0 as? UIDragInteraction }.filter(\.isEnabled)
  }
}
