import DragKitCrossing

/// The platform with no display: windows are only drawn on request, and time moves only when told.
final class TestPlatform: DragPlatform {
  private final class Host: WindowHost {
    private weak var platform: TestPlatform?
    private weak var window: UIWindow?

    init(_ window: UIWindow, on platform: TestPlatform) {
      self.window = window
      self.platform = platform
    }

    var traits: UITraitCollection { platform?.traits ?? UITraitCollection(userInterfaceStyle: .light) }
    func setNeedsFrame() {}
    func update(raising: Bool) {}
    var hasKeyboard: Bool { platform?.keyWindow === window }
    var isEmbedded: Bool { false }
    func takeKeyboard() { platform?.chosenWindow = window }
    func announce(_ text: String) { platform?.onAnnouncement?(text) }
    func close() { platform?.windows.removeAll { $0 === window } }
  }

  /// There is no pointer to give up, and no icon: the windows show the picture.
  private final class SimulatedDrag: DesktopDrag {
    var showsPictureEverywhere: Bool { false }
    var mayBeOverOtherProgram: Bool { false }
    func cancel() {}
    func hidePicture(after delay: TimeInterval) {}
    func finish() {}
  }

  let machine = DragMachine()
  let virtualClock = VirtualClock()
  let keyboard: KeyboardController
  let crossings: Crossings
  let clipboard = TestClipboard()
  let pasteboard = UIPasteboard(name: .general)
  /// Stands in for the desktop when a drag begins.
  var beginDrag: (OutgoingDrag) -> (any DesktopDrag)? = { _ in SimulatedDrag() }
  var reducesMotion = false
  var showsSlowDrops = true
  var onAnnouncement: ((String) -> Void)?
  private(set) var windows: [UIWindow] = []
  private weak var chosenWindow: UIWindow?
  /// The drag that began last, for the driver to take.
  var startedDrag: OutgoingDrag?
  var traits = UITraitCollection(userInterfaceStyle: .light) {
    didSet { for window in windows { window.hostTraitsDidChange() } }
  }

  init() {
    keyboard = KeyboardController(machine: machine)
    crossings = Crossings(machine: machine, clock: virtualClock)
    machine.platform = self
    pasteboard.connect(to: clipboard, clock: virtualClock)
    // A test must not depend on how busy the machine is.
    pasteboard.timeout = .seconds(30)
  }

  /// The window that keys go to.
  var keyWindow: UIWindow? { windows.first { $0 === chosenWindow } ?? windows.first }

  var clock: any PlatformClock { virtualClock }

  var application: UIResponder? { nil }
  /// Next to nothing, so that a drag begins where the test put the pointer.
  var dragThreshold: CGFloat { 1 / 1024 }

  func open(_ window: UIWindow) -> any WindowHost {
    windows.append(window)
    return Host(window, on: self)
  }

  func startDrag(_ session: DragSession, from window: UIWindow) -> (any DragCarrier)? {
    startedDrag = crossings.send(session, from: window, begin: beginDrag)
    return startedDrag
  }
}
