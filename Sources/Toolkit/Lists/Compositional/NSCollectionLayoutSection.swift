import DragKitGeometry
import DragKitLayout
import DragKitViews
import Foundation

/// The room that a section is laid out in.
@preconcurrency @MainActor
public protocol NSCollectionLayoutContainer: NSObjectProtocol {
  /// The collection's size.
  var contentSize: CGSize { get }
  /// The collection's size, less its content inset.
  var effectiveContentSize: CGSize { get }
}

/// What a section provider is told of its collection.
@preconcurrency @MainActor
public protocol NSCollectionLayoutEnvironment: NSObjectProtocol {
  /// The room that there is.
  var container: any NSCollectionLayoutContainer { get }
  /// The theme and the display's scale.
  var traitCollection: UITraitCollection { get }
}

/// How a collection looks as a list.
public struct UICollectionLayoutListConfiguration: Sendable {
  /// The style of the list.
  public enum Appearance: Hashable, Sendable {
    case plain, grouped, insetGrouped, sidebar, sidebarPlain
  }

  /// Where a section's header comes from.
  public enum HeaderMode: Hashable, Sendable {
    case none, supplementary, firstItemInSection
  }

  /// Where a section's footer comes from.
  public enum FooterMode: Hashable, Sendable {
    case none, supplementary
  }

  /// The style of the list.
  public let appearance: Appearance
  /// Where each section's header comes from.
  public var headerMode = HeaderMode.none
  /// Where each section's footer comes from.
  public var footerMode = FooterMode.none
  /// Whether a line is drawn between rows. A sidebar has none.
  public var showsSeparators: Bool
  /// The collection's background, in place of the style's.
  public var backgroundColor: UIColor?

  /// Creates a configuration of a style.
  public init(appearance: Appearance) {
    self.appearance = appearance
    showsSeparators = appearance != .sidebar && appearance != .sidebarPlain
  }

  var isSidebar: Bool { appearance == .sidebar || appearance == .sidebarPlain }
  var isPlain: Bool { appearance == .plain || appearance == .sidebarPlain }
}

/// A group that repeats down the collection, with its margins, header and footer.
@preconcurrency @MainActor
public final class NSCollectionLayoutSection: NSObject {
  /// The margins around the groups.
  public var contentInsets = NSDirectionalEdgeInsets.zero
  /// The room between one group and the next.
  public var interGroupSpacing: CGFloat = 0
  /// The header and the footer.
  public var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
  private(set) var listConfiguration: UICollectionLayoutListConfiguration?
  private let group: NSCollectionLayoutGroup

  /// Creates a section of a group.
  public init(group: NSCollectionLayoutGroup) { self.group = group }

  /// Returns a section whose rows size themselves, one below another.
  public static func list(
    using configuration: UICollectionLayoutListConfiguration,
    layoutEnvironment: any NSCollectionLayoutEnvironment
  ) -> NSCollectionLayoutSection {
    let size = NSCollectionLayoutSize(
      widthDimension: .fractionalWidth(1), heightDimension: .estimated(DesktopFont.scaled(44)))
    let section = NSCollectionLayoutSection(
      group: .vertical(layoutSize: size, subitems: [NSCollectionLayoutItem(layoutSize: size)]))
    section.listConfiguration = configuration
    let side: CGFloat = configuration.appearance == .insetGrouped ? 16 : configuration.isSidebar ? 8 : 0
    let end: CGFloat = configuration.appearance == .plain ? 0 : 8
    section.contentInsets = NSDirectionalEdgeInsets(top: end, leading: side, bottom: end, trailing: side)
    if configuration.headerMode == .supplementary {
      section.boundarySupplementaryItems = [
        .init(layoutSize: size, elementKind: UICollectionView.elementKindSectionHeader, alignment: .top)
      ]
      section.header?.pinToVisibleBounds = configuration.isPlain
    }
    if configuration.footerMode == .supplementary {
      section.boundarySupplementaryItems += [
        .init(layoutSize: size, elementKind: UICollectionView.elementKindSectionFooter, alignment: .bottom)
      ]
    }
    return section
  }

  var header: NSCollectionLayoutBoundarySupplementaryItem? {
    boundarySupplementaryItems.first(where: \.isHeader)
  }
  var footer: NSCollectionLayoutBoundarySupplementaryItem? {
    boundarySupplementaryItems.first(where: \.isFooter)
  }

  func metrics(in container: CGSize) -> SectionMetrics {
    var metrics = SectionMetrics(
      headerHeight: header?.layoutSize.size(in: container).height ?? 0,
      footerHeight: footer?.layoutSize.size(in: container).height ?? 0,
      insets: contentInsets.plain, lineSpacing: interGroupSpacing)
    metrics.pinsHeader = header?.pinToVisibleBounds == true
    let room = CGRect(origin: .zero, size: container).inset(by: metrics.insets).size
    let pattern = pattern(in: room)
    metrics.sizes = .uniform(
      CGSize(width: 0, height: max(pattern.frames[0].height, SectionMetrics.leastEstimate)))
    metrics.shape = .tiles(pattern)
    if pattern.fitsItems, pattern.frames.count == 1 {
      metrics.shape = .column
      metrics.insets.left += pattern.frames[0].minX
      metrics.insets.right += room.width - pattern.frames[0].maxX
    }
    return metrics
  }

  /// Groups that are narrower than the section stand side by side.
  private func pattern(in room: CGSize) -> TilePattern {
    let size = group.layoutSize.size(in: room)
    let across = max(1, Int(saturating: Double(min((room.width + 0.5) / max(size.width, 1), 100))))
    let frames = (0..<across).flatMap { index in
      group.frames(in: CGRect(origin: CGPoint(x: CGFloat(index) * size.width, y: 0), size: size))
    }
    let whole = frames.map {
      CGRect(enclosing: [
        CGPoint(x: $0.minX.rounded(), y: $0.minY.rounded()),
        CGPoint(x: $0.maxX.rounded(), y: $0.maxY.rounded()),
      ])
    }
    if group.isEstimated, group.subitems.allSatisfy(\.hasOwnHeight) {
      return TilePattern(frames: whole, height: whole.map(\.maxY).max() ?? 0, fitsItems: false)
    }
    return TilePattern(
      frames: whole, height: size.height.rounded(),
      fitsItems: group.isEstimated && whole.allSatisfy { $0.minY == 0 })
  }
}
