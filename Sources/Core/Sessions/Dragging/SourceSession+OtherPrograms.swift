import DragKitGeometry
import DragKitItems
import DragKitViews
import Foundation

extension SourceSession {
  /// What other programs may see of the drag.
  package var offeredProviders: [NSItemProvider] { offered.map(\.provider) }

  /// What every source lets other programs do.
  package var operationsOutsideApp: DropOperation.Set {
    sources.reduce([.copy, .move, .alias]) { allowed, source in
      allowed.intersection(source.view?.nearestDragConfiguration?.operationsOutsideApp.operations ?? .copy)
    }
  }

  var isOfferedElsewhere: Bool { !offered.isEmpty }

  /// Pictures of the top cards, for a DragKit program to land them with.
  package func thumbnails(scale: CGFloat) -> [Thumbnail] {
    (picture?.restingSnapshots ?? []).compactMap { item, snapshot in
      let size = snapshot.content.size
      let shrink = min(1, size.scale(toFit: StackLayout.sizeLimit))
      let upright = Placement(transform: CGAffineTransform(scale: shrink))
      var pass = RenderPass(
        traits: UITraitCollection(style: position?.window.traits.userInterfaceStyle ?? .light, scale: scale))
      guard let index = offered.firstIndex(where: { $0.item == item }),
        let png = snapshot.content.render(upright, in: &pass)?.image(
          of: snapshot.content.frame(in: upright), scale: scale)?
          .png
      else { return nil }
      return Thumbnail(
        itemIndex: index, frame: CGRect(center: snapshot.placement.center, size: size.scaled(by: shrink)),
        png: png)
    }
  }

  private var offered: [(item: UIDragItem, provider: NSItemProvider)] {
    guard !isRestrictedToDraggingApplication else { return [] }
    if let known = knownOffer, known.itemCount == items.count { return known.entries }
    let entries = items.compactMap { item in
      item.itemProvider.visibleToOtherPrograms().map { (item: item, provider: $0) }
    }
    knownOffer = (items.count, entries)
    return entries
  }
}
