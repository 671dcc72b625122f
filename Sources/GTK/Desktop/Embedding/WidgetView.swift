internal import DragKitCGTK
import DragKitRows
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// Stands for a widget of a GTK app, so that interactions can be added to it. Get one from `UIView.adopting`.
///
/// It has the widget's size, and the widget's look in previews. Its `alpha` is the widget's opacity, and its
/// subviews are drawn over the widget but take no clicks.
public final class WidgetView: UIView {
  /// The `GtkWidget`, or `nil` once that has been destroyed.
  public private(set) var widget: UnsafeMutableRawPointer?

  /// Whether a Ctrl-click gathers the widget's items. It is off at first, since a Ctrl-click may mean something else.
  public var gathersItems = false

  /// A view is always in a window. This one is the widget's size, and open while the widget is realized.
  private var home: UIWindow? = UIWindow()

  /// The widget's rows, once the app has given them something to do.
  private(set) var adoptedRows: AdoptedRows?
  private var picture: WidgetPicture?
  private var isPictureHeld = false

  init(adopting widget: Object<GtkWidget>) {
    self.widget = widget.raw
    super.init(frame: .zero)
    // A preview takes its outline from this, and most themes round their widgets about so much.
    layer.cornerRadius = 6
    let controller = UIViewController()
    controller.view = self
    home?.rootViewController = controller

    // The widget keeps this view, and is itself kept only while it is realized, when its window keeps it anyway.
    Subclass.attach(self, to: widget.raw)
    SignalHandler.connect("realize", of: widget.raw) { [weak self] _ in self?.open() }
    SignalHandler.connect("unrealize", of: widget.raw) { [weak self] _ in self?.home?.isHidden = true }
    SignalHandler.connect("destroy", of: widget.raw) { [weak self] _ in self?.widgetWasDestroyed() }
    if gtk_widget_get_realized(widget.pointer) != 0 { open() }
  }

  required init?(coder: NSCoder) { nil }

  var liveWidget: Widget? { Widget(retaining: widget?.assumingMemoryBound(to: GtkWidget.self)) }

  private func open() {
    // Every row may have a handle, which needs no input of its own.
    let isOnlyHandle = interactions.count == 1 && hasInteraction(DragHandle.self)
    guard let widget = liveWidget, home?.isHidden == true, !isOnlyHandle else { return }
    let desktop = Desktop.ofHostApp
    home?.open(on: desktop) { AdoptedHost(of: self, in: $0, widget: widget, on: desktop) }
  }

  private func widgetWasDestroyed() {
    widget = nil
    home.take()?.rootViewController = nil
    // A drag that is ending has yet to tell its delegates.
    DispatchQueue.main.async { self.interactions = [] }
  }

  /// Has previews show the widget as it is now, before a press has changed its look, until ``releasePicture()``.
  func holdPicture() {
    isPictureHeld = false
    takePicture()
    isPictureHeld = true
  }

  func releasePicture() { isPictureHeld = false }
}

extension WidgetView: ForeignView {
  package var setting: ForeignSetting { picture?.setting ?? ForeignSetting() }

  package var widgetTypeName: String {
    widget.map { String(cString: g_type_name_from_instance($0.assumingMemoryBound(to: GTypeInstance.self))) }
      ?? "destroyed widget"
  }

  package var textPlaces: (any ForeignTextPlaces)? { TextViewPlaces(of: self) }

  package func takePicture() {
    // A widget that has been dimmed for a drag would come out dim.
    guard !isPictureHeld, alpha == 1 || picture == nil, let widget = liveWidget else { return }
    let taken = WidgetPicture(of: widget)
    picture = taken
    home?.frame.size = taken.size
    frame.size = taken.size
    setNeedsDisplay()
  }

  package func showInForeignWindow() -> (any ForeignWindow)? {
    liveWidget.map { HostAppWindow(showing: $0, on: .ofHostApp) }
  }
}

extension WidgetView: ContentRendering {
  /// GTK draws the widget itself, so this is only ever for a preview.
  package func renderContents(in _: CGRect, pass _: inout RenderPass) -> RenderNode? {
    if picture == nil { takePicture() }
    return picture?.node
  }
}

extension WidgetView: SlidableRowsProviding {
  package func makeSlidableRows() -> (any SlidableRows)? {
    adoptedRows = AdoptedRows(of: self)
    return adoptedRows
  }
}
