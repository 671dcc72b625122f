import DragKitControls
import DragKitGeometry
import DragKitMetadata
import DragKitViews
import Foundation

/// A section's header or footer, which a table can use again. Put views of your own in ``contentView``.
open class UITableViewHeaderFooterView: UIView {
  /// Is given a view and its new state.
  public typealias ConfigurationUpdateHandler = (UITableViewHeaderFooterView, UIViewConfigurationState) ->
    Void

  /// Carries an identifier through `init()` to `init(reuseIdentifier:)`, while a table makes a registered class.
  private static var dequeuedIdentifier: String?

  /// The identifier under which the view is reused.
  public fileprivate(set) var reuseIdentifier: String?
  /// The view to put the header's own views in.
  public let contentView: UIView = TableContentView()
  /// The label of a plain title.
  public let textLabel: UILabel? = UILabel()
  /// A view behind the contents.
  open var backgroundView: UIView? { didSet { showBackground() } }
  var isFooter = false
  let look = CellLook()
  /// The background colour that the view has unless the app gives it another.
  private var usualColor = UIColor.secondarySystemBackground

  /// Creates an empty header or footer.
  public init(reuseIdentifier: String?) {
    self.reuseIdentifier = reuseIdentifier
    super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 32))
    addParts()
  }

  public override convenience init(frame: CGRect) {
    self.init(reuseIdentifier: Self.dequeuedIdentifier.take())
  }

  public required init?(coder: NSCoder) {
    reuseIdentifier = nil
    super.init(coder: coder)
    addParts()
  }

  /// Is called when the view's state changes, after ``updateConfiguration(using:)``.
  open var configurationUpdateHandler: ConfigurationUpdateHandler? {
    didSet { setNeedsUpdateConfiguration() }
  }

  /// What the view is doing.
  open var configurationState: UIViewConfigurationState {
    var state = UIViewConfigurationState(traitCollection: traitCollection)
    state.isDisabled = !isUserInteractionEnabled
    return state
  }

  /// What the view shows, over the whole of its content view.
  open var contentConfiguration: (any UIContentConfiguration)? {
    get { look.content }
    set { look.setContent(newValue, of: self) }
  }

  /// What is drawn behind the contents, in place of the background colour.
  open var backgroundConfiguration: UIBackgroundConfiguration? {
    get { look.background }
    set { look.setBackground(newValue, of: self) }
  }

  /// Whether the contents are shown as their `updated(for:)` has them in each state.
  open var automaticallyUpdatesContentConfiguration: Bool {
    get { look.updatesContent }
    set { look.updatesContent = newValue }
  }

  /// Whether the background is.
  open var automaticallyUpdatesBackgroundConfiguration: Bool {
    get { look.updatesBackground }
    set { look.updatesBackground = newValue }
  }

  /// Is called before the view is shown and when its state changes, to bring its contents up to date.
  open func updateConfiguration(using state: UIViewConfigurationState) {}

  /// Has ``updateConfiguration(using:)`` and the handler called.
  open func setNeedsUpdateConfiguration() { look.update(self) }

  /// Returns the usual background of a header.
  open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .listPlainHeaderFooter() }

  /// Returns the usual contents of a header, or of a footer once the view is shown as one.
  public func defaultContentConfiguration() -> UIListContentConfiguration { isFooter ? .footer() : .header() }

  /// Is called before the view is used for another section.
  open func prepareForReuse() {}

  open override func layoutSubviews() {
    textLabel?.frame = bounds.inset(by: UIEdgeInsets(left: 16, right: 16))
  }

  var fittedHeight: CGFloat? {
    let size = look.fittedSize(of: self, contentView: contentView, near: bounds.size, fitting: (false, true))
    guard size == nil, let textLabel, textLabel.numberOfLines != 1 else { return size?.height }
    let text = textLabel.sizeThatFits(CGSize(width: max(1, bounds.width - 32), height: 0)).height
    return max(UITableView.titleHeight, text + 12)
  }

  /// Has the view match a table that the app has given a colour, unless the app has given the view one too.
  func match(tableColor: UIColor?) {
    guard backgroundColor == usualColor else { return }
    usualColor = tableColor ?? .secondarySystemBackground
    backgroundColor = usualColor
  }

  func showBackground() {
    if backgroundView != nil { backgroundColor = nil }
    look.showBackground(for: configurationState, under: [backgroundView], in: self)
  }

  /// Makes a view of this very class. A `required` initializer would forbid a subclass to have only its own.
  fileprivate static func make(reuseIdentifier: String) -> UITableViewHeaderFooterView {
    dequeuedIdentifier = reuseIdentifier
    defer { dequeuedIdentifier = nil }
    return unsafeDowncast(UnrequiredInit.make(self), to: UITableViewHeaderFooterView.self)
  }

  private func addParts() {
    let look = UIListContentConfiguration.header().textProperties
    backgroundColor = usualColor
    textLabel?.font = look.font
    textLabel?.textColor = look.color
    contentView.frame = bounds
    contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    addSubview(contentView)
    textLabel.map(contentView.addSubview)
  }
}

extension UITableViewHeaderFooterView: ConfiguredView, Reusable {
  static func reuseKey(_ identifier: String) -> ReusePool.Key {
    ReusePool.Key(kind: "header or footer", identifier: identifier)
  }

  var reuseKey: ReusePool.Key? { reuseIdentifier.map(Self.reuseKey) }
}

extension UITableView {
  /// Says which class of header or footer to make for an identifier.
  public func register(_ aClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
    let key = UITableViewHeaderFooterView.reuseKey(identifier)
    guard let aClass else { return engine.pool.register(key, maker: nil) }
    guard let type = aClass as? UITableViewHeaderFooterView.Type else {
      preconditionFailure("\(aClass) is not a UITableViewHeaderFooterView.")
    }
    registerHeaderFooter(identifier) { type.make(reuseIdentifier: identifier) }
  }

  package func registerHeaderFooter(_ identifier: String, maker: @escaping () -> UITableViewHeaderFooterView)
  {
    engine.pool.register(UITableViewHeaderFooterView.reuseKey(identifier)) {
      let view = maker()
      view.reuseIdentifier = identifier
      return view
    }
  }

  /// Returns a header or footer to fill in, or `nil` if there is no spare and no class is registered.
  public func dequeueReusableHeaderFooterView(withIdentifier identifier: String)
    -> UITableViewHeaderFooterView?
  {
    engine.pool.dequeue(UITableViewHeaderFooterView.reuseKey(identifier)) as? UITableViewHeaderFooterView
  }

  /// Returns a section's header, if it is in sight.
  public func headerView(forSection section: Int) -> UITableViewHeaderFooterView? {
    engine.placeViews()
    return engine.views[.header(section)] as? UITableViewHeaderFooterView
  }

  /// Returns a section's footer, if it is in sight.
  public func footerView(forSection section: Int) -> UITableViewHeaderFooterView? {
    engine.placeViews()
    return engine.views[.footer(section)] as? UITableViewHeaderFooterView
  }
}
