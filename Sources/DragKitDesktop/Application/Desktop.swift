internal import DragKitCGTK
import DragKitWire

/// The real platform: GTK, on X11 or Wayland.
@MainActor
package final class Desktop: DragPlatform {
  private(set) static var running: Desktop?

  package let machine = DragMachine()
  let display: Object
  let settings: DesktopSettings
  let clipboard: DesktopClipboard
  private(set) var hosts: [WidgetHost] = []
  private(set) var hasOpenedWindow = false
  /// The drags that started here and that GDK has not finished with.
  var drags: [DesktopDrag] = []
  private(set) lazy var router = DropRouter(on: self)
  private(set) lazy var keyboard = Keyboard(on: self)
  /// Is told what another program's drag offers, and what items come of it, when it enters a window.
  package var onOffer: ((_ mimeTypes: [String], IncomingDrag) -> Void)?

  /// Connects to the display, unless that has been done. Returns `nil` if there is none.
  package static func start() -> Desktop? {
    if let running { return running }
    // Without a runtime folder there can be no Wayland, and its library would complain of that.
    if g_getenv("XDG_RUNTIME_DIR") == nil, g_getenv("WAYLAND_DISPLAY") == nil, gtk_is_initialized() == 0 {
      gdk_set_allowed_backends("x11")
    }
    guard gtk_init_check() != 0, let display = Object(retaining: gdk_display_get_default()) else {
      return nil
    }
    running = Desktop(display: display)
    Platforms.installed = running
    MainLoop.serveSwift()
    FilePortal.look()
    return running
  }

  /// Returns the desktop for a GTK app's widget, which shows that there is one.
  static var ofHostApp: Desktop {
    guard let desktop = start() else {
      preconditionFailure("DragKit cannot make or adopt a widget: GTK has no display.")
    }
    return desktop
  }

  private init(display: Object) {
    self.display = display
    settings = DesktopSettings(display: display)
    clipboard = DesktopClipboard(display: display)
    machine.platform = self
    pasteboard.connect(to: clipboard, clock: clock)
    settings.onChange = { [weak self] in
      for host in self?.hosts ?? [] { host.window.hostTraitsDidChange() }
    }
    DropReceiver.removeThemeHighlight(on: display)
  }

  package var clock: any PlatformClock { MainLoopClock.shared }
  package var reducesMotion: Bool { settings.reducesMotion }
  package var dragThreshold: CGFloat { settings.dragThreshold }
  package var application: UIResponder? { UIApplication.shared }

  package var pasteboard: UIPasteboard { .ofProcess }
  package var windows: [UIWindow] { hosts.filter { !$0.isEmbedded || $0.isShown }.map(\.window) }

  package func open(_ window: UIWindow) -> any WindowHost { DesktopWindow(showing: window, on: self) }

  func add(_ host: WidgetHost) {
    hosts.append(host)
    hasOpenedWindow = true
  }

  func forget(_ host: WidgetHost) { hosts.removeAll { $0 === host } }

  package func startDrag(_ session: DragSession, from window: UIWindow) -> (any PlatformDrag)? {
    guard let host = window.host as? WidgetHost,
      let drag = DesktopDrag(session, from: host)
    else {
      return nil
    }
    drags.append(drag)
    return drag
  }
}
