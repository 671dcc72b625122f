import Foundation

// Pages have many ways to keep words for screen readers alone, or for later. Each is believed only where it leaves no
// doubt, since it is worse to lose words than to gain some.
extension Declarations {
  /// How far out some words are put for no window to reach them.
  private static let farAway: CGFloat = -999
  /// The same for a box that holds others, as the track of a carousel does.
  private static let beyondAnyTrack: CGFloat = -9000

  /// Returns whether an element that is laid out still shows nothing of what is in it.
  func conceal(_ display: Display, holdsOnlyWords: @autoclosure () -> Bool) -> Bool {
    // The declarations may be only where an animation begins. Its name comes last.
    guard CSS.words(of: self[.animation] ?? "none").last == "none" else { return false }
    let isBox = display.role != .inline
    return length(.opacity) == 0 || isClippedAway || display.isSized && isFlattened
      || isBox && (self[.contentVisibility] == "hidden" || self[.transform] == "scale(0)")
      || isBoxOffScreen || areWordsOffScreen(isBox: isBox) && holdsOnlyWords()
  }

  private var isPlaced: Bool { ["absolute", "fixed"].contains(self[.position]) }
  private var isShifted: Bool { isPlaced || self[.position] == "relative" }

  private var isBoxOffScreen: Bool {
    isShifted && (length(.left) ?? 0) + (length(.width) ?? 0) <= Self.beyondAnyTrack
  }

  private func areWordsOffScreen(isBox: Bool) -> Bool {
    let offsets: [Property] = (isShifted ? [.left, .top] : []) + (isBox ? [.textIndent] : [])
    return offsets.contains { length($0) ?? 0 <= Self.farAway }
  }

  private var isClippedAway: Bool {
    if ["inset(50%)", "inset(100%)", "circle(0)", "circle(0px)"].contains(self[.clipPath]) { return true }
    let edges = self[.clip]?.split { "(), ".contains($0) }.compactMap { CSS.length($0) } ?? []
    guard isPlaced, edges.count == 4 else { return false }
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
