import Foundation

// Pages have many ways to keep words for screen readers alone, or for later. Each is believed only where it leaves no
// doubt, since it is worse to lose words than to gain some.
extension Declarations {
  /// How far out an element is put for no window to reach it.
  private static let farAway: CGFloat = -999

  /// Returns whether an element that is laid out still shows nothing of what is in it.
  func conceal(_ display: Display) -> Bool {
    // The declarations may be only where an animation begins.
    guard CSS.words(of: self[.animation] ?? "none").contains("none") else { return false }
    return self[.officeHiding] == "all" || self[.contentVisibility] == "hidden" || length(.opacity) == 0
      || self[.transform] == "scale(0)" || isOffScreen || isClippedAway || display.isSized && isFlattened
  }

  private var isOffScreen: Bool {
    let isPlaced = ["absolute", "fixed", "relative"].contains(self[.position])
    let offsets: [Property] = isPlaced ? [.left, .top, .textIndent] : [.textIndent]
    return offsets.contains { length($0) ?? 0 <= Self.farAway }
  }

  private var isClippedAway: Bool {
    if ["inset(50%)", "inset(100%)", "circle(0)", "circle(0px)"].contains(self[.clipPath]) { return true }
    let edges = self[.clip]?.split { "(), ".contains($0) }.compactMap { CSS.length($0) } ?? []
    guard edges.count == 4 else { return false }
    let (top, right, bottom, left) = (edges[0], edges[1], edges[2], edges[3])
    return bottom - top <= 1 || right - left <= 1
  }

  /// A box of no width is not asked about, since that is how a line is made to end in an ellipsis.
  private var isFlattened: Bool {
    let isLow = [Property.height, .maxHeight].contains {
      self[$0]?.hasSuffix("%") == false && length($0) ?? 2 <= 1
    }
    let mayGrow = [Property.flex, .minHeight, .padding].contains { property in
      CSS.words(of: self[property] ?? "").contains { CSS.length($0) ?? 0 > 0 }
    }
    return isLow && !mayGrow && ["hidden", "clip"].contains(self[.overflow])
  }

  private func length(_ property: Property) -> CGFloat? { self[property].flatMap { CSS.length($0) } }
}
