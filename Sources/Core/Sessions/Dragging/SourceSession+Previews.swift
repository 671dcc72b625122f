import DragKitViews
import Foundation

extension SourceSession {
  /// Shows what these items' preview providers make, now and whenever one is set.
  func followPreviewProviders(of newItems: [UIDragItem]) {
    let onChange: (UIDragItem) -> Void = { [weak self] item in
      self?.machine.handle { self?.showProvidedPreview(of: item) }
    }
    for item in newItems {
      item.shared.onPreviewChange = onChange
      if item.previewProvider != nil { showProvidedPreview(of: item) }
    }
  }

  private func showProvidedPreview(of item: UIDragItem) {
    guard phase == .dragging, let picture,
      picture.snapshot(of: item) != nil || items.prefix(Landing.previewLimit).contains(item)
    else { return }
    let traits =
      (position?.window ?? sources.first?.view)?.traitCollection
      ?? UITraitCollection(userInterfaceStyle: .light)
    let content =
      if let provider = item.previewProvider {
        provider().map { PreviewContent($0.view, $0.settings) }
      } else {
        entries.first { $0.item == item }?.home.map(PreviewContent.init)
      }
    picture.setContent(content?.frozen(traits: traits), of: item)
  }

  /// Sends each item home, or fades it, as its delegate says.
  func animateReturn(then finish: @escaping () -> Void) {
    let landing = Landing(duration: 0.3, machine: machine)
    let snapshotOfItem = picture?.snapshotFinder
    for entry in entries {
      if let snapshot = snapshotOfItem?(entry.item) { sendBack(entry, from: snapshot, in: landing) }
    }
    for entry in entries {
      machine.call(.willAnimateCancel, entry.interaction) {
        $0.dragInteraction(entry.interaction, item: entry.item, willAnimateCancelWith: landing.animator)
      }
    }
    landing.start(onEnd: finish)
  }

  private func sendBack(_ entry: Entry, from snapshot: PreviewSnapshot, in landing: Landing) {
    var snapshot = snapshot
    var answer: UITargetedDragPreview?
    if let home = entry.home {
      // The snapshot goes back, since the view may show something else by now.
      let usual = (entry.item.previewProvider == nil ? snapshot.content : PreviewContent(home)).preview(
        at: home.target)
      usual.isOutOfReach = home.target.container.window !== position?.window
      answer = machine.call(.previewForCancelling, entry.interaction) {
        $0.dragInteraction(entry.interaction, previewForCancelling: entry.item, withDefault: usual)
      }
    }
    let animation = landing.animator.animation
    if let answer, let window = answer.target.container.window {
      // From outside the window, the card comes back in where it left.
      snapshot.placement = snapshot.placement.offset(by: lastLocations.point(in: window))
      if window !== position?.window { snapshot.placement.opacity = 0 }
      landing.overlay(of: entry.item, from: snapshot, over: window).land(as: answer, with: animation)
    } else if let position {
      snapshot.placement = snapshot.placement.offset(by: position.point)
      landing.overlay(of: entry.item, from: snapshot, over: position.window).vanish(scale: 1, with: animation)
    }
  }
}
