internal import DragKitCGTK
import DragKitViews
import Foundation

extension Widget {
  /// libadwaita's name for the accent colour comes first, and then that of GTK's own themes.
  var accentColor: UIColor? {
    var color = GdkRGBA()
    let style = gtk_widget_get_style_context(pointer)
    let names = ["accent_color", "theme_selected_bg_color"]
    guard names.contains(where: { gtk_style_context_lookup_color(style, $0, &color) != 0 }) else {
      return nil
    }
    let accent = UIColor(
      red: CGFloat(color.red), green: CGFloat(color.green), blue: CGFloat(color.blue), alpha: 1)
    // A dark theme's is made to lie behind white text, and is too dim for a thin line.
    let lighter = [color.red, color.green, color.blue].map { CGFloat(0.6 * $0 + 0.4) }
    return UIColor {
      $0.userInterfaceStyle == .dark
        ? UIColor(red: lighter[0], green: lighter[1], blue: lighter[2], alpha: 1) : accent
    }
  }
}
