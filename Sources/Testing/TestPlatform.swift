import DragKitCrossing
import DragKitSessions
import DragKitViews
import Foundation

/// The platform with no display: windows are only drawn on request, and time moves only when told.
final class TestPlatform: DragPlatform {
  private final class Host: WindowHost {
    private weak var platform: TestPlatform?
    private weak var window: UIWindow?
    /// The host of a window that has been borrowed from a real display, which goes on showing it.
    let real: (any WindowHost)?

    init(_ window: UIWindow, on platform: TestPlatform, before real: (any WindowHost)? = nil) {
      self.window = window
      self.platform = platform
      self.real = real
    }

    var traits: UITraitCollection {
      real?.traits ?? platform?.traits ?? UITraitCollection(userInterfaceStyle: .light)
    }
    var visibleArea: CGRect? { real?.visibleArea }
    var placement: WindowPlacement? { real?.placement }
    var enclosingView: UIView? { real?.enclosingView }
    func reveal(_ area: CGRect) { real?.reveal(area) }
    func setNeedsFrame() { real?.setNeedsFrame() }
    func update(raising: Bool) {}
    var hasKeyboard: Bool { platform?.keyWindow === window }
    var isEmbedded: Bool { real != nil }
    func takeKeyboard() { platform?.chosenWindow = window }
    func resetInputMethod() {}
    func textInputDidChange() {}

    /// Each key that has characters types them, as with the simplest input method.
    func offerToInputMethod(_ key: UIKey) -> Bool {
      guard !key.characters.isEmpty, key.modifierFlags.isSubset(of: .shift) else { return false }
      window?.textInput?.commit(key.characters)
      return true
    }

    func announce(_ text: String) { platform?.onAnnouncement?(text) }
    func openWindowForSheet(size: CGSize) -> UIWindow? { real?.openWindowForSheet(size: size) }

    func close() {
      platform?.ownWindows.removeAll { $0 === window }
      real?.close()
    }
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
  var heldModifiers: UIKeyModifierFlags = [] { didSet { machine.modifiersDidChange() } }
  private(set) var openedLinks: [URL] = []
  var onAnnouncement: ((String) -> Void)?
  private(set) var ownWindows: [UIWindow] = []
  private(set) lazy var borrowed = BorrowedWindows(for: self)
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

  var windows: [UIWindow] { ownWindows + borrowed.windows }

  /// The window that keys go to.
  var keyWindow: UIWindow? { windows.first { $0 === chosenWindow } ?? windows.first }

  var clock: any PlatformClock { virtualClock }

  var application: UIResponder? { nil }
  /// A snapshot must not depend on when it is taken.
  var caretBlinkPeriod: TimeInterval? { nil }
  /// Next to nothing, so that a drag begins where the test put the pointer.
  var dragThreshold: CGFloat { 1 / 1024 }

  func open(_ window: UIWindow) -> any WindowHost {
    ownWindows.append(window)
    return Host(window, on: self)
  }

  func openLink(_ url: URL) { openedLinks.append(url) }

  /// Takes a window over from the desktop, or from another driver.
  func borrow(_ window: UIWindow) {
    window.lend(to: self) { Host(window, on: self, before: ($0 as? Host)?.real ?? $0) }
  }

  func startDrag(_ session: SourceSession, from window: UIWindow) -> (any DragCarrier)? {
    startedDrag = crossings.send(session, from: window, begin: beginDrag)
    return startedDrag
  }
}
