/// Writes rows of a PNG file, one below another, each as its differences from the guess that suits it best.
///
/// The loops have no branches and no checked arithmetic, so that the compiler gives them to the vector unit.
struct PNGFilter: ~Copyable {
  /// The neighbours from which a byte is guessed, with PNG's numbers.
  private enum Guess: UInt8 {
    case zero, left, above, mean, nearest
  }

  /// The zeros on each side of a row. Those before it are the left neighbour of its first pixel.
  private static let margin = 4
  /// How many differences a 16-bit sum has room for. Narrow sums are added many at a time.
  private static let blockLength = 448

  private let channels: Int
  private let length: Int
  private let memory: UnsafeMutablePointer<UInt8>
  private var current: UnsafeMutablePointer<UInt8>
  private var previous: UnsafeMutablePointer<UInt8>
  private let trial: UnsafeMutablePointer<UInt8>

  /// Creates a filter for the rows that come after one, or else for those from the top.
  init(width: Int, channels: Int, below row: PixelGrid.Row?) {
    self.channels = channels
    length = width * channels
    let stride = length + 2 * Self.margin
    memory = .allocate(capacity: 3 * stride)
    memory.initialize(repeating: 0, count: 3 * stride)
    current = memory + Self.margin
    previous = current + stride
    trial = previous + stride
    row?.write(to: previous, channels: channels)
  }

  deinit { memory.deallocate() }

  /// Writes the number of the guess, and then a byte for each channel of each pixel.
  mutating func write(_ row: PixelGrid.Row, to output: UnsafeMutablePointer<UInt8>) {
    row.write(to: current, channels: channels)
    var leastCost = Int.max
    for guess in [Guess.above, .zero, .left, .mean, .nearest] where leastCost > 0 {
      subtract(guess)
      let cost = costOfTrial
      guard cost < leastCost else { continue }
      leastCost = cost
      output[0] = guess.rawValue
      (output + 1).update(from: trial, count: length)
    }
    swap(&current, &previous)
  }

  /// The sum of the differences' sizes, which is the measure that PNG's specification suggests.
  private var costOfTrial: Int {
    stride(from: 0, to: length, by: Self.blockLength).reduce(0) { sum, start in
      let block = UnsafeBufferPointer(start: trial + start, count: min(Self.blockLength, length - start))
      return sum + Int(block.reduce(0 as UInt16) { $0 &+ UInt16(min($1, 0 &- $1)) })
    }
  }

  private func subtract(_ guess: Guess) {
    switch guess {
    case .zero: subtract { _, _, _ in 0 }
    case .left: subtract { left, _, _ in left }
    case .above: subtract { _, above, _ in above }
    case .mean: subtract { left, above, _ in (left & above) &+ (left ^ above) >> 1 }
    case .nearest: subtract(Self.nearest)
    }
  }

  @inline(__always)
  private func subtract(_ guess: (_ left: UInt8, _ above: UInt8, _ corner: UInt8) -> UInt8) {
    let (row, left, above, corner, trial) = (
      current, current - channels, previous, previous - channels, trial
    )
    for index in 0..<length { trial[index] = row[index] &- guess(left[index], above[index], corner[index]) }
  }

  /// Returns the neighbour that is nearest to `left + above - corner`, which is Paeth's guess.
  private static func nearest(left: UInt8, above: UInt8, corner: UInt8) -> UInt8 {
    let (rise, run) = (Int16(above) &- Int16(corner), Int16(left) &- Int16(corner))
    let (fromLeft, fromAbove, fromCorner) = (rise.magnitude, run.magnitude, (rise &+ run).magnitude)
    let other = fromAbove <= fromCorner ? above : corner
    return fromLeft <= min(fromAbove, fromCorner) ? left : other
  }
}
