import DragKitGeometry
import Foundation

/// Where the cards of a drag lie, with the pointer at the origin.
struct StackLayout: Equatable {
  /// A card larger than this is shrunk, so that it does not hide where it is going.
  static let sizeLimit = CGSize(width: 260, height: 170)
  /// How far, in points, a corner of each card swings out from the one on top.
  private static let swings: [CGFloat] = [0, 13, -11, 22]

  /// Where the top card begins when it is just out of the pointer's way.
  private static let asideCorner = CGPoint(x: 10, y: 18)
  /// The cards go no further from the pointer than this, to keep clear of something.
  private static let longestClearance: CGFloat = 72
  /// They go in steps of this, so that they are not drawn again at each move.
  private static let clearanceStep: CGFloat = 8
  /// The area in which the cards lie while they are below the pointer.
  static let asideArea = CGRect(
    x: 0, y: 0, width: asideCorner.x + sizeLimit.width, height: longestClearance + sizeLimit.height)

  /// A row that would have to shrink to less than this is cropped instead.
  static let leastRowScale: CGFloat = 0.8
  /// How far, in points, each row of a stack shows below the one above it.
  private static let rowStep: CGFloat = 5

  /// Returns whether a card has the shape of a list's row.
  static func isRow(_ size: CGSize) -> Bool { size.height <= 100 && size.width > 3 * size.height }

  /// How many cards can be told apart in the stack. The rest hide behind them.
  static var depth: Int { swings.count }

  /// Where the pointer holds the top card, from -0.5 to 0.5 of its width and height.
  var grip = CGPoint.zero
  var isShrunk = false
  /// How far below the pointer the cards hang, whatever the grip. They are above it if this is negative.
  private(set) var clearance: CGFloat?

  /// Sets the grip from where a card was, relative to the pointer, when it was picked up.
  mutating func setGrip(from frame: CGRect) {
    guard !frame.isEmpty else { return }
    grip = CGPoint(x: -frame.midX / frame.width, y: -frame.midY / frame.height)
      .clamped(to: CGRect(x: -0.5, y: -0.5, width: 1, height: 1))
  }

  /// Puts the cards back in the pointer's grip.
  mutating func hold() { clearance = nil }

  /// Shrinks the cards and takes them off an area: below it, or above it if a window has more room there.
  ///
  /// Both areas are relative to the pointer.
  mutating func keepClear(of area: CGRect, in window: CGRect, topSize: CGSize) {
    func distance(toClear edge: CGFloat) -> CGFloat {
      let steps = (edge / Self.clearanceStep).rounded(.down) + 1
      return min(max(steps * Self.clearanceStep, Self.asideCorner.y), Self.longestClearance)
    }
    isShrunk = true
    let below = distance(toClear: area.maxY)
    let fitsBelow = below + topSize.height * scale(for: topSize) <= window.maxY
    clearance = fitsBelow || window.maxY > -window.minY ? below : -distance(toClear: -area.minY)
  }

  /// Returns the placement of the card at `index`, counting from the top one, whose size is `topSize`.
  func placement(at index: Int, size: CGSize, topSize: CGSize) -> Placement {
    let top = topSize.scaled(by: scale(for: topSize))
    let held = CGPoint(x: -grip.x * top.width, y: -grip.y * top.height)
    let aside = clearance.map {
      CGPoint(x: Self.asideCorner.x + top.width / 2, y: $0 + ($0 < 0 ? -top.height : top.height) / 2)
    }
    let center = aside ?? held
    let rank = min(index, Self.depth - 1)
    let own = Self.isRow(size) ? shingle(size, at: rank) : fan(size, at: rank)
    return Placement(
      transform: own.concatenating(CGAffineTransform(translation: center)),
      opacity: index < Self.depth ? 1 : 0,
      elevation: index == 0 ? 1 : 0.6)
  }

  private func fan(_ size: CGSize, at rank: Int) -> CGAffineTransform {
    let scale = scale(for: size)
    let angle = Self.swings[rank] / max(hypot(size.width, size.height) * scale / 2, 1)
    return CGAffineTransform(rotationAngle: min(max(angle, -0.25), 0.25)).scaledBy(x: scale, y: scale)
  }

  /// Rows lie square, each a little lower and narrower. Fanned, they would cross like a bow tie.
  private func shingle(_ size: CGSize, at rank: Int) -> CGAffineTransform {
    let drop = CGFloat(rank) * Self.rowStep
    let width = max(size.width * scale(for: size), 1)
    let narrowing = max(width - 2 * drop, 1) / width
    return CGAffineTransform(translationX: 0, y: drop).scaledBy(
      x: scale(for: size) * narrowing, y: scale(for: size))
  }

  private func scale(for size: CGSize) -> CGFloat { isShrunk ? min(1, size.scale(toFit: Self.sizeLimit)) : 1 }
}
