import DragKitControls
import DragKitGeometry
import DragKitViews
import Foundation

/// A rectangle that takes part in constraints, and draws nothing.
@preconcurrency @MainActor
open class UILayoutGuide: NSObject, LayoutItem {
  /// Where a guide's place comes from.
  enum Kind: String {
    case custom = "guide"
    case safeArea = "safeAreaLayoutGuide"
    case margins = "layoutMarginsGuide"
    case frame = "frameLayoutGuide"
    case scrollContent = "contentLayoutGuide"
  }

  /// The view that the guide was added to.
  public internal(set) weak var owningView: UIView?
  /// A name for the guide in messages.
  open var identifier = ""
  let kind: Kind
  var solvedFrame = CGRect.zero

  public override init() { kind = .custom }

  init(_ kind: Kind, of view: UIView) {
    self.kind = kind
    owningView = view
  }

  /// Where the guide is in its view, as of the last layout.
  public var layoutFrame: CGRect {
    guard let view = owningView else { return .zero }
    return switch kind {
    case .custom: solvedFrame
    case .frame: view.bounds
    case .safeArea: view.bounds.inset(by: view.safeAreaInsets)
    case .margins: view.bounds.inset(by: view.layoutMargins)
    case .scrollContent: CGRect(origin: .zero, size: (view as? UIScrollView)?.contentSize ?? .zero)
    }
  }

  var layoutOwner: UIView? { owningView }
  var layoutName: String {
    "\(owningView?.layoutName ?? "nil").\(identifier.isEmpty ? kind.rawValue : identifier)"
  }

  /// The leading edge, which is the left.
  public var leadingAnchor: NSLayoutXAxisAnchor { .init(.leading, of: self) }
  /// The trailing edge, which is the right.
  public var trailingAnchor: NSLayoutXAxisAnchor { .init(.trailing, of: self) }
  /// The left edge.
  public var leftAnchor: NSLayoutXAxisAnchor { .init(.left, of: self) }
  /// The right edge.
  public var rightAnchor: NSLayoutXAxisAnchor { .init(.right, of: self) }
  /// The middle across.
  public var centerXAnchor: NSLayoutXAxisAnchor { .init(.centerX, of: self) }
  /// The top edge.
  public var topAnchor: NSLayoutYAxisAnchor { .init(.top, of: self) }
  /// The bottom edge.
  public var bottomAnchor: NSLayoutYAxisAnchor { .init(.bottom, of: self) }
  /// The middle down.
  public var centerYAnchor: NSLayoutYAxisAnchor { .init(.centerY, of: self) }
  /// The width.
  public var widthAnchor: NSLayoutDimension { .init(.width, of: self) }
  /// The height.
  public var heightAnchor: NSLayoutDimension { .init(.height, of: self) }
}

extension UIView {
  /// The part of the view that nothing covers, which in a desktop's window is all of it.
  public var safeAreaLayoutGuide: UILayoutGuide { guide(.safeArea) }

  /// The view less its ``layoutMargins``.
  public var layoutMarginsGuide: UILayoutGuide { guide(.margins) }
  /// The same as ``layoutMarginsGuide``.
  public var readableContentGuide: UILayoutGuide { guide(.margins) }

  /// The guides that have been added.
  public var layoutGuides: [UILayoutGuide] {
    knownConstraintState?.guides.filter { $0.kind == .custom } ?? []
  }

  /// Adds a guide, first taking it off any view that has it.
  public func addLayoutGuide(_ layoutGuide: UILayoutGuide) {
    layoutGuide.owningView?.removeLayoutGuide(layoutGuide)
    layoutGuide.owningView = self
    constraintState.guides.append(layoutGuide)
  }

  /// Takes a guide off the view, with its constraints.
  public func removeLayoutGuide(_ layoutGuide: UILayoutGuide) {
    guard layoutGuide.owningView === self else { return }
    NSLayoutConstraint.deactivate(
      constraintState.mentioning.filter { $0.first === layoutGuide || $0.second === layoutGuide })
    constraintState.guides.removeAll { $0 === layoutGuide }
    layoutGuide.owningView = nil
  }

  func guide(_ kind: UILayoutGuide.Kind) -> UILayoutGuide {
    if let known = constraintState.guides.first(where: { $0.kind == kind }) { return known }
    let guide = UILayoutGuide(kind, of: self)
    constraintState.guides.append(guide)
    return guide
  }
}

extension UIScrollView {
  /// What is in sight. It stays put as the contents scroll.
  public var frameLayoutGuide: UILayoutGuide { guide(.frame) }
  /// All of the contents. Constraints to it, or from a subview to the scroll view's edges, decide the `contentSize`.
  public var contentLayoutGuide: UILayoutGuide { guide(.scrollContent) }
}
