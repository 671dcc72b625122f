extension DragMachine {
  /// Asks the views at a place, from the inside out, to start a session, and lifts the first that does.
  func lift(at place: Place, isGathering: Bool) -> DragSession? {
    finishLandings()
    for interaction in sources(at: place, isGathering: isGathering) {
      let session = DragSession(machine: self, at: place)
      if session.lift(from: interaction) { return session }
    }
    return nil
  }

  /// Asks the views at a place to add to a session that is under way, and returns whether one did.
  @discardableResult
  func addItems(at place: Place) -> Bool {
    let open = drags.filter(\.isInHand)
    return sources(at: place, isGathering: true).contains { interaction in
      guard let point = interaction.view?.convert(place.point, from: nil) else { return false }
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
  func gather(at place: Place) -> Bool {
    drags.contains(where: \.isInHand) ? addItems(at: place) : lift(at: place, isGathering: true) != nil
  }

  private func sources(at place: Place, isGathering: Bool) -> [UIDragInteraction] {
    place.views.prefix { !($0 is any PointerCapturing) }.flatMap(\.interactions)
      .compactMap { $0 as? UIDragInteraction }.filter { $0.isEnabled && (!isGathering || $0.gathers()) }
  }
}
