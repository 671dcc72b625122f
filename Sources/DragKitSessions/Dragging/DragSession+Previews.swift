extension DragSession {
  /// Shows what these items' preview providers make, now and whenever one is set.
  func followPreviewProviders(of newItems: [UIDragItem]) {
    for item in newItems {
      item.shared.onPreviewChange = { [weak self, weak item] in
        self?.machine.handle { if let item { self?.showProvidedPreview(of: item) } }
      }
      if item.previewProvider != nil { showProvidedPreview(of: item) }
    }
  }

  private func showProvidedPreview(of item: UIDragItem) {
    guard phase == .dragging, let picture,
      picture.look(of: item) != nil || items.prefix(Landing.previewLimit).contains(item)
    else { return }
    let traits =
      (place?.window ?? sources.first?.view)?.traitCollection ?? UITraitCollection(userInterfaceStyle: .light)
    let face =
      if let provider = item.previewProvider {
        provider().map { Face($0.view, $0.settings) }
      } else {
        entries.first { $0.item == item }?.home.map(Face.init)
      }
    picture.setFace(face?.frozen(traits: traits), of: item)
  }

  /// Sends each item home, or fades it, as its delegate says.
  func animateReturn(then finish: @escaping () -> Void) {
    let landing = Landing(duration: 0.3, machine: machine)
    for entry in entries.filter({ picture?.look(of: $0.item) != nil }) { sendBack(entry, in: landing) }
    for entry in entries {
      machine.call(.willAnimateCancel, entry.interaction) {
        $0.dragInteraction(entry.interaction, item: entry.item, willAnimateCancelWith: landing.animator)
      }
    }
    landing.start(onEnd: finish)
  }

  private func sendBack(_ entry: Entry, in landing: Landing) {
    guard var look = picture?.look(of: entry.item) else { return }
    var answer: UITargetedDragPreview?
    if let home = entry.home {
      // The snapshot goes back, since the view may show something else by now.
      let usual = (entry.item.previewProvider == nil ? look.face : Face(home)).preview(at: home.target)
      usual.isOutOfReach = home.target.container.window !== place?.window
      answer = machine.call(.previewForCancelling, entry.interaction) {
        $0.dragInteraction(entry.interaction, previewForCancelling: entry.item, withDefault: usual)
      }
    }
    let animation = landing.animator.animation
    if let answer, let window = answer.target.container.window {
      // From outside the window, the card comes back in where it left.
      look.pose = look.pose.offset(by: trail.point(in: window))
      if window !== place?.window { look.pose.opacity = 0 }
      landing.flight(of: entry.item, from: look, over: window).land(as: answer, with: animation)
    } else if let place {
      look.pose = look.pose.offset(by: place.point)
      landing.flight(of: entry.item, from: look, over: place.window).vanish(scale: 1, with: animation)
    }
  }
}
