/// Where the cards of a drag lie, with the pointer at the origin.
struct StackLayout {
  /// A card larger than this is shrunk, so that it does not hide where it is going.
  static let sizeLimit = CGSize(width: 260, height: 170)
  /// How far, in points, a corner of each card swings out from the one on top.
  private static let swings: [CGFloat] = [0, 13, -11, 22]

  /// How many cards can be told apart in the stack. The rest hide behind them.
  static var depth: Int { swings.count }

  /// Where the pointer holds the top card, from -0.5 to 0.5 of its width and height.
  var grip = CGPoint.zero
  var isShrunk = false

  /// Sets the grip from where a card was, relative to the pointer, when it was picked up.
  mutating func setGrip(from frame: CGRect) {
    guard !frame.isEmpty else { return }
    grip = CGPoint(x: -frame.midX / frame.width, y: -frame.midY / frame.height)
      .clamped(to: CGRect(x: -0.5, y: -0.5, width: 1, height: 1))
  }

  /// Returns the placement of the card at `index`, counting from the top one, whose size is `topSize`.
  func placement(at index: Int, size: CGSize, topSize: CGSize) -> Placement {
    let top = topSize.scaled(by: scale(for: topSize))
    let center = CGPoint(x: -grip.x * top.width, y: -grip.y * top.height)
    let scale = scale(for: size)
    let swing = index < Self.depth ? Self.swings[index] : 0
    let angle = min(max(swing / max(hypot(size.width, size.height) * scale / 2, 1), -0.25), 0.25)
    return Placement(
      transform: CGAffineTransform(translation: center).rotated(by: angle).scaledBy(x: scale, y: scale),
      opacity: index < Self.depth ? 1 : 0, elevation: index == 0 ? 1 : 0.6)
  }

  private func scale(for size: CGSize) -> CGFloat { isShrunk ? min(1, size.scale(toFit: Self.sizeLimit)) : 1 }
}
