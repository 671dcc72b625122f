import DragKitControls
import DragKitGeometry
import DragKitMetadata
import DragKitViews
import Foundation

/// A section's header or footer, which a table can use again. Put views of your own in ``contentView``.
open class UITableViewHeaderFooterView: UIView {
  /// Carries an identifier through `init()` to `init(reuseIdentifier:)`, while a table makes a registered class.
  private static var dequeuedIdentifier: String?

  /// The identifier under which the view is reused.
  public fileprivate(set) var reuseIdentifier: String?
  /// The view to put the header's own views in.
  public let contentView: UIView = TableContentView()
  /// The label of a plain title.
  public let textLabel: UILabel? = UILabel()
  private var content = ConfiguredContent()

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

  /// What the view shows, in place of its label.
  open var contentConfiguration: (any UIContentConfiguration)? {
    get { content.configuration }
    set {
      content.configuration = newValue
      content.show(for: UICellConfigurationState(), in: contentView)
    }
  }

  /// Returns the usual contents of a header.
  public func defaultContentConfiguration() -> UIListContentConfiguration { .header() }

  /// Is called before the view is used for another section.
  open func prepareForReuse() {}

  open override func layoutSubviews() {
    textLabel?.frame = bounds.inset(by: UIEdgeInsets(left: 16, right: 16))
  }

  var fittedHeight: CGFloat? {
    fittedHeight(ofContentView: contentView, configured: content.view, narrowerBy: 0)
  }

  /// Makes a view of this very class. A `required` initializer would forbid a subclass to have only its own.
  fileprivate static func make(reuseIdentifier: String) -> UITableViewHeaderFooterView {
    dequeuedIdentifier = reuseIdentifier
    defer { dequeuedIdentifier = nil }
    return unsafeDowncast(UnrequiredInit.make(self), to: UITableViewHeaderFooterView.self)
  }

  private func addParts() {
    let look = UIListContentConfiguration.header().textProperties
    backgroundColor = .secondarySystemBackground
    textLabel?.font = look.font
    textLabel?.textColor = look.color
    contentView.frame = bounds
    contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    addSubview(contentView)
    textLabel.map(contentView.addSubview)
  }
}

extension UITableViewHeaderFooterView: Reusable {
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
}
