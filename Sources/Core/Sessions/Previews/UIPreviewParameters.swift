import DragKitGeometry
import DragKitViews
import Foundation

/// The shape and background of a preview.
@preconcurrency @MainActor
open class UIPreviewParameters: NSObject, @preconcurrency NSCopying {

  var outline: CGPath?
  var shadowOutline: CGPath?
  /// Whether the view's contents begin at its right.
  package var isRightToLeft = false
  /// Whether the outline is cut to lines of text, each of which a crop would cut short.
  private(set) var hasSeveralLines = false

  /// What shows where the view is clear. Setting `nil` restores the default, the window background.
  public var backgroundColor: UIColor! = .systemBackground {
    didSet { backgroundColor = backgroundColor ?? .systemBackground }
  }

  /// The part of the view to show, in its coordinates. It may reach past the view; `nil` shows it whole.
  public var visiblePath: UIBezierPath? {
    get { outline.map(UIBezierPath.init(cgPath:)) }
    set { outline = newValue?.cgPath }
  }

  /// The shape that casts the shadow. With `nil`, the visible part does.
  public var shadowPath: UIBezierPath? {
    get { shadowOutline.map(UIBezierPath.init(cgPath:)) }
    set { shadowOutline = newValue?.cgPath }
  }

  public override init() {}

  /// Creates parameters that show these lines of text with a margin, or the whole view if there are none.
  public convenience init(textLineRects: [NSValue]) {
    self.init()
    let path = TextOutline(around: textLineRects.map(\.cgRectValue)).path
    visiblePath = path.isEmpty ? nil : path
    hasSeveralLines = Set(textLineRects.map(\.cgRectValue.bounded.minY)).count > 1
  }

  public func copy(with zone: NSZone? = nil) -> Any {
    self is UIDragPreviewParameters ? duplicate() : filling(UIPreviewParameters())
  }

  func duplicate() -> UIDragPreviewParameters { filling(UIDragPreviewParameters()) }

  private func filling<Copy: UIPreviewParameters>(_ copy: Copy) -> Copy {
    copy.outline = outline
    copy.shadowOutline = shadowOutline
    copy.backgroundColor = backgroundColor
    copy.isRightToLeft = isRightToLeft
    copy.hasSeveralLines = hasSeveralLines
    return copy
  }

  /// Returns a copy for previews of a view. A widget has its picture taken, and fills in what was left unsaid.
  func settled(for view: UIView) -> UIDragPreviewParameters {
    guard let foreign = view as? any ForeignView else {
      return self === UIDragPreviewParameters.plain ? .plain : duplicate()
    }
    foreign.takePicture()
    let settled = duplicate()
    settled.fillIn(from: foreign.setting, around: view)
    return settled
  }

  /// Takes the background and the outline from what lies around a widget, unless they have been set.
  package func fillIn(from setting: ForeignSetting, around view: UIView) {
    let card = view.bounds.insetBy(dx: -setting.margin.width, dy: -setting.margin.height)
    outline = outline ?? CGPath(roundedRect: card, radius: view.layer.cornerRadius)
    if backgroundColor == .systemBackground { backgroundColor = setting.backdrop }
    isRightToLeft = setting.isRightToLeft
  }

  /// Returns the area that is shown of a view, in its own coordinates.
  func extent(of view: UIView) -> CGRect {
    outline.flatMap { $0.isEmpty ? nil : $0.boundingBoxOfPath } ?? view.bounds
  }

  /// Returns the shape that is shown of a view. The whole view keeps its rounded corners.
  func outline(of view: UIView) -> CGPath {
    outline.flatMap { $0.isEmpty ? nil : $0 }
      ?? CGPath(roundedRect: view.bounds, radius: view.layer.cornerRadius)
  }
}

/// The shape and background of a drag's preview.
open class UIDragPreviewParameters: UIPreviewParameters {
  /// The defaults, which previews share since an app is only ever given copies.
  static let plain = UIDragPreviewParameters()
}
