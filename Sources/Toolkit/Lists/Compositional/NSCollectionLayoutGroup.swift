import Foundation

/// A row or a column of items, which may be groups themselves.
public final class NSCollectionLayoutGroup: NSCollectionLayoutItem {
  /// How many times the subitems come.
  private enum Repetition {
    case asManyAsFit
    case times(Int)
    /// They share the group's length equally, whatever their size says.
    case sharing(Int)
  }

  /// Items that take no room must not fill a group for ever.
  private static let itemLimit = 1000

  /// What the group is made of.
  public let subitems: [NSCollectionLayoutItem]
  /// The room between one subitem and the next.
  public var interItemSpacing: NSCollectionLayoutSpacing?
  private let isHorizontal: Bool
  private let repetition: Repetition

  private init(
    _ size: NSCollectionLayoutSize, _ subitems: [NSCollectionLayoutItem], _ repetition: Repetition,
    isHorizontal: Bool
  ) {
    precondition(!subitems.isEmpty, "A group of a compositional layout needs at least one subitem.")
    self.subitems = subitems
    self.repetition = repetition
    self.isHorizontal = isHorizontal
    super.init(layoutSize: size)
  }

  /// Returns a row in which the subitems come again for as long as they fit.
  public class func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self
  {
    Self(layoutSize, subitems, .asManyAsFit, isHorizontal: true)
  }

  /// Returns a row of one item, so many times.
  public class func horizontal(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    Self(layoutSize, [subitem], .times(count), isHorizontal: true)
  }

  /// Returns a row whose width so many items share.
  public class func horizontal(
    layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    Self(layoutSize, [subitem], .sharing(count), isHorizontal: true)
  }

  /// Returns a column in which the subitems come again for as long as they fit.
  public class func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self {
    Self(layoutSize, subitems, .asManyAsFit, isHorizontal: false)
  }

  /// Returns a column of one item, so many times.
  public class func vertical(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    Self(layoutSize, [subitem], .times(count), isHorizontal: false)
  }

  /// Returns a column whose height so many items share.
  public class func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
    -> Self
  {
    Self(layoutSize, [subitem], .sharing(count), isHorizontal: false)
  }

  override func frames(in area: CGRect) -> [CGRect] {
    let room = inner(area)
    let parts = parts(in: room.size)
    let leftOver = along(room.size) - parts.map(\.length).reduce(0, +)
    let gaps = CGFloat(max(parts.count - 1, 1))
    let gap = interItemSpacing?.isFlexible == true ? max(spacing, leftOver / gaps) : spacing
    var position: CGFloat = 0
    return parts.flatMap { item, length in
      let size = item.layoutSize.size(in: room.size)
      let place =
        isHorizontal
        ? CGRect(x: position, y: 0, width: length, height: size.height)
        : CGRect(x: 0, y: position, width: size.width, height: length)
      position += length + gap
      return item.frames(in: place.offsetBy(dx: room.minX, dy: room.minY))
    }
  }

  private var spacing: CGFloat { interItemSpacing?.spacing ?? 0 }

  private func along(_ size: CGSize) -> CGFloat { isHorizontal ? size.width : size.height }

  private func dimension(of item: NSCollectionLayoutItem) -> NSCollectionLayoutDimension {
    isHorizontal ? item.layoutSize.widthDimension : item.layoutSize.heightDimension
  }

  /// Returns the subitems as they come, with their lengths. A fraction is of what the spacing leaves.
  private func parts(in size: CGSize) -> [(item: NSCollectionLayoutItem, length: CGFloat)] {
    let items = items(in: size)
    let free = max(0, along(size) - spacing * CGFloat(items.count - 1))
    if case .sharing = repetition { return items.map { ($0, free / CGFloat(items.count)) } }
    let container =
      isHorizontal ? CGSize(width: free, height: size.height) : CGSize(width: size.width, height: free)
    return items.map { ($0, dimension(of: $0).length(in: container)) }
  }

  private func items(in size: CGSize) -> [NSCollectionLayoutItem] {
    switch repetition {
    case .times(let count), .sharing(let count):
      return Array(repeating: subitems[0], count: min(max(count, 1), Self.itemLimit))
    case .asManyAsFit where isEstimated && !isHorizontal:
      return subitems
    case .asManyAsFit:
      var used: CGFloat = 0
      let fitting = (0..<Self.itemLimit).map { subitems[$0 % subitems.count] }.prefix { item in
        let dimension = dimension(of: item)
        used += dimension.length(in: size) + (used == 0 || dimension.isFraction ? 0 : spacing)
        return used <= along(size) + 0.5
      }
      return fitting.isEmpty ? [subitems[0]] : Array(fitting)
    }
  }
}
