internal import DragKitCGTK
import DragKitSystem
import Foundation

/// Whatever GTK can draw at any size, such as an icon or the look of a widget.
package enum GdkPaintable: OpaqueClass { package static let type: UInt = gdk_paintable_get_type() }

extension Object<GdkPaintable> {
  package func render(at size: CGSize) -> RenderNode? {
    .snapshot { gdk_paintable_snapshot(OpaquePointer(raw), $0, Double(size.width), Double(size.height)) }
  }
}
