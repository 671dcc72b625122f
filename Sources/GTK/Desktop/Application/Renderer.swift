internal import DragKitCGTK
import Foundation

/// What draws the windows of a program that DragKit runs. The user's own choice, in GTK's variables, goes first.
package enum Renderer {
  /// GTK's choice, or cairo on a machine with no GPU. There GTK would emulate one, at many times the cost of a frame.
  case best
  /// cairo, with OpenGL never loaded. Loading it takes longer than all the rest of a small window's launch.
  case lightest

  /// Where Linux shows a GPU that has no node in `/dev/dri`: NVIDIA's and its Tegras, WSL's, Arm's, Qualcomm's,
  /// Vivante's and PowerVR's.
  private static let otherDevices = [
    "/dev/nvidiactl", "/dev/nvmap", "/dev/dxg", "/dev/mali0", "/dev/mali", "/dev/kgsl-3d0", "/dev/galcore",
    "/dev/pvrsrvkm",
  ]

  /// Initialises GTK, and returns whether there is a display.
  func startGTK() -> Bool {
    let usesCairo = !Self.isChosenByUser && (self == .lightest || !Self.hasGPU)
    // On X11 GDK loads OpenGL as it connects, and has no call to stop that. It reads the variable only then.
    let avoidsGL = usesCairo && self == .lightest && Self.isLikelyX11 && !Self.mayLaunchSessionBus
    let setting = avoidsGL ? Self.settingWithoutGL : nil
    if let setting { g_setenv(setting.name, setting.value, 1) }
    let hasStarted = gtk_init_check() != 0
    // GLib has threads by now. Removing the last variable moves and frees nothing that they could be reading.
    if let setting { g_unsetenv(setting.name) }
    if usesCairo, let display = gdk_display_get_default() {
      g_object_set_data_full(UnsafeMutablePointer(display), "gsk-renderer", g_strdup("cairo"), g_free)
    }
    return hasStarted
  }

  private static var isChosenByUser: Bool {
    let renderer = variable("GSK_RENDERER") ?? "cairo"
    return renderer != "cairo" || variable("GDK_DEBUG") != nil || variable("GDK_DISABLE") != nil
  }

  private static var hasGPU: Bool {
    (["/dev/dri"] + otherDevices).contains { access($0, F_OK) == 0 }
  }

  /// On Wayland there is nothing to gain.
  private static var isLikelyX11: Bool {
    variable("GDK_BACKEND")?.hasPrefix("x11") ?? (variable("WAYLAND_DISPLAY") == nil)
  }

  /// If GLib finds no bus as GTK starts, it launches one, and each of its services would inherit the setting.
  private static var mayLaunchSessionBus: Bool {
    if let address = variable("DBUS_SESSION_BUS_ADDRESS") { return address.contains("autolaunch:") }
    return variable("XDG_RUNTIME_DIR").map { access("\($0)/bus", F_OK) != 0 } ?? true
  }

  private static var settingWithoutGL: (name: String, value: String) {
    gtk_get_minor_version() < 16 ? ("GDK_DEBUG", "gl-disable") : ("GDK_DISABLE", "gl")
  }

  private static func variable(_ name: String) -> String? { g_getenv(name).map(String.init(cString:)) }
}
