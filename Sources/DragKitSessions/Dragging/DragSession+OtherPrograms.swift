extension DragSession {
  /// What other programs may see of the drag.
  package var offeredProviders: [NSItemProvider] { offered.map(\.provider) }

  /// Pictures of the top cards, for a DragKit program to land them with.
  package func thumbnails(scale: CGFloat) -> [Thumbnail] {
    let offeredItems = offered.map(\.item)
    return (picture?.restingLooks ?? []).compactMap { item, look in
      let size = look.face.size
      let shrink = min(1, size.scale(toFit: StackLayout.sizeLimit))
      let upright = Pose(transform: CGAffineTransform(scale: shrink))
      var pass = RenderPass(
        traits: UITraitCollection(style: place?.window.traits.userInterfaceStyle ?? .light, scale: scale))
      guard let index = offeredItems.firstIndex(of: item),
        let png = look.face.render(upright, in: &pass)?.image(of: look.face.frame(in: upright), scale: scale)?
          .png
      else { return nil }
      return Thumbnail(
        itemIndex: index, frame: CGRect(center: look.pose.center, size: size.scaled(by: shrink)), png: png)
    }
  }

  private var offered: [(item: UIDragItem, provider: NSItemProvider)] {
    guard !isRestrictedToDraggingApplication else { return [] }
    return items.compactMap { item in item.itemProvider.visibleToOtherPrograms().map { (item, $0) } }
  }
}
