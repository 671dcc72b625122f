/// The platform with no display: windows are only drawn on request, and time moves only when told.
final class TestPlatform: DragPlatform {
  private final class Host: WindowHost {
    private weak var platform: TestPlatform?
    private weak var window: UIWindow?

    init(_ window: UIWindow, on platform: TestPlatform) { (self.window, self.platform) = (window, platform) }

    var traits: UITraitCollection { platform?.traits ?? UITraitCollection(userInterfaceStyle: .light) }
    func setNeedsFrame() {}
    func update(raising: Bool) {}
    func close() { platform?.windows.removeAll { $0 === window } }
  }

  /// There is no pointer to give up, and no icon: the windows show the picture.
  private final class Grab: PlatformDrag {
    var showsPictureEverywhere: Bool { false }
    func end(keepingPictureFor duration: TimeInterval) {}
  }

  let machine = DragMachine()
  let virtualClock = VirtualClock()
  private(set) var windows: [UIWindow] = []
  /// The session that began last, for the driver to take.
  var startedDrag: DragSession?
  var traits = UITraitCollection(userInterfaceStyle: .light) {
    didSet { for window in windows { window.hostTraitsDidChange() } }
  }

  init() { machine.platform = self }

  var clock: any PlatformClock { virtualClock }
  var reducesMotion: Bool { false }
  var application: UIResponder? { nil }
  /// Next to nothing, so that a drag begins where the test put the pointer.
  var dragThreshold: CGFloat { 1 / 1024 }

  func open(_ window: UIWindow) -> any WindowHost {
    windows.append(window)
    return Host(window, on: self)
  }

  func startDrag(_ session: DragSession, from window: UIWindow) -> (any PlatformDrag)? {
    startedDrag = session
    return Grab()
  }
}
