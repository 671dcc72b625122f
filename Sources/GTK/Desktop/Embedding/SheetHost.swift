internal import DragKitCGTK
import DragKitSystem
import DragKitViews
import Foundation

/// Shows a small window of ours at the foot of a GTK app's window, above any others there.
final class SheetHost: CanvasHost {
  private let toplevel: Widget
  private let height: Int32
  private var handlers: [SignalHandler?] = []

  init(showing window: UIWindow, over toplevel: Widget, on desktop: Desktop) {
    self.toplevel = toplevel
    height = Int32(widgetLength: window.bounds.height)
    super.init(showing: window, on: desktop)
    // The window knows nothing of this child: GTK draws it last, and it is placed from here.
    gtk_widget_set_parent(widget.pointer, toplevel.pointer)
    handlers = [
      toplevel.frameClock?.observe("layout") { [weak self] _ in self?.place() },
      toplevel.object.observe("unrealize") { _ in window.isHidden = true },
    ]
    place()
  }

  /// A click on Cancel leaves the focus where it is, since GTK would give it to the first widget when the sheet goes.
  override func willPress(at _: CGPoint) -> Bool { true }

  override func close() {
    handlers = []
    super.close()
    gtk_widget_unparent(widget.pointer)
  }

  private func place() {
    let sheets = desktop.hosts.compactMap { $0 as? SheetHost }.filter { $0.toplevel == toplevel }
    let below = sheets.prefix { $0 !== self }.map(\.height).reduce(0, +)
    var natural = GtkRequisition()
    gtk_widget_get_preferred_size(widget.pointer, nil, &natural)
    let room = gtk_widget_get_width(toplevel.pointer)
    let width = min(natural.width, room)
    var area = GtkAllocation(
      x: (room - width) / 2, y: gtk_widget_get_height(toplevel.pointer) - below - height, width: width,
      height: height)
    gtk_widget_size_allocate(widget.pointer, &area, -1)
  }
}
