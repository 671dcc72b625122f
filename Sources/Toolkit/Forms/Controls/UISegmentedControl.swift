import DragKitControls
import DragKitGeometry
import DragKitSystem
import DragKitViews
import Foundation

/// A row of choices, of which at most one is selected. An index that names no segment is refused, with a warning.
open class UISegmentedControl: UIControl {
  /// The ``selectedSegmentIndex`` of a control in which nothing is selected.
  public static var noSegment: Int { -1 }

  private static let height: CGFloat = 32
  private static let plateColor = UIColor(0xFFFFFF, dark: 0x636366)

  /// Whether a segment is selected only while the app hears of it, as a button would be.
  open var isMomentary = false
  /// Whether each segment is as wide as its contents need, and not as wide as the widest.
  open var apportionsSegmentWidthsByContent = false { didSet { contentsDidChange() } }
  /// The colour behind the selected segment.
  open var selectedSegmentTintColor: UIColor? { didSet { update() } }

  private var segments: [SegmentView] = []
  private var selected: SegmentView?
  private var pressed: SegmentView? { didSet { update() } }
  /// The segment that the arrows have come to in a momentary control, for Space to choose.
  private var aimedAt: SegmentView? { didSet { update() } }
  private var textAttributes: [State: [NSAttributedString.Key: Any]] = [:]
  private let track = UIView()
  private let plate = UIView()

  public override init(frame: CGRect) {
    super.init(frame: frame)
    setUp()
  }

  /// Creates a control of the size that it needs, with a segment for each string, image or action.
  public init(items: [Any]?) {
    super.init(frame: .zero)
    setUp()
    for item in items ?? [] {
      let segment = SegmentView(title: item as? String, image: item as? UIImage, action: item as? UIAction)
      if segment.title == nil, segment.image == nil { warn("a segment cannot show a \(type(of: item))") }
      segments.append(segment)
      addParts(segment)
    }
    sizeToFit()
    contentsDidChange()
  }

  /// Creates a control with a segment for each action.
  public convenience init(frame: CGRect, actions: [UIAction]) {
    self.init(items: actions)
    self.frame = frame
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    setUp()
    coder.finishDecoding(self, as: UISegmentedControl.self)
  }

  private func setUp() {
    addParts(track, plate)
    track.backgroundColor = .tertiarySystemFill
    for view in [self, track] { view.layer.cornerRadius = 9 }
    plate.layer.cornerRadius = 7
    plate.raise()
  }

  // MARK: Segments

  /// How many segments there are.
  open var numberOfSegments: Int { segments.count }

  /// The selected segment, or ``noSegment``. Setting it sends no event.
  open var selectedSegmentIndex: Int {
    get { selected.flatMap(segments.firstIndex) ?? Self.noSegment }
    set {
      selected = segments.indices.contains(newValue) ? segments[newValue] : nil
      update()
    }
  }

  /// Adds a segment with a title, at the end if the index is beyond that.
  open func insertSegment(withTitle title: String?, at segment: Int, animated: Bool) {
    insert(SegmentView(title: title), at: segment, animated: animated)
  }

  /// Adds a segment with a picture.
  open func insertSegment(with image: UIImage?, at segment: Int, animated: Bool) {
    insert(SegmentView(image: image), at: segment, animated: animated)
  }

  /// Adds a segment that shows an action, and calls it when it is chosen.
  open func insertSegment(action: UIAction, at segment: Int, animated: Bool) {
    insert(SegmentView(action: action), at: segment, animated: animated)
  }

  /// Takes a segment out, or the last if the index is beyond that.
  open func removeSegment(at segment: Int, animated: Bool) {
    guard !segments.isEmpty else { return }
    let removed = segments.remove(at: segment.kept(from: 0, to: segments.count - 1))
    removed.removeFromSuperview()
    if removed === selected { selected = nil }
    if removed === aimedAt { aimedAt = nil }
    change(animated: animated, contentsDidChange)
  }

  /// Takes every segment out.
  open func removeAllSegments() { for _ in segments { removeSegment(at: 0, animated: false) } }

  /// Gives a segment a title, in place of any picture.
  open func setTitle(_ title: String?, forSegmentAt segment: Int) {
    edit(segment) { ($0.title, $0.image) = (title, nil) }
  }

  /// Gives a segment a picture, in place of any title.
  open func setImage(_ image: UIImage?, forSegmentAt segment: Int) {
    edit(segment) { ($0.title, $0.image) = (nil, image) }
  }

  /// Has a segment show an action, and call it when it is chosen.
  open func setAction(_ action: UIAction, forSegmentAt segment: Int) {
    edit(segment) { ($0.title, $0.image, $0.action) = (action.title, action.image, action) }
  }

  /// Sets whether a segment can be chosen.
  open func setEnabled(_ enabled: Bool, forSegmentAt segment: Int) {
    edit(segment) { $0.isEnabled = enabled }
  }

  /// Gives a segment a width of its own, or with zero a share of what is left.
  open func setWidth(_ width: CGFloat, forSegmentAt segment: Int) {
    edit(segment) { $0.fixedWidth = max(0, width.bounded) }
  }

  /// Returns a segment's title.
  open func titleForSegment(at segment: Int) -> String? { view(at: segment)?.title }
  /// Returns a segment's picture.
  open func imageForSegment(at segment: Int) -> UIImage? { view(at: segment)?.image }
  /// Returns a segment's action.
  open func actionForSegment(at segment: Int) -> UIAction? { view(at: segment)?.action }
  /// Returns whether a segment can be chosen.
  open func isEnabledForSegment(at segment: Int) -> Bool { view(at: segment)?.isEnabled ?? false }
  /// Returns the width that a segment was given, or zero.
  open func widthForSegment(at segment: Int) -> CGFloat { view(at: segment)?.fixedWidth ?? 0 }

  /// Sets the font, the colour and so on of the titles in a state. Those for `normal` are the other states' defaults.
  open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
    textAttributes[state] = attributes
    contentsDidChange()
  }

  /// Returns the attributes that were set for a state.
  open func titleTextAttributes(for state: State) -> [NSAttributedString.Key: Any]? { textAttributes[state] }

  private func view(at index: Int) -> SegmentView? {
    if segments.indices.contains(index) { return segments[index] }
    warn("a segmented control with \(segments.count) segments has none at \(index)")
    return nil
  }

  private func edit(_ index: Int, _ change: (SegmentView) -> Void) {
    view(at: index).map(change)
    contentsDidChange()
  }

  private func insert(_ segment: SegmentView, at index: Int, animated: Bool) {
    segments.insert(segment, at: index.kept(from: 0, to: segments.count))
    addParts(segment)
    change(animated: animated, contentsDidChange)
  }

  // MARK: Layout

  open override var isEnabled: Bool { didSet { update() } }

  open override var intrinsicContentSize: CGSize {
    CGSize(width: neededWidths.reduce(0, +), height: Self.height)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  open override func layoutSubviews() { placeSegments() }

  private func placeSegments() {
    track.frame = bounds
    let needed = neededWidths
    let fixed = segments.map(\.fixedWidth).reduce(0, +)
    let scale = max(0, bounds.width - fixed) / max(1, needed.reduce(0, +) - fixed)
    var start: CGFloat = 0
    for (segment, width) in zip(segments, needed) {
      let end = start + (segment.fixedWidth > 0 ? width : width * scale)
      segment.frame = directed(
        CGRect(x: start.rounded(), y: 0, width: end.rounded() - start.rounded(), height: bounds.height))
      segment.setNeedsLayout()
      start = end
    }
    update()
  }

  private var neededWidths: [CGFloat] {
    let attributes = attributes(for: .selected)
    let contents = segments.map { $0.fixedWidth > 0 ? 0 : $0.neededWidth(with: attributes) }
    let widest = contents.max() ?? 0
    return zip(segments, contents).map { segment, content in
      segment.fixedWidth > 0 ? segment.fixedWidth : apportionsSegmentWidthsByContent ? content : widest
    }
  }

  private func attributes(for state: State) -> [NSAttributedString.Key: Any] {
    let font = UIFont.scalingSystemFont(ofSize: 13, weight: state.contains(.selected) ? .semibold : .regular)
    let states = [.normal] + [State.highlighted, .selected, .disabled].filter(state.contains) + [state]
    return states.compactMap { textAttributes[$0] }.reduce([.font: font]) { $0.merging($1) { $1 } }
  }

  private func contentsDidChange() {
    invalidateIntrinsicContentSize()
    placeSegments()
  }

  private func update() {
    let marked = selected ?? aimedAt
    for (segment, previous) in zip(segments, [nil] + segments) {
      let state: State = [
        segment === selected ? .selected : [], segment === pressed ? .highlighted : [],
        isEnabled && segment.isEnabled ? [] : .disabled,
      ]
      segment.show(state, attributes: attributes(for: state))
      segment.divider.alpha = previous == nil || previous === marked || segment === marked ? 0 : 1
    }
    plate.backgroundColor = selectedSegmentTintColor ?? Self.plateColor
    if let marked, !marked.frame.isEmpty {
      let frame = marked.frame.insetBy(
        dx: min(2, marked.frame.width / 2), dy: min(2, marked.frame.height / 2))
      // A plate that was not there appears in its place, and does not fly in.
      if plate.alpha == 0 {
        UIView.performWithoutAnimation { plate.frame = frame }
      } else {
        plate.frame = frame
      }
    }
    plate.alpha = marked == nil ? 0 : selected == nil ? 0.5 : partsAlpha
  }

  // MARK: Tracking

  open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    aimedAt = nil
    pressed = segment(under: touch)
    return pressed != nil
  }

  open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    pressed = segment(under: touch)
    return true
  }

  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) { choose(pressed.take()) }
  open override func cancelTracking(with event: UIEvent?) { pressed = nil }

  private func segment(under touch: UITouch) -> SegmentView? {
    segments.first { $0.isEnabled && $0.frame.contains(touch.location(in: self)) }
  }

  private func choose(_ segment: SegmentView?) {
    guard let segment, segment !== selected || isMomentary, let index = segments.firstIndex(of: segment)
    else {
      return
    }
    change(animated: !isMomentary) { self.selectedSegmentIndex = index }
    segment.action.map(sendAction)
    sendValueChanged()
    if isMomentary { selectedSegmentIndex = Self.noSegment }
  }
}

extension UISegmentedControl: ValueControl, SelfDescribing {
  package func handle(_ key: UIKey) -> Bool {
    let current = selected ?? aimedAt
    let choices = segments.filter { $0.isEnabled || $0 === current }
    if key.isClick {
      choose(current ?? choices.first)
      return true
    }
    guard let step = KeyStep(key, in: self, upRaises: false), !choices.isEmpty else { return false }
    let index = step.index(from: current.flatMap(choices.firstIndex) ?? -1, among: choices.count)
    let next = choices[index.kept(from: 0, to: choices.count - 1)]
    if isMomentary { aimedAt = next } else { choose(next) }
    return true
  }

  var spokenDetails: ElementDetails { ElementDetails(role: .radioGroup) }
  var spokenPart: UIView? { selected ?? aimedAt ?? segments.first(where: \.isEnabled) }
}
