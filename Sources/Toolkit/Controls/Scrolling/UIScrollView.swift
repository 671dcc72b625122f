import DragKitGeometry
import DragKitViews
import Foundation

/// Is told when a scroll view moves.
@preconcurrency @MainActor
public protocol UIScrollViewDelegate: NSObjectProtocol {
  /// Is called whenever the content offset changes. By default it does nothing.
  func scrollViewDidScroll(_ scrollView: UIScrollView)
  /// Returns the subview that zooming enlarges. By default there is none.
  func viewForZooming(in scrollView: UIScrollView) -> UIView?
  /// Is called whenever the zoom's scale changes. By default it does nothing.
  func scrollViewDidZoom(_ scrollView: UIScrollView)
}

extension UIScrollViewDelegate {
  public func scrollViewDidScroll(_ scrollView: UIScrollView) {}
  public func viewForZooming(in scrollView: UIScrollView) -> UIView? { nil }
  public func scrollViewDidZoom(_ scrollView: UIScrollView) {}
}

/// A view onto something larger.
///
/// It scrolls by wheel, touchpad and scroll bar, and by itself when a drag is held near an edge.
open class UIScrollView: UIView {
  /// Is told when the view scrolls.
  open weak var delegate: (any UIScrollViewDelegate)?
  /// The size of what is inside.
  open var contentSize = CGSize.zero {
    didSet {
      contentSize = contentSize.bounded
      if contentSize != oldValue { extentDidChange() }
    }
  }
  /// Extra room around the contents.
  open var contentInset = UIEdgeInsets.zero {
    didSet {
      contentInset = contentInset.bounded
      if contentOffset.y == -oldValue.top { contentOffset.y = -contentInset.top }
      if contentOffset.x == -oldValue.left { contentOffset.x = -contentInset.left }
      extentDidChange()
    }
  }
  /// Whether the user can scroll.
  open var isScrollEnabled = true { didSet { placeBars() } }
  /// Whether a bar shows at the right when there is somewhere to scroll.
  open var showsVerticalScrollIndicator = true { didSet { placeBars() } }
  /// Whether a bar shows at the bottom when there is somewhere to scroll.
  open var showsHorizontalScrollIndicator = true { didSet { placeBars() } }
  /// The least ``zoomScale``.
  public var minimumZoomScale: CGFloat = 1
  /// The greatest ``zoomScale``.
  public var maximumZoomScale: CGFloat = 1

  private lazy var bars = [ScrollBar(axis: .vertical, of: self), ScrollBar(axis: .horizontal, of: self)]
  private var glideTimer: Timeout?

  public override init(frame: CGRect) {
    super.init(frame: frame)
    clipsToBounds = true
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    clipsToBounds = true
    coder.finishDecoding(self, as: UIScrollView.self)
  }

  /// The point of the contents that is at the top left.
  open var contentOffset: CGPoint {
    get { bounds.origin }
    set { bounds.origin = newValue }
  }

  /// Scrolls to an offset, at once or smoothly.
  open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
    glideTimer.take()?.cancel()
    guard animated, let platform = window?.platform, !platform.reducesMotion else {
      self.contentOffset = contentOffset
      return
    }
    glide(from: self.contentOffset, to: contentOffset.bounded, since: platform.clock.now, on: platform.clock)
  }

  /// Scrolls as little as brings a rectangle of the contents into view.
  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
    let offset = CGPoint(
      x: min(max(contentOffset.x, rect.maxX - bounds.width), rect.minX),
      y: min(max(contentOffset.y, rect.maxY - bounds.height), rect.minY))
    setContentOffset(offset.clamped(to: offsetRange), animated: animated)
  }

  open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    super.hitTest(point, with: event).map { hit in
      bars.first { !$0.isHidden && $0.frame.contains(point) } ?? hit
    }
  }

  /// The offsets that the user can scroll to.
  package var offsetRange: CGRect {
    CGRect(
      x: -contentInset.left, y: -contentInset.top,
      width: max(0, contentSize.width + contentInset.left + contentInset.right - bounds.width),
      height: max(0, contentSize.height + contentInset.top + contentInset.bottom - bounds.height))
  }

  /// Scrolls for the user as far as it can, and returns how far that was.
  @discardableResult
  package func scroll(by distance: CGPoint) -> CGPoint {
    guard isScrollEnabled else { return .zero }
    let start = contentOffset
    setContentOffset(start.offset(by: distance.bounded).clamped(to: offsetRange), animated: false)
    return contentOffset.relative(to: start)
  }

  package func viewportDidChange(from old: CGRect) {
    if bounds.size != old.size { extentDidChange() }
    guard bounds.origin != old.origin else { return }
    placeBars()
    setNeedsLayout()
    delegate?.scrollViewDidScroll(self)
  }

  private func extentDidChange() {
    contentOffset = contentOffset.clamped(to: offsetRange)
    placeBars()
  }

  private func placeBars() { UIView.performWithoutAnimation { for bar in bars { bar.updateFrames() } } }

  /// Moves the real offset a frame at a time, so that a list makes the cells that pass by.
  private func glide(
    from start: CGPoint, to end: CGPoint, since began: TimeInterval, on clock: any PlatformClock
  ) {
    let progress = Timing(duration: 0.3).progress(after: clock.now - began)
    contentOffset = start.blended(with: end, by: progress)
    guard progress < 1 else {
      contentOffset = end
      return
    }
    glideTimer = clock.schedule(after: 1 / 60) { [weak self] in
      self?.glide(from: start, to: end, since: began, on: clock)
    }
  }
}

extension UIScrollView: ScrollingView {}
