/// What follows the pointer: a stack of cards and a badge, drawn with the pointer at the origin.
///
/// It is shown either by the desktop, in the drag's icon, or as an overlay of the window under the pointer.
package final class DragPicture: WindowOverlay {
  private static let timing = Timing(duration: 0.22, curve: .easeOut)
  /// How long the picture takes to fade outside the app.
  package static let fadeDuration: TimeInterval = 0.2

  /// Is called when the picture needs drawing again.
  package var onChange: (() -> Void)?
  /// Whether the cards let a spring-loaded view under them be seen.
  var isFaint = false { didSet { if isFaint != oldValue { didChange() } } }

  private weak var platform: (any Platform)?
  private var cards: [(item: UIDragItem, card: Card)] = []
  private var layout = StackLayout()
  private var badge = Badge(count: 0, operation: .cancel)
  private var fade: Animation?
  private var place: Place?
  private var glide: (start: CGPoint, animation: Animation)?
  private var lastNode: (traits: UITraitCollection, node: RenderNode?)?

  /// Creates a picture of items that start where they lifted, relative to the pointer.
  init(_ looks: [(item: UIDragItem, look: Card.Look)], platform: (any Platform)?) {
    self.platform = platform
    cards = looks.enumerated().map { index, entry in
      // A card that lifts from under another, only to hide in the stack, need never be drawn.
      var look = entry.look
      let above = index < StackLayout.depth ? nil : looks[index - 1].look
      if above?.frame.insetBy(dx: -1, dy: -1).contains(look.frame) == true { look.pose.opacity = 0 }
      return (entry.item, Card(look))
    }
    if let top = looks.first?.look { layout.grip(top.frame) }
    arrange()
  }

  /// The area that the picture needs, with room for any later card: a drag's icon cannot grow on GTK 4.8.
  ///
  /// The spare room is all below and to the right, because sway 1.7 puts an icon's corner at the pointer.
  package var reach: CGRect {
    let margin: CGFloat = 26
    let needed = cards.flatMap { [$0.card.look, $0.card.finalLook] }.reduce(CGRect.zero) {
      $0.union($1.frame)
    }
    return needed.union(CGRect(origin: .zero, size: StackLayout.sizeLimit)).insetBy(dx: -margin, dy: -margin)
      .intersection(CGRect(x: -1200, y: -1200, width: 2400, height: 2400)).integral
  }

  /// The top left of the card on top, which a later face may push out of ``reach``.
  package var corner: CGPoint { cards.first.map { $0.card.look.frame.origin } ?? .zero }

  /// Returns how an item looks now, relative to the pointer, or `nil` if it has no card.
  func look(of item: UIDragItem) -> Card.Look? {
    cards.first { $0.item.identity == item.identity }?.card.look
  }

  /// The items that can be told apart in the stack, top first, as they look at rest.
  var restingLooks: [(item: UIDragItem, look: Card.Look)] {
    cards.prefix(StackLayout.depth).map { ($0.item, $0.card.finalLook) }
  }

  func add(_ item: UIDragItem, from look: Card.Look) {
    cards.append((item, Card(look)))
    arrange()
  }

  /// Gives an item another face, or hides it for `nil`.
  func setFace(_ face: Face?, of item: UIDragItem) {
    if let face, !cards.contains(where: { $0.item == item }) {
      cards.append(
        (item, Card(Card.Look(face: face, pose: Pose(transform: CGAffineTransform(scale: 0.5), opacity: 0)))))
    }
    if face == nil { cards.removeAll { $0.item == item } }
    arrange(face.map { (item, $0) })
  }

  /// Shrinks the cards for good.
  func shrink() {
    if !exchange(&layout.isShrunk, with: true) { arrange() }
  }

  func setBadge(_ badge: Badge) {
    if exchange(&self.badge, with: badge) != badge { didChange() }
  }

  func fadeOut() {
    fade = Animation(Timing(duration: Self.fadeDuration))
    fade?.run(on: platform)
    didChange()
  }

  /// Shows the picture over a window, or over none. Within one window it can glide to the new place.
  func show(at newPlace: Place?, gliding: Bool = false) {
    if !gliding || place?.window !== newPlace?.window {
      glide = nil
    } else if place?.point != newPlace?.point {
      glide = (shownPoint, Animation(Self.timing))
      glide?.animation.run(on: platform)
    }
    if place?.window !== newPlace?.window {
      place?.window.overlays.removeAll { $0 === self }
      newPlace?.window.overlays.append(self)
      onChange?()
    }
    place = newPlace
    place?.window.setNeedsFrame()
  }

  /// Whether a window is showing the picture, so that the desktop need not.
  package var isOverlaid: Bool { place != nil }

  package func render(in pass: inout RenderPass) -> RenderNode? {
    if glide?.animation.isFinished == false { pass.isAnimating = true }
    // The same node at each move lets GTK see that only its place has changed.
    if lastNode?.traits != pass.traits {
      var own = RenderPass(traits: pass.traits)
      let node = renderAtOrigin(in: &own, canBlend: true)
      guard !own.isAnimating else {
        pass.isAnimating = true
        return node?.transformed(by: CGAffineTransform(translation: shownPoint))
      }
      lastNode = (pass.traits, node)
    }
    return lastNode?.node?.transformed(by: CGAffineTransform(translation: shownPoint))
  }

  /// Draws the picture. With no compositor nothing blends with the desktop, so it is solid and has no shadow.
  package func renderAtOrigin(in pass: inout RenderPass, canBlend: Bool) -> RenderNode? {
    if fade?.isFinished == false { pass.isAnimating = true }
    let stack = RenderNode.group(cards.reversed().map { $0.card.render(in: &pass, canBlend: canBlend) })
    let top =
      cards.first.map { $0.card.look.frame } ?? CGRect(x: 20, y: -8, width: 0, height: 0)
    let corner = CGPoint(x: top.maxX - 3, y: top.minY + 3)
    return RenderNode.group([
      stack?.faded(to: !canBlend ? 1 : isFaint ? 0.4 : 0.94), badge.render(at: corner, in: pass),
    ])?
    .faded(to: 1 - (fade?.progress ?? 0))
  }

  private var shownPoint: CGPoint {
    let end = place?.point ?? .zero
    return glide.map { $0.start.blended(with: end, by: $0.animation.progress) } ?? end
  }

  private func arrange(_ change: (item: UIDragItem, face: Face)? = nil) {
    let animation = Animation(Self.timing)
    let faces = cards.map { $0.item == change?.item ? change?.face ?? $0.card.face : $0.card.face }
    for (index, (_, card)) in cards.enumerated() {
      let pose = layout.pose(at: index, size: faces[index].size, topSize: faces[0].size)
      card.move(with: animation, becoming: faces[index]) { pose }
    }
    animation.run(on: platform)
    didChange()
  }

  private func didChange() {
    lastNode = nil
    place?.window.setNeedsFrame()
    onChange?()
  }
}
