import DragKitGeometry
import DragKitViews
import Foundation

extension SourceSession {
  private static let liftTiming = Timing(duration: 0.18, curve: .easeOut)
  /// How many points a held card grows by along its longer side.
  private static let swell: CGFloat = 10

  /// Asks an interaction for the session's first items and lifts them. Returns whether there are any.
  func lift(from interaction: UIDragInteraction) -> Bool {
    guard takeFirstItems(from: interaction) else { return false }
    machine.drags.append(self)
    let animator = DragAnimator(Self.liftTiming)
    liftAnimator = animator
    raise(items, from: interaction, with: animator.animation)
    machine.call(.willAnimateLift, interaction) {
      $0.dragInteraction(interaction, willAnimateLiftWith: animator, session: self)
    }
    animator.start(on: machine.platform)
    // The view may have been removed by its own delegate, before there was a session to notice.
    if interaction.view?.isInOpenWindow != true { machine.viewsDidLeave() }
    return true
  }

  /// Asks an interaction for the session's first items, and returns whether there are any.
  func takeFirstItems(from interaction: UIDragInteraction) -> Bool {
    items =
      machine.call(.itemsForBeginning, interaction) {
        $0.dragInteraction(interaction, itemsForBeginning: self)
      } ?? []
    if !items.isEmpty { sources = [(interaction, interaction.view)] }
    return !items.isEmpty
  }

  /// Asks an interaction for more items, and returns whether it gave any.
  func add(from interaction: UIDragInteraction, at point: CGPoint) -> Bool {
    let more = machine.call(.itemsForAddingTo, interaction) {
      $0.dragInteraction(interaction, itemsForAddingTo: self, withTouchAt: point)
    }
    guard let more, !more.isEmpty else { return false }
    let animation = Animation(Self.liftTiming)
    raise(more, from: interaction, with: animation)
    animation.run(on: machine.platform)
    tellSources(.willAdd) { $0.dragInteraction($1, session: self, willAdd: more, for: interaction) }
    items += more
    guard let picture else { return true }
    for (item, snapshot) in takeHeldSnapshots(relativeTo: position) { picture.add(item, from: snapshot) }
    followPreviewProviders(of: more)
    itemsDidJoin()
    return true
  }

  /// Returns whether a place is on something that has been gathered.
  func isHeld(at position: WindowPosition) -> Bool {
    entries.contains { entry in
      guard let home = entry.home else { return position.views.contains { $0 === entry.interaction.view } }
      let frame = CGRect(center: .zero, size: home.size).applying(home.target.transformToWindow)
      return home.target.container.window === position.window && frame.contains(position.point)
    }
  }

  /// Freezes the held cards into the picture that will follow the pointer.
  func makePicture(at origin: WindowPosition) -> DragPicture {
    var snapshots = takeHeldSnapshots(relativeTo: origin)
    // The card that the pointer took hold of goes on top.
    if let grabbed = snapshots.firstIndex(where: { $0.snapshot.frame.contains(CGPoint.zero) }) {
      snapshots.insert(snapshots.remove(at: grabbed), at: 0)
    }
    return DragPicture(snapshots, over: origin.window)
  }

  /// Plays the lift backwards.
  func animateLiftBack(then finish: @escaping () -> Void) {
    let lift = liftAnimator.take()
    let landing = Landing(duration: Self.liftTiming.duration, machine: machine)
    for entry in entries {
      guard let overlay = entry.overlay, let home = entry.home else { continue }
      landing.adopt(overlay, of: entry.item)
      overlay.land(as: home, with: landing.animator.animation)
    }
    landing.animator.addAnimations { lift?.animation.undoChanges() }
    landing.start {
      lift?.complete(at: .start)
      finish()
    }
  }

  private func raise(_ newItems: [UIDragItem], from interaction: UIDragInteraction, with animation: Animation)
  {
    if !sources.contains(where: { $0.interaction === interaction }) {
      sources.append((interaction, interaction.view))
    }
    entries.reserveCapacity(entries.count + newItems.count)
    var shownCount = entries.count { $0.home != nil }
    for item in newItems {
      var entry = Entry(item: item, interaction: interaction)
      let preview = machine.call(.previewForLifting, interaction) {
        $0.dragInteraction(interaction, previewForLifting: item, session: self)
      }
      if let preview, let window = preview.target.container.window {
        entry.home = preview
        shownCount += 1
        if phase == .lifted && newItems.count == 1 || shownCount <= Landing.previewLimit {
          entry.overlay = hold(preview, over: window, with: animation)
        }
      }
      entries.append(entry)
    }
  }

  private func hold(_ preview: UITargetedDragPreview, over window: UIWindow, with animation: Animation)
    -> CardOverlay
  {
    let overlay = CardOverlay(
      PreviewSnapshot(
        content: PreviewContent(preview), placement: Placement(transform: preview.target.transformToWindow)),
      over: window)
    let scale = 1 + Self.swell / max(preview.size.width, preview.size.height, Self.swell * 5)
    overlay.clipper = preview.target.container
    overlay.card.move(with: animation) {
      Placement(transform: preview.target.transformToWindow.scaledBy(x: scale, y: scale), elevation: 1)
    }
    return overlay
  }

  /// Takes the held cards off their windows, and returns snapshots of them placed relative to the pointer.
  private func takeHeldSnapshots(relativeTo pointer: WindowPosition?) -> [(
    item: UIDragItem, snapshot: PreviewSnapshot
  )] {
    let held = entries.indices.filter { [entries] in entries[$0].overlay != nil }
    return held.compactMap { index in
      guard let overlay = entries[index].overlay.take(), let window = overlay.window else { return nil }
      overlay.remove()
      let snapshot = overlay.card.snapshot
      let origin = pointer.flatMap { $0.window === window ? $0.point : nil } ?? snapshot.placement.center
      return (
        entries[index].item,
        PreviewSnapshot(
          content: snapshot.content.frozen(traits: window.traits),
          placement: snapshot.placement.offset(by: origin.scaled(by: -1)))
      )
    }
  }
}

extension UIDragSession {
  /// The first row that was taken hold of, if the drag has any: its size, and whether it had a line to itself.
  package var grabbedRow: (size: CGSize, fillsLine: Bool)? { (self as? SourceSession)?.rowInHand }

  package func noteGrabbedRow(size: CGSize, fillsLine: Bool) {
    (self as? SourceSession)?.rowInHand = grabbedRow ?? (size, fillsLine)
  }
}
