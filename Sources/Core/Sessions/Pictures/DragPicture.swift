import DragKitGeometry
import DragKitViews
import Foundation

/// What follows the pointer: a stack of cards and a badge, drawn with the pointer at the origin.
///
/// It is shown either by the desktop, in the drag's icon, or as an overlay of the window under the pointer.
package final class DragPicture: WindowOverlay {
  private static let timing = Timing(duration: 0.22, curve: .easeOut)
  /// The room around the cards for their shadows and the badge.
  private static let margin: CGFloat = 26
  /// How long the picture takes to fade outside the app.
  package static let fadeDuration: TimeInterval = 0.2

  /// Is called when the picture needs drawing again.
  package var onChange: (() -> Void)?

  private weak var platform: (any Platform)?
  private var cards: [(item: UIDragItem, card: PreviewCard)] = []
  private var layout = StackLayout()
  private let traits: UITraitCollection
  private var badge = Badge(count: 0, operation: .cancel)
  private var fade: Animation?
  private var position: WindowPosition?
  private var glide: (start: CGPoint, animation: Animation)?
  private var lastNode: (traits: UITraitCollection, node: RenderNode?)?

  /// Creates a picture of items that start where they lifted, relative to the pointer.
  init(_ snapshots: [(item: UIDragItem, snapshot: PreviewSnapshot)], over window: UIWindow) {
    platform = window.platform
    traits = window.traits
    cards = snapshots.enumerated().map { index, entry in
      // A card that lifts from under another, only to hide in the stack, need never be drawn.
      var snapshot = entry.snapshot
      let above = index < StackLayout.depth ? nil : snapshots[index - 1].snapshot
      if above?.frame.insetBy(dx: -1, dy: -1).contains(snapshot.frame) == true {
        snapshot.placement.opacity = 0
      }
      return (entry.item, PreviewCard(snapshot))
    }
    if let top = snapshots.first?.snapshot { layout.setGrip(from: top.frame) }
    arrange()
  }

  /// The area that the picture needs, with room for any later card: a drag's icon cannot grow on GTK 4.8.
  package var reach: CGRect {
    let needed = cards.reduce(StackLayout.asideArea) { $0.union($1.card.snapshot.frame) }
    return needed.union(restingFrame).insetBy(dx: -Self.margin, dy: -Self.margin)
      .intersection(CGRect(x: -1200, y: -1200, width: 2400, height: 2400)).integral
  }

  /// The area that it will take when its cards have come to rest.
  package var restingArea: CGRect { restingFrame.insetBy(dx: -Self.margin, dy: -Self.margin).integral }

  /// The same without the shadows and the badge.
  var restingFrame: CGRect {
    let frames = restingSnapshots.map(\.snapshot.frame)
    return frames.reduce(frames.first ?? .zero) { $0.union($1) }
  }

  var topItem: UIDragItem? { cards.first?.item }

  /// Returns how an item looks now, relative to the pointer, or `nil` if it has no card.
  func snapshot(of item: UIDragItem) -> PreviewSnapshot? {
    cards.first { $0.item.identity == item.identity }?.card.snapshot
  }

  /// Does the same for a drop that asks about each of many items.
  var snapshotFinder: (UIDragItem) -> PreviewSnapshot? {
    let cards = Dictionary(cards.map { ($0.item.identity, $0.card) }) { first, _ in first }
    return { cards[$0.identity]?.snapshot }
  }

  /// The items that can be told apart in the stack, top first, as they look at rest.
  var restingSnapshots: [(item: UIDragItem, snapshot: PreviewSnapshot)] {
    cards.prefix(StackLayout.depth).map { ($0.item, $0.card.finalSnapshot) }
  }

  func add(_ item: UIDragItem, from snapshot: PreviewSnapshot) {
    cards.append((item, PreviewCard(snapshot)))
    arrange()
  }

  /// Gives an item other content, or hides it for `nil`.
  func setContent(_ content: PreviewContent?, of item: UIDragItem) {
    if let content, !cards.contains(where: { $0.item == item }) {
      let unseen = Placement(transform: CGAffineTransform(scale: 0.5), opacity: 0)
      cards.append((item, PreviewCard(PreviewSnapshot(content: content, placement: unseen))))
    }
    if content == nil { cards.removeAll { $0.item == item } }
    arrange(content.map { (item, $0) })
  }

  /// Shrinks the cards for good.
  func shrink() {
    guard !layout.isShrunk else { return }
    layout.isShrunk = true
    arrange()
  }

  /// Moves the cards to where a destination wants them, with the pointer at a position.
  func keep(_ place: PreviewPlace, at pointer: WindowPosition) {
    let former = layout
    func keepClear(of area: CGRect) {
      let (dx, dy) = (-pointer.point.x, -pointer.point.y)
      layout.keepClear(
        of: area.offsetBy(dx: dx, dy: dy), in: pointer.window.toplevelArea.offsetBy(dx: dx, dy: dy),
        topSize: cards.first?.card.content.size ?? .zero)
    }
    switch place {
    case .underPointer: layout.hold()
    case .besidePointer: keepClear(of: CGRect(origin: pointer.point, size: .zero))
    case .clear(let area): keepClear(of: area)
    }
    if layout != former { arrange() }
  }

  func setBadge(_ badge: Badge) {
    guard badge != self.badge else { return }
    self.badge = badge
    didChange()
  }

  func fadeOut() {
    fade = Animation(Timing(duration: Self.fadeDuration))
    fade?.run(on: platform)
    didChange()
  }

  /// Shows the picture over a window, or over none. Within one window it can glide to the new place.
  func show(at newPosition: WindowPosition?, gliding: Bool = false) {
    if !gliding || position?.window !== newPosition?.window {
      glide = nil
    } else if position?.point != newPosition?.point {
      glide = (shownPoint, Animation(Self.timing))
      glide?.animation.run(on: platform)
    }
    if position?.window !== newPosition?.window {
      position?.window.overlays.removeAll { $0 === self }
      newPosition?.window.overlays.append(self)
      onChange?()
    }
    position = newPosition
    position?.window.setNeedsFrame()
  }

  /// Whether a window is showing the picture, so that the desktop need not.
  package var isOverlaid: Bool { position != nil }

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

  /// Draws the picture. With no compositor nothing blends with the desktop, so it has no shadow.
  package func renderAtOrigin(in pass: inout RenderPass, canBlend: Bool) -> RenderNode? {
    if fade?.isFinished == false { pass.isAnimating = true }
    let stack = RenderNode.group(cards.reversed().map { $0.card.render(in: &pass, canBlend: canBlend) })
    let top = cards.first.map { $0.card.snapshot.frame } ?? CGRect(x: 20, y: -8, width: 0, height: 0)
    let corner = CGPoint(x: top.maxX - 3, y: top.minY + 3)
    return RenderNode.group([stack, badge.render(at: corner, in: pass)])?.faded(to: 1 - (fade?.progress ?? 0))
  }

  private var shownPoint: CGPoint {
    let end = position?.point ?? .zero
    return glide.map { $0.start.blended(with: end, by: $0.animation.progress) } ?? end
  }

  private func arrange(_ change: (item: UIDragItem, content: PreviewContent)? = nil) {
    let animation = Animation(Self.timing)
    let contents = cards.enumerated().map { index, entry in
      let content = change.flatMap { $0.item == entry.item ? $0.content : nil } ?? entry.card.content
      return layout.isShrunk
        ? content.croppedIfLong(isSeen: index < StackLayout.depth, traits: traits) : content
    }
    for (index, (_, card)) in cards.enumerated() {
      let placement = layout.placement(at: index, size: contents[index].size, topSize: contents[0].size)
      card.move(with: animation, becoming: contents[index]) { placement }
    }
    animation.run(on: platform)
    didChange()
  }

  private func didChange() {
    lastNode = nil
    position?.window.setNeedsFrame()
    onChange?()
  }
}
