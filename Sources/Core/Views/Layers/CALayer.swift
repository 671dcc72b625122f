import DragKitGeometry
import Foundation

/// A rectangle of drawing in a tree. Every view has one, and an app may add more.
///
/// Changes animate inside `UIView.animate` or a `CATransaction`, and only there.
@preconcurrency @MainActor
open class CALayer: NSObject {
  /// The properties that can animate.
  package struct State {
    package var origin = CGPoint.zero
    package var size = CGSize.zero
    package var position = CGPoint.zero
    package var anchor = CGPoint(x: 0.5, y: 0.5)
    package var transform = CGAffineTransform.identity
    package var opacity: CGFloat = 1
    package var backgroundColor: CGColor?
    package var cornerRadius: CGFloat = 0
    package var borderWidth: CGFloat = 0
    package var borderColor: CGColor? = UIColor.black.cgColor
    package var shadowColor: CGColor? = UIColor.black.cgColor
    package var shadowOpacity: CGFloat = 0
    package var shadowRadius: CGFloat = 3
    package var shadowOffset = CGSize(width: 0, height: -3)
    package var shadowPath: CGPath?
    /// The properties that higher modules add, by name.
    package var others: [String: Any] = [:]

    package var bounds: CGRect { CGRect(origin: origin, size: size) }

    /// The anchor in the layer's own coordinates.
    package var pivot: CGPoint {
      CGPoint(x: origin.x + size.width * anchor.x, y: origin.y + size.height * anchor.y)
    }

    func hasSameFrame(as other: State) -> Bool {
      position == other.position && size == other.size && transform == other.transform
        && anchor == other.anchor
    }

    /// Maps the layer's own coordinates to its parent's.
    package var placement: CGAffineTransform {
      transform.translatedBy(x: -pivot.x, y: -pivot.y)
        .concatenating(CGAffineTransform(translation: position))
    }
  }

  package var model = State()
  var tracks: [PartialKeyPath<State>: Track] = [:]
  var cache = RenderCache()
  package internal(set) var children: [CALayer] = []
  /// Is `nil` until the layer has a mask, an explicit animation or the like.
  package var effects: (any LayerEffects)?
  var needsSublayerLayout = true
  var drawsItself = false
  /// The view that this layer draws, if any.
  package internal(set) weak var view: UIView?

  /// The layer that this one is in.
  public package(set) weak var superlayer: CALayer?

  public override init() {}

  /// Creates a copy of another layer's looks, for `presentation()`. A subclass copies its own properties.
  public init(layer: Any) { model = (layer as? CALayer)?.presented ?? model }

  /// Creates an empty layer, since layers are not archived.
  public required init?(coder: NSCoder) {}

  /// Places the sublayers. It is called before the next frame when the size has changed.
  open func layoutSublayers() {}

  /// Draws the contents, once ``setNeedsDisplay()`` has been called. The default draws nothing.
  open func draw(in context: CGContext) {}

  /// The layer's extent in its own coordinates.
  open var bounds: CGRect {
    get { model.bounds }
    set {
      let old = model.bounds
      set(\.origin, to: newValue.origin)
      set(\.size, to: newValue.standardized.size)
      if old.size != model.size { needsSublayerLayout = true }
      if old != model.bounds { view?.boundsDidChange(from: old) }
    }
  }

  /// Where the anchor point is, which at first is the centre, in the parent's coordinates.
  public var position: CGPoint {
    get { model.position }
    set {
      let old = model.position
      set(\.position, to: newValue, affecting: .placement)
      if model.position != old { view?.layoutState?.viewDidChange(.position) }
    }
  }

  /// The smallest rectangle, in the parent's coordinates, that holds the layer.
  open var frame: CGRect {
    get {
      guard model.transform.isIdentity else { return bounds.applying(model.placement) }
      let reach = CGPoint(x: model.size.width * model.anchor.x, y: model.size.height * model.anchor.y)
      return CGRect(origin: position.relative(to: reach), size: model.size)
    }
    set {
      let frame = newValue.bounded
      let size = CGRect(origin: .zero, size: frame.size).applying(model.transform.inverted()).size
      let middle = CGPoint(x: size.width * (0.5 - model.anchor.x), y: size.height * (0.5 - model.anchor.y))
      position = frame.center.relative(to: middle.applying(model.transform))
      bounds = CGRect(origin: model.origin, size: size)
    }
  }

  /// Returns the transform about the anchor point.
  public func affineTransform() -> CGAffineTransform { model.transform }

  /// Sets the transform about the anchor point.
  public func setAffineTransform(_ transform: CGAffineTransform) {
    set(\.transform, to: transform, affecting: .placement)
  }

  /// How opaque the layer and its sublayers are, from 0 to 1.
  public var opacity: Float {
    get { Float(model.opacity) }
    set { set(\.opacity, to: CGFloat(newValue), affecting: .placement) }
  }

  /// What fills the bounds, behind the contents.
  public var backgroundColor: CGColor? {
    get { model.backgroundColor }
    set { set(\.backgroundColor, to: newValue) }
  }

  /// The radius of the background's and the border's corners.
  public var cornerRadius: CGFloat {
    get { model.cornerRadius }
    set { set(\.cornerRadius, to: newValue) }
  }

  /// The width of a line just inside the bounds.
  public var borderWidth: CGFloat {
    get { model.borderWidth }
    set { set(\.borderWidth, to: newValue) }
  }

  /// The colour of that line.
  public var borderColor: CGColor? {
    get { model.borderColor }
    set { set(\.borderColor, to: newValue) }
  }

  /// The colour of the shadow.
  public var shadowColor: CGColor? {
    get { model.shadowColor }
    set { set(\.shadowColor, to: newValue, affecting: .placement) }
  }

  /// How opaque the shadow is. At zero, the default, there is none.
  public var shadowOpacity: Float {
    get { Float(model.shadowOpacity) }
    set { set(\.shadowOpacity, to: CGFloat(newValue), affecting: .placement) }
  }

  /// How far the shadow is blurred.
  public var shadowRadius: CGFloat {
    get { model.shadowRadius }
    set { set(\.shadowRadius, to: newValue, affecting: .placement) }
  }

  /// How far the shadow lies from the layer.
  public var shadowOffset: CGSize {
    get { model.shadowOffset }
    set { set(\.shadowOffset, to: newValue, affecting: .placement) }
  }

  /// The shape that casts the shadow. With `nil`, whatever the layer paints does.
  public var shadowPath: CGPath? {
    get { model.shadowPath }
    set {
      model.shadowPath = newValue.map(CGPath.init(copying:))
      invalidate(.placement)
    }
  }

  /// Whether the layer and its sublayers are left undrawn.
  public var isHidden = false {
    didSet {
      guard isHidden != oldValue else { return }
      invalidate(.placement)
      view?.sizeObserver?.subviewDidChangeSizeNeeds()
    }
  }

  /// Whether contents and sublayers are clipped to the rounded bounds.
  public var masksToBounds = false { didSet { invalidate(.body) } }

  /// A shape that the background, contents and sublayers are cut to. Where it reaches past the bounds, they stay square.
  package var clipPath: CGPath? { didSet { invalidate(.body) } }

  /// Siblings with a higher value are drawn in front.
  public var zPosition: CGFloat = 0 { didSet { invalidate(.placement) } }

  /// The sublayers from back to front, or `nil` if there are none. Setting it leaves those of subviews in place.
  public var sublayers: [CALayer]? {
    get { children.isEmpty ? nil : children }
    set {
      for layer in children where layer.view == nil { layer.removeFromSuperlayer() }
      newValue?.forEach(addSublayer)
    }
  }

  /// Adds a layer in front of the others.
  public func addSublayer(_ layer: CALayer) { insertSublayer(layer, at: .max) }

  /// Adds a layer at a place in the order from back to front.
  public func insertSublayer(_ layer: CALayer, at index: UInt32) {
    precondition(
      !sequence(first: self, next: \.superlayer).contains { $0 === layer },
      "A layer cannot be added to itself or to a layer inside it.")
    layer.removeFromSuperlayer()
    children.insert(layer, at: min(Int(index), children.count))
    layer.superlayer = self
    invalidate(.body)
  }

  /// Takes the layer out of the one that it is in, or that it masks.
  public func removeFromSuperlayer() {
    guard let parent = superlayer else { return }
    superlayer = nil
    if let index = parent.children.indexNearEitherEnd(of: self) {
      parent.children.remove(at: index)
    } else {
      parent.effects?.removeMask(self)
    }
    parent.invalidate(.body)
  }

  package var window: UIWindow? { view?.window ?? superlayer?.window }
}
