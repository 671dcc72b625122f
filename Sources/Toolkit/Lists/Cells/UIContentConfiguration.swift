import DragKitLayout
import DragKitRows
import DragKitViews
import Foundation

/// What a view is doing, on which its contents may depend.
public protocol UIConfigurationState {}

/// A description of a cell's contents, from which their view is made.
public protocol UIContentConfiguration {
  /// Makes a view that shows these contents.
  @MainActor func makeContentView() -> any UIView & UIContentView
  /// Returns the contents as they look in a state.
  func updated(for state: any UIConfigurationState) -> Self
}

/// A view that shows a configuration. A cell keeps it for the next one of the same type.
@preconcurrency @MainActor
public protocol UIContentView: NSObjectProtocol {
  /// What the view shows.
  var configuration: any UIContentConfiguration { get set }
}

/// What a cell is doing.
public struct UICellConfigurationState: UIConfigurationState, Hashable, Sendable {
  /// How far along a drag the cell's item is.
  public enum DragState: Hashable, Sendable {
    case none, lifting, dragging
  }

  /// What a drag over the cell's list would do to the cell.
  public enum DropState: Hashable, Sendable {
    case none
    /// The list may take it, but not into this cell.
    case notTargeted
    case targeted
  }

  /// Whether the cell is selected.
  public var isSelected = false
  /// Whether it is highlighted, as when a drop would go into it.
  public var isHighlighted = false
  /// Whether its list is being edited.
  public var isEditing = false
  /// Whether its item shows its children in an outline.
  public var isExpanded = false
  /// How far along a drag its item is.
  public var cellDragState = DragState.none
  /// What a drag over its list would do to it.
  public var cellDropState = DropState.none

  init() {}
}

extension DragPhase {
  var configurationState: UICellConfigurationState.DragState { [.none, .lifting, .dragging][rawValue] }
}

/// Keeps the view of a cell's content configuration, over the whole of its content view.
@MainActor
struct ConfiguredContent {
  var configuration: (any UIContentConfiguration)?
  private(set) var view: (any UIView & UIContentView)?

  mutating func show(for state: UICellConfigurationState, in container: UIView) {
    let shown = configuration?.updated(for: state)
    if let shown, let view, type(of: view.configuration) == type(of: shown) {
      view.configuration = shown
      return
    }
    view?.removeFromSuperview()
    view = shown?.makeContentView()
    view?.translatesAutoresizingMaskIntoConstraints = true
    view?.frame = container.bounds
    view?.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    view.map { container.addSubview($0) }
  }
}

extension UIView {
  /// Returns the height that a cell or a header needs, from whichever of its parts has a say.
  func fittedHeight(ofContentView content: UIView, configured: UIView?, narrowerBy accessories: CGFloat)
    -> CGFloat?
  {
    let width = max(0, bounds.width - accessories)
    return fittedHeight(atWidth: bounds.width) ?? configured?.fittedHeight(atWidth: width)
      ?? content.fittedHeight(atWidth: width)
  }
}
