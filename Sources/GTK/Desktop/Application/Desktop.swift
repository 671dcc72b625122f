internal import DragKitCGTK
import DragKitCrossing
import DragKitGeometry
import DragKitSessions
import DragKitSystem
import DragKitViews
import DragKitWire
import Foundation

/// The real platform: GTK, on X11 or Wayland.
@MainActor
package final class Desktop: DragPlatform {
  package private(set) static var running: Desktop?

  package let machine = DragMachine()
  package let keyboard: KeyboardController
  package let crossings: Crossings
  let router: DropRouter
  let display: Display
  let settings: DesktopSettings
  let clipboard: DesktopClipboard
  private let modifiers: ModifierKeys
  private(set) var hosts: [WidgetHost] = []
  private var autoscrolls: [Widget: WindowAutoscroll] = [:]
  private var tabStops: [Widget: BoxTabStops] = [:]
  private var hasOpenedWindow = false
  private(set) lazy var keys = KeyTracker(on: self)

  /// Connects to the display, unless that has been done. Returns `nil` if there is none.
  package static func start(with renderer: Renderer = .best) -> Desktop? {
    start(asGuest: gtk_is_initialized() != 0, with: renderer)
  }

  /// With no renderer, or if the app has started GTK itself, the choice is GTK's.
  private static func start(asGuest isGuest: Bool, with renderer: Renderer? = nil) -> Desktop? {
    if let running { return running }
    // Without a runtime folder there can be no Wayland, and its library would complain of that.
    if g_getenv("XDG_RUNTIME_DIR") == nil, g_getenv("WAYLAND_DISPLAY") == nil, gtk_is_initialized() == 0 {
      gdk_set_allowed_backends("x11")
    }
    let isHostsOwn = gtk_is_initialized() != 0
    let hasStarted = (isHostsOwn ? nil : renderer)?.startGTK() ?? (gtk_init_check() != 0)
    if isHostsOwn { NumericLocale.keepIfSafe() } else { NumericLocale.useDecimalPoint() }
    guard hasStarted, let display = Object<GdkDisplay>(retaining: gdk_display_get_default()) else {
      return nil
    }
    running = Desktop(display: Display(display), isGuest: isGuest)
    Platforms.installed = running
    MainLoop.serveSwift()
    FilePortal.look()
    return running
  }

  /// Returns the desktop for a GTK app's widget, which shows that there is one.
  static var ofHostApp: Desktop {
    guard let desktop = start(asGuest: true) else {
      preconditionFailure("DragKit cannot make or adopt a widget: GTK has no display.")
    }
    return desktop
  }

  private init(display: Display, isGuest: Bool) {
    self.display = display
    // GTK loads its theme with the settings, which takes longer than the answer does to come.
    let accessibility = isGuest ? nil : AccessibilityBusSearch()
    settings = DesktopSettings(display: display, isGuest: isGuest)
    accessibility?.finish(for: display)
    keyboard = KeyboardController(machine: machine)
    crossings = Crossings(machine: machine, clock: MainLoopClock.shared)
    router = DropRouter(on: crossings)
    clipboard = DesktopClipboard(display: display)
    modifiers = ModifierKeys(on: display, onChange: machine.modifiersDidChange)
    machine.platform = self
    pasteboard.connect(to: clipboard, clock: clock)
    settings.onThemeChange = { [weak self] in
      for host in self?.hosts ?? [] { host.window.hostTraitsDidChange() }
    }
    settings.onFontChange = { [weak self] in
      for host in self?.hosts ?? [] { host.window.desktopFontDidChange() }
    }
    router.onEnd = { window in (window.host as? WidgetHost)?.widget.removeDropHighlight() }
    DropReceiver.removeThemeHighlight(on: display)
    display.x11?.observeEntries()
    display.x11?.shieldDropsFromActionChanges()
    display.x11?.observeDragClaims(crossings.anotherDragDidBegin)
  }

  package var clock: any PlatformClock { MainLoopClock.shared }
  package var reducesMotion: Bool { settings.reducesMotion }
  package var caretBlinkPeriod: TimeInterval? { settings.caretBlinkPeriod }
  package var showsSlowDrops: Bool { true }
  package var dragThreshold: CGFloat { settings.dragThreshold }
  package var application: UIResponder? { services?.sharedApplication }

  package var pasteboard: UIPasteboard { .ofProcess }
  package var windows: [UIWindow] { hosts.filter { !$0.isEmbedded || $0.isShown }.map(\.window) }

  /// The windows that are no widgets in those of a GTK app, oldest first.
  package var ownWindows: [UIWindow] { hosts.filter { !$0.isEmbedded }.map(\.window) }

  package var heldModifiers: UIKeyModifierFlags { modifiers.held }

  package func openLink(_ url: URL) {
    g_app_info_launch_default_for_uri_async(url.absoluteString, nil, nil, nil, nil)
  }

  /// Keeps an open window above others. Wayland has no way to ask for that.
  package func keepOnTop(_ window: UIWindow) {
    guard let surface = (window.host as? WidgetHost)?.widget.surface else { return }
    display.x11?.keepAbove(surface)
  }

  package func open(_ window: UIWindow) -> any WindowHost { DesktopWindow(showing: window, on: self) }

  func add(_ host: WidgetHost) {
    hosts.append(host)
    hasOpenedWindow = true
    if host is AdoptedHost, let toplevel = host.widget.toplevel { watchScrollers(in: toplevel) }
  }

  private func watchScrollers(in toplevel: Widget) {
    guard autoscrolls[toplevel] == nil else { return }
    autoscrolls[toplevel] = WindowAutoscroll(in: toplevel, on: self) { [unowned self] in
      autoscrolls[toplevel] = nil
      tabStops[toplevel] = nil
    }
  }

  /// Has Tab stop at an adopted widget, even if that is a box.
  func letTabReach(_ view: WidgetView) {
    guard let widget = view.liveWidget, widget.object.isInstance(of: GtkBox.type),
      let toplevel = widget.toplevel
    else { return }
    let stops = tabStops[toplevel] ?? BoxTabStops(in: toplevel)
    tabStops[toplevel] = stops
    stops.add(view)
  }

  func forget(_ host: WidgetHost) { hosts.removeAll { $0 === host } }

  package func startDrag(_ session: SourceSession, from window: UIWindow) -> (any DragCarrier)? {
    guard let host = window.host as? WidgetHost else { return nil }
    crossings.anotherDragDidBegin()
    return crossings.send(session, from: window) { DragAdapter(for: $0, from: host) }
  }

  /// Scrolls what is under a drag of ours, which has taken the pointer from the widgets.
  func scrollUnderDrag(of session: SourceSession, byNotches notches: CGPoint) {
    let distance = notches.scaled(by: WidgetInput.wheelStep)
    if let position = session.position, position.window.scroll(by: distance, at: position.point) {
      return session.send(.moved(to: position))
    }
    for window in autoscrolls.values { window.scrollUnderDrag(by: distance) }
  }

  func stopAutoscroll() {
    for window in autoscrolls.values { window.stop() }
  }

  /// Returns where a point is in each of our windows that lies under it, from the inside out.
  func positions(at spot: SurfacePoint) -> [WindowPosition] {
    let native = Object<GtkNative>(retaining: gtk_native_get_for_surface(spot.surface.gdkSurface))
    guard let widget = native.map({ Widget($0.base) }), let point = widget.point(fromSurface: spot.point)
    else { return [] }
    return positions(at: point, in: widget)
  }

  /// Returns where a point of a widget is in each of our windows that lies under it, from the inside out.
  /// `picked` are the widgets under it, if those are known.
  func positions(at point: CGPoint, in outer: Widget, among picked: [Widget]? = nil) -> [WindowPosition] {
    (picked ?? outer.pick(at: point)?.ancestry ?? []).compactMap { widget in
      hosts.first { $0.widget == widget }?.position(at: outer.convert(point, to: widget))
    }
  }

  /// Runs the main loop until the last window has closed, and then until other programs need nothing more.
  package func run() {
    MainLoop.run { hasOpenedWindow && hosts.isEmpty }
    prepareToQuit()
  }

  /// Sees through what other programs still need of this one, for as long as they keep answering.
  private func prepareToQuit() {
    crossings.windDown()
    MainLoop.run { crossings.isIdle }
    var isStored = false
    Task {
      await clipboard.handOver()
      isStored = true
    }
    MainLoop.run { isStored }
    // The last drop's answer may not have left yet.
    gdk_display_sync(display.gdkDisplay)
  }
}
