import DragKitGeometry
import DragKitViews

/// A place, and the views that are asked for its items, from the inside out.
@MainActor
struct PickUpSite {
  let position: WindowPosition
  private let views: [UIView]
  /// Which sources have been pressed for long enough.
  var isReady: (UIDragInteraction) -> Bool = { _ in true }

  /// Takes hold of whatever a pointer is on.
  init(at position: WindowPosition) {
    self.position = position
    views = position.views.prefix { !($0 is any PointerCapturing) && $0.textClient?.isSelecting != true }
  }

  /// Brings a view or its focused row into sight, and takes hold of it, whatever may lie over it.
  init(revealing view: UIView, in window: UIWindow, on machine: DragMachine) {
    machine.finishLandings()
    view.reveal()
    view.rowNavigator?.revealFocusedRow()
    let held = view.focusedPart
    let places = view.places(in: \.accessibilityDragSourceDescriptors)
    let place = machine.platform?.keyboard.chosenPlace(among: places ?? [], in: view)
    let point = place.map { view.convert($0.point, to: nil) } ?? held.convert(held.bounds.center, to: nil)
    position = WindowPosition(point, in: window)
    views = places?.isEmpty == true ? [] : [view]
  }

  func sources(isGathering: Bool) -> [UIDragInteraction] {
    let ready = views.flatMap(\.dragInteractions).filter(isReady)
    guard isGathering else { return ready }
    return ready.filter { $0.gathers() && ($0.view as? any ForeignView)?.gathersItems != false }
  }
}

extension DragMachine {
  /// Asks views to start a session, and lifts the first that does.
  func lift(_ site: PickUpSite, isGathering: Bool) -> SourceSession? {
    finishLandings()
    for interaction in site.sources(isGathering: isGathering) {
      let session = SourceSession(machine: self, at: site.position)
      if session.lift(from: interaction) { return session }
    }
    return nil
  }

  /// Asks views to add to a session that is under way, and returns whether one did.
  @discardableResult
  func addItems(from site: PickUpSite) -> Bool {
    let open = drags.filter(\.isInHand)
    return site.sources(isGathering: true).contains { interaction in
      guard let point = interaction.view?.convert(site.position.point, from: nil) else { return false }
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
  func gather(_ site: PickUpSite) -> Bool {
    drags.contains(where: \.isInHand) ? addItems(from: site) : lift(site, isGathering: true) != nil
  }

  /// Returns the session that a drag from a place would carry: what has been gathered, or else a new lift.
  func pickUp(_ site: PickUpSite) -> SourceSession? {
    guard let held else { return lift(site, isGathering: false) }
    return held.isHeld(at: site.position) || addItems(from: site) ? self.held : nil
  }
}

extension UIView {
  package var dragInteractions: [UIDragInteraction] {
    interactions.compactMap { $0 as? UIDragInteraction }.filter(\.isEnabled)
  }
}
