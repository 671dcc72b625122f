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

  /// Connects to the display, unless that has been done. Returns `nil` if there is none.
  static func start() -> Desktop? {
    if let running { return running }
    guard gtk_init_check() != 0, let display = Object(retaining: gdk_display_get_default()) else {
      return nil
    }
    running = Desktop(display: display)
    Platforms.installed = running
    MainLoop.serveSwift()
    FilePortal.look()
    return running
  }

  private init(display: Object) {
    self.display = display
    settings = DesktopSettings(display: display)
    clipboard = DesktopClipboard(display: display)
    machine.platform = self
    pasteboard.connect(to: clipboard, clock: clock)
    settings.onChange = { [weak self] in
      for window in self?.windows ?? [] { window.hostTraitsDidChange() }
    }
    DropReceiver.removeThemeHighlight(on: display)
  }

  package var clock: any PlatformClock { MainLoopClock.shared }
  package var reducesMotion: Bool { settings.reducesMotion }
  package var dragThreshold: CGFloat { settings.dragThreshold }
  package var application: UIResponder? { UIApplication.shared }

  package var pasteboard: UIPasteboard { .ofProcess }
  package var windows: [UIWindow] { hosts.map(\.window) }

  package func open(_ window: UIWindow) -> any WindowHost { DesktopWindow(showing: window, on: self) }

  func add(_ host: WidgetHost) {
    hosts.append(host)
    hasOpenedWindow = true
  }

  func forget(_ host: WidgetHost) { hosts.removeAll { $0 === host } }

  package func startDrag(_ session: DragSession, from window: UIWindow) -> (any PlatformDrag)? {
    guard let host = window.host as? WidgetHost,
      let drag = DesktopDrag(session, from: host.input, on: self)
    else {
      return nil
    }
    drags.append(drag)
    return drag
  }
}
