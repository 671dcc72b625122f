internal import DragKitCGTK

/// What the user has chosen for the whole desktop.
@MainActor
final class DesktopSettings {
  /// Is called when the theme changes.
  var onChange: (() -> Void)?
  private let settings: Object?
  private var handlers: [SignalHandler?] = []
  private var portal: ColorSchemePortal?

  init(display: Display) {
    settings = Object(retaining: gtk_settings_get_for_display(display.pointer))
    handlers = ["gtk-theme-name", "gtk-application-prefer-dark-theme"].map {
      settings?.observe("notify::\($0)") { [weak self] _ in self?.onChange?() }
    }
    // Going through GTK's own setting darkens the title bar too.
    portal = ColorSchemePortal { [weak self] isDark in
      self?.withValue("gtk-application-prefer-dark-theme") { value in
        g_value_set_boolean(&value, isDark ? 1 : 0)
        g_object_set_property(self?.settings?.cast(), "gtk-application-prefer-dark-theme", &value)
      }
    }
    let font = pango_font_description_from_string(string("gtk-font-name"))
    defer { pango_font_description_free(font) }
    if let family = pango_font_description_get_family(font) { UIFont.systemFamily = String(cString: family) }
    UIGraphicsImageRendererFormat.defaultScale = Self.largestScale(on: display)
  }

  var style: UIUserInterfaceStyle {
    let forcedTheme = ProcessInfo.processInfo.environment["GTK_THEME"]
    let isDarkTheme = (forcedTheme ?? string("gtk-theme-name")).lowercased().contains("dark")
    return isDarkTheme || (forcedTheme == nil && flag("gtk-application-prefer-dark-theme")) ? .dark : .light
  }

  var reducesMotion: Bool { !flag("gtk-enable-animations") }
  var dragThreshold: CGFloat { CGFloat(number("gtk-dnd-drag-threshold")) }
  var doubleClickInterval: TimeInterval { TimeInterval(number("gtk-double-click-time")) / 1000 }

  private func flag(_ name: String) -> Bool { withValue(name) { g_value_get_boolean(&$0) != 0 } }
  private func number(_ name: String) -> Int { withValue(name) { Int(g_value_get_int(&$0)) } }
  private func string(_ name: String) -> String {
    withValue(name) { g_value_get_string(&$0).map(String.init(cString:)) ?? "" }
  }

  private func withValue<Result>(_ name: String, _ body: (inout GValue) -> Result) -> Result {
    var value = GValue()
    g_object_get_property(settings?.cast(), name, &value)
    defer { g_value_unset(&value) }
    return body(&value)
  }

  private static func largestScale(on display: Display) -> CGFloat {
    let all = Object(retaining: gdk_display_get_monitors(display.pointer))?.listItems ?? []
    return CGFloat(all.map { gdk_monitor_get_scale_factor($0.opaque) }.max() ?? 1)
  }
}
