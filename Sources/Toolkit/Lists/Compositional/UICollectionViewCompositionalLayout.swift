import DragKitControls
import DragKitGeometry
import DragKitRows
import DragKitViews
import Foundation

/// Returns the layout of a section.
public typealias UICollectionViewCompositionalLayoutSectionProvider =
  @MainActor (Int, any NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?

/// A layout that is made of sections, groups and items. It scrolls downwards.
///
///     let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .absolute(120))
///     let group = NSCollectionLayoutGroup.horizontal(layoutSize: size, subitem: .init(layoutSize: size), count: 3)
///     let layout = UICollectionViewCompositionalLayout(section: NSCollectionLayoutSection(group: group))
open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
  private final class Environment: NSObject, NSCollectionLayoutEnvironment, NSCollectionLayoutContainer {
    let contentSize: CGSize
    let effectiveContentSize: CGSize
    let traitCollection: UITraitCollection

    init(of collection: UICollectionView) {
      contentSize = collection.bounds.size
      effectiveContentSize = collection.bounds.inset(by: collection.contentInset).size
      traitCollection = collection.traitCollection
    }

    var container: any NSCollectionLayoutContainer { self }
  }

  private let provider: UICollectionViewCompositionalLayoutSectionProvider
  /// What the provider last gave for each section.
  private var sections: [Int: (section: NSCollectionLayoutSection, metrics: SectionMetrics)] = [:]
  /// The background that a list gives its collection.
  private(set) var listBackground: UIColor?

  /// Creates a layout in which every section is the same.
  public init(section: NSCollectionLayoutSection) { provider = { _, _ in section } }

  /// Creates a layout that asks for each section, again whenever the collection changes size.
  public init(sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider) {
    provider = sectionProvider
  }

  /// Returns a layout in which every section is a list.
  public static func list(using configuration: UICollectionLayoutListConfiguration)
    -> UICollectionViewCompositionalLayout
  {
    let layout = UICollectionViewCompositionalLayout { _, environment in
      .list(using: configuration, layoutEnvironment: environment)
    }
    layout.listBackground =
      configuration.backgroundColor ?? (configuration.isPlain ? .systemBackground : .systemGroupedBackground)
    return layout
  }

  override var isBuiltIn: Bool { true }

  override func kind(of element: ListElement) -> String? {
    boundaryItem(of: element)?.elementKind ?? super.kind(of: element)
  }

  override func listConfiguration(ofSection section: Int) -> UICollectionLayoutListConfiguration? {
    sections[section]?.section.listConfiguration
  }

  func metrics(ofSection index: Int, in collection: UICollectionView) -> SectionMetrics {
    let environment = Environment(of: collection)
    guard let section = provider(index, environment) else {
      preconditionFailure("The layout's section provider gave nothing for section \(index).")
    }
    let metrics = section.metrics(in: environment.effectiveContentSize)
    sections[index] = (section, metrics)
    return metrics
  }

  func estimatedSize(inSection section: Int) -> CGSize { sections[section]?.metrics.sizes[0] ?? .zero }

  /// Returns whether an element's height is what its view needs.
  func fits(_ element: ListElement) -> Bool {
    guard let path = element.row else { return boundaryItem(of: element)?.isEstimated == true }
    return switch sections[path.section]?.metrics.shape {
    case .column: true
    case .tiles(let pattern): pattern.fitsItems
    case .flow, nil: false
    }
  }

  private func boundaryItem(of element: ListElement) -> NSCollectionLayoutBoundarySupplementaryItem? {
    switch element {
    case .header(let index): sections[index]?.section.header
    case .footer(let index): sections[index]?.section.footer
    default: nil
    }
  }
}
