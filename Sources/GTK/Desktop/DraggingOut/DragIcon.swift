internal import DragKitCGTK
import DragKitGeometry
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// The small window that the desktop moves with the pointer.
@MainActor
final class DragIcon {
  /// Whether the icon's clear parts show what is behind. With no compositor they would be black, so the
  /// window is cut to the picture's shape instead.
  let canBlend: Bool
  private let picture: DragPicture
  private let traits: UITraitCollection
  /// The part of the picture that the icon shows, with the pointer at the origin. Its size cannot change.
  private var area: CGRect
  private let canvas: Canvas
  /// The icon widget belongs to the drag, and must go before the drag's surface does.
  private let drag: Object<GdkDrag>
  private let display: Display

  init(
    showing picture: DragPicture, traits: UITraitCollection, for drag: Object<GdkDrag>, on display: Display
  ) {
    self.picture = picture
    self.traits = traits
    self.display = display
    area = picture.reach
    canBlend = gdk_display_is_composited(display.gdkDisplay) != 0
    canvas = Canvas(naturalSize: area.size)
    self.drag = drag
    canvas.render = { [weak self] in self?.render() ?? (nil, false) }
    picture.onChange = { [weak canvas] in canvas?.setNeedsFrame() }

    // An icon that took input would swallow a drag that is dropped on it while it fades.
    let nothing = cairo_region_create()
    defer { cairo_region_destroy(nothing) }
    gdk_surface_set_input_region(surface?.gdkSurface, nothing)
    if canBlend { surface.map { display.x11?.clearBackground(of: $0) } } else { cut(to: nil) }
    setHotspot()
    gtk_drag_icon_set_child(icon?.as(GtkDragIcon.self)?.gtkDragIcon, canvas.widget.pointer)
  }

  private var icon: Object<GtkWidget>? { Object(retaining: gtk_drag_icon_get_for_drag(drag.gdkDrag)) }
  private var surface: Object<GdkSurface>? { Object(retaining: gdk_drag_get_drag_surface(drag.gdkDrag)) }

  /// Takes the icon off the screen, after showing it for a while longer if it can fade there.
  func hide(after delay: TimeInterval) {
    gtk_widget_set_visible(icon?.pointer, 0)
    guard delay > 0, canBlend, display.x11 != nil else { return }
    // GDK hid the surface when it gave up the drag.
    gtk_widget_set_visible(icon?.pointer, 1)
    MainLoopClock.shared.schedule(after: delay) { self.hide(after: 0) }
  }

  private func render() -> (node: RenderNode?, isAnimating: Bool) {
    var pass = RenderPass(traits: traits)
    let node = picture.isOverlaid ? nil : picture.renderAtOrigin(in: &pass, canBlend: canBlend)
    followCards(areMoving: pass.isAnimating)
    let placed = node?.transformed(by: CGAffineTransform(translationX: -area.minX, y: -area.minY))
    if !canBlend { cut(to: placed) }
    return (placed, pass.isAnimating)
  }

  /// Moves the icon to the cards if they are leaving it. On Wayland it also does when they come to rest, because
  /// sway 1.7 ignores the hotspot and puts the icon's corner at the pointer.
  private func followCards(areMoving: Bool) {
    let resting = picture.restingArea
    guard area.origin != resting.origin, !area.contains(resting) || display.x11 == nil && !areMoving else {
      return
    }
    area.origin = resting.origin
    setHotspot()
  }

  private func setHotspot() {
    gdk_drag_set_hotspot(drag.gdkDrag, Int32(saturating: -area.minX), Int32(saturating: -area.minY))
  }

  private func cut(to node: RenderNode?) {
    guard let surface else { return }
    let pixels = node?.image(of: CGRect(origin: .zero, size: area.size), scale: traits.displayScale)
    display.x11?.setShape(of: surface, to: pixels?.solidAreas ?? [])
  }
}

private enum GtkDragIcon: OpaqueClass { static let type = gtk_drag_icon_get_type() }
extension Object<GtkDragIcon> { fileprivate var gtkDragIcon: OpaquePointer { OpaquePointer(raw) } }
