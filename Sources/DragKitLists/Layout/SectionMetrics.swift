/// The sizes in one section. Here a list always runs downwards; one that runs across is turned on its side.
struct SectionMetrics {
  /// The sizes of the rows.
  enum Sizes {
    case uniform(CGSize)
    /// Each size, and the total height of the rows before each, with one more for the end.
    case varied([CGSize], tops: [CGFloat])

    init(_ sizes: [CGSize]) {
      guard let first = sizes.first, sizes.contains(where: { $0 != first }) else {
        self = .uniform(sizes.first ?? .zero)
        return
      }
      self = .varied(sizes, tops: sizes.reduce(into: [0]) { $0.append(($0.last ?? 0) + $1.height) })
    }

    subscript(row: Int) -> CGSize {
      switch self {
      case .uniform(let size): size
      case .varied(let sizes, _): sizes[min(row, sizes.count - 1)]
      }
    }

    /// Returns the total height of some rows.
    func height(of rows: Range<Int>) -> CGFloat {
      switch self {
      case .uniform(let size): size.height * CGFloat(rows.count)
      case .varied(_, let tops): tops[rows.upperBound] - tops[rows.lowerBound]
      }
    }
  }

  var headerHeight: CGFloat = 0
  var footerHeight: CGFloat = 0
  var insets = UIEdgeInsets.zero
  var lineSpacing: CGFloat = 0
  var itemSpacing: CGFloat = 0
  var rowCount = 0
  /// In an empty section, the size that a row would have.
  var sizes = Sizes.uniform(.zero)

  /// The metrics with their margins and spacings made safe to lay out.
  var withBoundedSpacing: SectionMetrics {
    SectionMetrics(
      headerHeight: headerHeight.bounded, footerHeight: footerHeight.bounded, insets: insets.bounded,
      lineSpacing: lineSpacing.bounded, itemSpacing: itemSpacing.bounded, rowCount: rowCount, sizes: sizes)
  }
}
