/// The owner of one screen's views.
@preconcurrency @MainActor
open class UIViewController: UIResponder {
  /// The window's title, if this is its root controller.
  open var title: String? { didSet { viewIfLoaded?.window?.host?.update(raising: false) } }

  /// The view, if it has been loaded.
  public private(set) var viewIfLoaded: UIView?
  /// The controller that this one was added to.
  public private(set) weak var parent: UIViewController?
  /// The controllers that were added to this one.
  public private(set) var children: [UIViewController] = []
  private var isVisible = false

  /// Creates a controller. There are no nibs here, so the name must be `nil`.
  public init(nibName: String?, bundle: Bundle?) {
    precondition(
      nibName == nil, "DragKit cannot load the nib \(nibName ?? ""): build the view in loadView().")
    super.init()
  }

  public override convenience init() { self.init(nibName: nil, bundle: nil) }

  /// Creates a controller. There are no storyboards here, so nothing is decoded.
  public required init?(coder: NSCoder) { super.init() }

  open override var next: UIResponder? { viewIfLoaded?.superview }

  /// The controller's view, loaded when first asked for.
  open var view: UIView! {
    get {
      loadViewIfNeeded()
      return viewIfLoaded
    }
    set {
      viewIfLoaded?.controller = nil
      viewIfLoaded = newValue
      newValue?.controller = self
    }
  }

  /// Whether the view has been loaded.
  public var isViewLoaded: Bool { viewIfLoaded != nil }

  /// The theme and display scale of the view's window.
  public var traitCollection: UITraitCollection {
    viewIfLoaded?.traitCollection ?? UITraitCollection(userInterfaceStyle: .light)
  }

  /// Loads the view, unless that has been done.
  public func loadViewIfNeeded() {
    guard viewIfLoaded == nil else { return }
    loadView()
    precondition(viewIfLoaded != nil, "\(type(of: self)).loadView() must set the controller's view.")
    viewDidLoad()
  }

  /// Sets ``view``. The default makes a plain view, of the window's size if this is its root controller.
  open func loadView() {
    view = UIView(frame: initialBounds)
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
  }

  /// The size that a view made by ``loadView()`` starts with.
  package var initialBounds = CGRect(origin: .zero, size: UIWindow.defaultSize)

  /// Is called once, when the view has been loaded.
  open func viewDidLoad() {}
  /// Is called before the view comes to be in an open window.
  open func viewWillAppear(_ animated: Bool) {}
  /// Is called after the view has come to be in an open window.
  open func viewDidAppear(_ animated: Bool) {}
  /// Is called before the view ceases to be in an open window.
  open func viewWillDisappear(_ animated: Bool) {}
  /// Is called after the view has ceased to be in an open window.
  open func viewDidDisappear(_ animated: Bool) {}
  /// Is called when the view updates its constraints, just before it does.
  open func updateViewConstraints() {}
  /// Is called before the view lays out its subviews.
  open func viewWillLayoutSubviews() {}
  /// Is called after the view has laid out its subviews.
  open func viewDidLayoutSubviews() {}
  /// Is called when the theme or the display's scale changes.
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

  /// Keeps a controller whose view will be put inside this one's.
  open func addChild(_ child: UIViewController) {
    child.removeFromParent()
    child.willMove(toParent: self)
    children.append(child)
    child.parent = self
  }

  /// Takes the controller out of its parent. Its view stays where it is.
  open func removeFromParent() {
    guard let parent else { return }
    parent.children.removeAll { $0 === self }
    self.parent = nil
    didMove(toParent: nil)
  }

  /// Is called before the controller is added to another.
  open func willMove(toParent parent: UIViewController?) {}
  /// Is called with `nil` after the controller is removed. Whoever adds it calls this too.
  open func didMove(toParent parent: UIViewController?) {}

  func willChangeVisibility(to visible: Bool) {
    guard visible != isVisible else { return }
    if visible { viewWillAppear(false) } else { viewWillDisappear(false) }
  }

  func didChangeVisibility(to visible: Bool) {
    guard visible != isVisible else { return }
    isVisible = visible
    guard visible else { return viewDidDisappear(false) }
    viewIfLoaded?.window?.layoutIfNeeded()
    viewDidAppear(false)
  }
}
