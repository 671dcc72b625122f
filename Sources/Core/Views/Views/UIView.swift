import DragKitGeometry
import Foundation

/// A rectangle of a window that draws, takes input and holds other views.
@preconcurrency @MainActor
open class UIView: UIResponder {
  /// What the view draws into.
  public let layer: CALayer
  /// The class of ``layer``, which descends from `CALayer`.
  open class var layerClass: AnyClass { CALayer.self }
  /// The view that this one is in.
  public package(set) weak var superview: UIView?
  /// The views inside this one, from back to front.
  public internal(set) var subviews: [UIView] = [] { didSet { subviewsDidMove() } }

  /// Whether the view and its subviews take clicks, drags and drops.
  open var isUserInteractionEnabled = true
  /// A number for `viewWithTag(_:)` to find.
  open var tag = 0
  /// How the view's frame follows the size of its superview.
  open var autoresizingMask: AutoresizingMask = []
  /// Whether subviews follow their ``autoresizingMask`` when this view changes size.
  open var autoresizesSubviews = true
  /// How an image is fitted to the bounds.
  open var contentMode = ContentMode.scaleToFill { didSet { setNeedsDisplay() } }

  /// What a screen reader calls the view. With `nil`, that is the text which the view shows.
  open var accessibilityLabel: String? { didSet { window?.setNeedsFrame() } }
  /// What a screen reader says can be done with the view. With `nil`, a drag source says how to pick it up.
  open var accessibilityHint: String? { didSet { window?.setNeedsFrame() } }

  /// The places in this view and those inside it at which a drag by keyboard can start. With `nil`, each source is one.
  open var accessibilityDragSourceDescriptors: [UIAccessibilityLocationDescriptor]?
  /// The places at which such a drag can end. With `nil`, they are found by trying.
  open var accessibilityDropPointDescriptors: [UIAccessibilityLocationDescriptor]?
  /// A name for the view in messages about its constraints.
  open var accessibilityIdentifier: String?

  package internal(set) weak var controller: UIViewController?
  var installedInteractions: [any UIInteraction] = []
  var recognizers: [UIGestureRecognizer] = []
  /// Where each of very many subviews is, until one of them moves.
  var hitAreas: HitAreas?
  /// The subviews in reading order, until one of them moves.
  var knownReadingOrder: [UIView]?
  /// Is `nil` until a constraint concerns the view.
  package var layoutState: (any AutoLayoutState)?
  package var needsConstraintUpdate = true
  var needsLayout = true
  package internal(set) var isLayingOut = false
  var hasSubviewNeedingLayout = false
  var lastMarkedAt = 0
  private var ownTintColor: UIColor?
  /// With `nil`, the tint is dimmed if the superview's is.
  package var isTintDimmed: Bool?

  /// Creates an empty view at a place.
  public init(frame: CGRect) {
    layer = .make(Self.layerClass)
    super.init()
    layer.frame = frame
    layer.view = self
  }

  public override convenience init() { self.init(frame: .zero) }

  /// Creates a view of a storyboard or a nib. From any other coder it is an empty one.
  public required init?(coder: NSCoder) {
    layer = .make(Self.layerClass)
    super.init()
    layer.view = self
    coder.finishDecoding(self, as: UIView.self)
  }

  open override var next: UIResponder? { controller ?? superview }

  /// The view's place in its superview.
  open var frame: CGRect {
    get { layer.frame }
    set { layer.frame = newValue }
  }

  /// The view's extent in its own coordinates.
  open var bounds: CGRect {
    get { layer.bounds }
    set { layer.bounds = newValue }
  }

  /// The middle of the view, in its superview's coordinates.
  open var center: CGPoint {
    get { layer.position }
    set { layer.position = newValue }
  }

  /// A transform about the view's centre.
  open var transform: CGAffineTransform {
    get { layer.affineTransform() }
    set { layer.setAffineTransform(newValue) }
  }

  /// How opaque the view and its subviews are, from 0 to 1.
  open var alpha: CGFloat {
    get { layer.model.opacity }
    set { layer.set(\.opacity, to: newValue, affecting: .placement) }
  }

  /// Whether the view is left undrawn, and takes no input.
  open var isHidden: Bool {
    get { layer.isHidden }
    set { layer.isHidden = newValue }
  }

  /// Whether subviews are cut off at the bounds.
  open var clipsToBounds: Bool {
    get { layer.masksToBounds }
    set { layer.masksToBounds = newValue }
  }

  /// What fills the bounds, behind the contents.
  open var backgroundColor: UIColor? {
    get { layer.backgroundColor.map(UIColor.init(cgColor:)) }
    set { layer.backgroundColor = newValue?.cgColor }
  }

  /// The accent colour. A view that has none takes its superview's.
  open var tintColor: UIColor! {
    get {
      guard ancestry.first(where: { $0.isTintDimmed != nil })?.isTintDimmed != true else {
        return .systemGray
      }
      return ancestry.first { $0.ownTintColor != nil }?.ownTintColor ?? UIWindow.defaultTint
    }
    set {
      ownTintColor = newValue
      forEachInSubtree { $0.tintColorDidChange() }
    }
  }

  /// Is called when the tint colour changes. By default the view is drawn again.
  open func tintColorDidChange() { setNeedsDisplay() }

  /// The traits of the view's window, in the theme that the view or one around it insists on.
  open var traitCollection: UITraitCollection { (window?.traits ?? .predicted).overridden(by: forcedStyle) }

  /// A theme for this view and those inside it, whatever the desktop's is.
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
    get { existingCompanion(TraitState.self)?.style ?? .unspecified }
    set {
      let old = traitCollection
      companion(TraitState.self).style = newValue == .unspecified ? nil : newValue
      reportTraits(changedFrom: old)
    }
  }

  /// Is called when the ``traitCollection`` changes.
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

  // MARK: Drawing

  /// Draws the view's contents in the current drawing context. The default draws nothing.
  open func draw(_ rect: CGRect) {}

  /// Has ``draw(_:)`` called again at the next frame.
  open func setNeedsDisplay() { layer.setNeedsDisplay() }

  func contentsNode(in rect: CGRect, pass: inout RenderPass) -> RenderNode? {
    if let renderer = self as? any ContentRendering { return renderer.renderContents(in: rect, pass: &pass) }
    var recording: (node: RenderNode, context: CGContext)?
    let style = pass.traits.userInterfaceStyle
    CurrentContext.use {
      recording = recording ?? RenderNode.recording(in: rect, style: style)
      return recording?.context
    } during: {
      draw(rect)
    }
    return recording?.node
  }

  // MARK: Hierarchy

  /// Adds a view in front of the others.
  open func addSubview(_ view: UIView) { insertSubview(view, at: .max) }

  /// Adds a view at a place in the order from back to front.
  open func insertSubview(_ view: UIView, at index: Int) { view.move(to: self, at: index) }

  /// Takes the view out of its superview.
  open func removeFromSuperview() { move(to: nil, at: 0) }

  /// Is called after a subview is added.
  open func didAddSubview(_ subview: UIView) {}
  /// Is called before a subview is removed.
  open func willRemoveSubview(_ subview: UIView) {}
  /// Is called before the view is added to another, or with `nil` before it is removed.
  open func willMove(toSuperview newSuperview: UIView?) {}
  /// Is called after the view is added to another, or removed.
  open func didMoveToSuperview() {}
  /// Is called before the view enters a window, or with `nil` before it leaves.
  open func willMove(toWindow newWindow: UIWindow?) {}
  /// Is called after the view enters or leaves a window.
  open func didMoveToWindow() {}

  // MARK: Layout

  /// Places the subviews. It is called before the next frame when the size has changed, or after
  /// ``setNeedsLayout()``.
  open func layoutSubviews() {}

  /// Has ``layoutSubviews()`` called before the next frame.
  open func setNeedsLayout() { markNeedsLayout() }

  /// Is called when the ``safeAreaInsets`` change.
  open func safeAreaInsetsDidChange() {}
  /// Is called when the view's margins change.
  open func layoutMarginsDidChange() {}

  /// The size that the contents call for, with ``noIntrinsicMetric`` where they call for none.
  open var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric)
  }

  /// Is called before the first layout, and after `setNeedsUpdateConstraints()`, to change the view's constraints.
  open func updateConstraints() {}

  /// Returns the size nearest to a target that the view's constraints and contents allow, with a priority for each side.
  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    updateConstraintsIfNeeded()
    guard let solver = self as? any ConstraintSizing else { return sizeThatFits(targetSize) }
    return solver.solvedSize(
      fitting: targetSize, horizontal: horizontalFittingPriority, vertical: verticalFittingPriority)
  }

  /// Returns the best size for the view within `size`. The default is its present size.
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }

  /// Gives the view its best size, keeping its top left corner.
  open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

  func boundsDidChange(from old: CGRect) {
    if bounds.origin != old.origin { layoutState?.viewDidChange(.contentOffset) }
    if bounds.size != old.size {
      layoutState?.viewDidChange(.size(from: old.size))
      if autoresizesSubviews { for view in subviews { view.autoresize(from: old.size, to: bounds.size) } }
      subviewsDidMove()
      setNeedsLayout()
    }
    (self as? any ScrollingView)?.viewportDidChange(from: old)
  }

  /// Forgets what was worked out from the subviews' frames.
  func subviewsDidMove() {
    hitAreas = nil
    knownReadingOrder = nil
    if safeAreaInsets != .zero { markSubviewNeedsLayout() }
  }

  // MARK: Hit-testing

  /// Returns whether a gesture of one of the view's recognisers counts. The default is true.
  open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }

  /// Returns whether a point in the view's own coordinates is on the view.
  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

  /// Returns the frontmost, deepest view at a point that is visible and takes input.
  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard isUserInteractionEnabled, !isHidden, alpha > 0.01, self.point(inside: point, with: event) else {
      return nil
    }
    return hitTestSubviews(at: point, with: event) ?? self
  }
}
