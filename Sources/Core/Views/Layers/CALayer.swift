import DragKitGeometry
import Foundation

/// A rectangle of drawing in a tree. Every view has one, and an app may add more.
///
/// Changes animate inside `UIView.animate`, and only there.
@preconcurrency @MainActor
open class CALayer: NSObject {
  /// The properties that can animate.
  struct State {
    var origin = CGPoint.zero
    var size = CGSize.zero
    var position = CGPoint.zero
    var transform = CGAffineTransform.identity
    var opacity: CGFloat = 1
    var backgroundColor: CGColor?
    var cornerRadius: CGFloat = 0
    var borderWidth: CGFloat = 0
    var borderColor: CGColor? = UIColor.black.cgColor
    var shadowColor: CGColor? = UIColor.black.cgColor
    var shadowOpacity: CGFloat = 0
    var shadowRadius: CGFloat = 3
    var shadowOffset = CGSize(width: 0, height: -3)
    var strokeStart: CGFloat = 0
    var strokeEnd: CGFloat = 1

    var bounds: CGRect { CGRect(origin: origin, size: size) }

    func hasSameFrame(as other: State) -> Bool {
      position == other.position && size == other.size && transform == other.transform
    }

    /// Maps the layer's own coordinates to its parent's.
    var placement: CGAffineTransform {
      transform.translatedBy(x: -origin.x - size.width / 2, y: -origin.y - size.height / 2)
        .concatenating(CGAffineTransform(translation: position))
    }
  }

  var model = State()
  var tracks: [PartialKeyPath<State>: Track] = [:]
  var cache = RenderCache()
  var children: [CALayer] = []
  /// The view that this layer draws, if any.
  weak var view: UIView?

  /// The layer that this one is in.
  public private(set) weak var superlayer: CALayer?

  public override init() {}

  /// The layer's extent in its own coordinates.
  public var bounds: CGRect {
    get { model.bounds }
    set {
      let old = model.bounds
      set(\.origin, to: newValue.origin)
      set(\.size, to: newValue.standardized.size)
      if old != model.bounds { view?.boundsDidChange(from: old) }
    }
  }

  /// The centre, in the parent's coordinates.
  public var position: CGPoint {
    get { model.position }
    set {
      let old = model.position
      set(\.position, to: newValue, affecting: .placement)
      if model.position != old { view?.layoutState?.viewDidChange(.position) }
    }
  }

  /// The smallest rectangle, in the parent's coordinates, that holds the layer.
  public var frame: CGRect {
    get {
      model.transform.isIdentity
        ? CGRect(center: position, size: model.size) : bounds.applying(model.placement)
    }
    set {
      let frame = newValue.bounded
      let size = CGRect(origin: .zero, size: frame.size).applying(model.transform.inverted()).size
      position = frame.center.relative(to: CGPoint(x: model.transform.tx, y: model.transform.ty))
      bounds = CGRect(origin: model.origin, size: size)
    }
  }

  /// Returns the transform about the layer's centre.
  public func affineTransform() -> CGAffineTransform { model.transform }

  /// Sets the transform about the layer's centre.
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
  public var shadowPath: CGPath? { didSet { invalidate(.placement) } }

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

  /// The sublayers from back to front, or `nil` if there are none.
  public var sublayers: [CALayer]? { children.isEmpty ? nil : children }

  /// Adds a layer in front of the others.
  public func addSublayer(_ layer: CALayer) { insertSublayer(layer, at: .max) }

  /// Adds a layer at a place in the order from back to front.
  public func insertSublayer(_ layer: CALayer, at index: UInt32) {
    layer.removeFromSuperlayer()
    children.insert(layer, at: min(Int(index), children.count))
    layer.superlayer = self
    invalidate(.body)
  }

  /// Takes the layer out of the one that it is in.
  public func removeFromSuperlayer() {
    guard let parent = superlayer, let index = parent.children.indexNearEitherEnd(of: self) else {
      return
    }
    parent.children.remove(at: index)
    superlayer = nil
    parent.invalidate(.body)
  }

  var window: UIWindow? { view?.window ?? superlayer?.window }

  /// Returns what the layer shows between its background and its sublayers.
  func renderContents(_ state: State, in pass: inout RenderPass) -> RenderNode? {
    view?.contentsNode(in: CGRect(origin: .zero, size: state.size), pass: &pass)
  }
}
