internal import DragKitCGTK
import DragKitGeometry
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// How a widget looked at one moment.
@MainActor
struct WidgetPicture {
  /// A widget with no background of its own has none of the padding that goes with one.
  private static let marginOfBareWidget = CGSize(width: 14, height: 6)

  let size: CGSize
  let node: RenderNode?
  private(set) var setting = ForeignSetting()

  /// Takes the picture of a widget as it was last drawn, or draws one that is not on screen.
  init(of widget: Widget) {
    guard widget.isMapped else {
      self = widget.whileDrawnOffScreen(WidgetPicture.init(ofDrawn:))
      return
    }
    // GTK forgets how a widget looked as soon as it is to be drawn again, as when a press has focused it.
    let drawn = WidgetPicture(ofDrawn: widget)
    self = drawn.node == nil && widget.parent != nil ? WidgetPicture(redrawing: widget) : drawn
  }

  /// Takes the picture of a widget on screen that may have changed since the last frame, or been invisible in it.
  init(redrawing widget: Widget) {
    widget.layOutNow()
    _ = RenderNode.snapshot { gtk_widget_snapshot_child(widget.parent?.pointer, widget.pointer, $0) }
    self.init(ofDrawn: widget)
  }

  private init(ofDrawn widget: Widget) {
    size = widget.bounds(in: widget).size
    node = Object<GdkPaintable>(owning: gtk_widget_paintable_new(widget.pointer))?.render(at: size)
    setting.isRightToLeft = widget.isRightToLeft
    let behind = Self.background(of: widget.ancestry.dropFirst().reversed())
    if behind.alpha > 0.99 { setting.backdrop = UIColor(behind) }
    if Self.background(of: [widget]).alpha == 0 { setting.margin = Self.marginOfBareWidget }
  }

  /// Returns the colour that widgets' backgrounds make, each over the one before.
  private static func background(of widgets: [Widget]) -> RGBA {
    let side = 64.0
    let layers = RenderNode.snapshot { snapshot in
      for widget in widgets {
        gtk_snapshot_render_background(
          snapshot, gtk_widget_get_style_context(widget.pointer), 0, 0, side, side)
      }
    }
    let middle = CGRect(x: side / 2, y: side / 2, width: 1, height: 1)
    return layers?.image(of: middle, scale: 1)?.pixel(x: 0, y: 0) ?? RGBA(0, 0, 0, 0)
  }
}
