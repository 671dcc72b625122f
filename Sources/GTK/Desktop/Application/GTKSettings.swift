internal import DragKitCGTK
import DragKitSystem

/// A display's `GtkSettings`, by name.
@MainActor
struct GTKSettings {
  private let object: Object<GObject>?

  init(of display: Display) {
    object = Object(checking: UnsafeMutableRawPointer(gtk_settings_get_for_display(display.gdkDisplay)))
  }

  /// Returns whether the GTK that is running has a setting.
  func has(_ name: String) -> Bool { dragkit_object_has_property(object?.raw, name) != 0 }

  func flag(_ name: String) -> Bool { withValue(name) { g_value_get_boolean(&$0) != 0 } }
  func number(_ name: String) -> Int { withValue(name) { Int(g_value_get_int(&$0)) } }
  func enumeration(_ name: String) -> Int { withValue(name) { Int(g_value_get_enum(&$0)) } }
  func string(_ name: String) -> String {
    withValue(name) { g_value_get_string(&$0).map(String.init(cString:)) ?? "" }
  }

  func set(_ name: String, to flag: Bool) {
    withValue(name) { value in
      g_value_set_boolean(&value, flag ? 1 : 0)
      g_object_set_property(object?.pointer, name, &value)
    }
  }

  /// Calls `action` each time that a setting is set, for as long as the result is kept.
  func observe(_ name: String, _ action: @escaping @MainActor () -> Void) -> SignalHandler? {
    object?.observe("notify::\(name)") { _ in action() }
  }

  private func withValue<Result>(_ name: String, _ body: (inout GValue) -> Result) -> Result {
    var value = GValue()
    g_object_get_property(object?.pointer, name, &value)
    defer { g_value_unset(&value) }
    return body(&value)
  }
}
