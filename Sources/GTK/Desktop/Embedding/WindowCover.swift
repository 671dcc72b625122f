internal import DragKitCGTK
import DragKitGeometry
import DragKitSystem
import DragKitViews
import Foundation

/// A clear sheet over a GTK app's whole window, on which an adopted widget's previews lift and land.
///
/// It is a child that the window knows nothing of: GTK draws it last, and it is sized from here.
@MainActor
final class WindowCover {
  /// Is called when an announcement has had time to be spoken.
  var onSilence: (() -> Void)? {
    get { announcer.onSilence }
    set { announcer.onSilence = newValue }
  }

  private let canvas = Canvas(naturalSize: .zero)
  private let voice = Proxy(GTK_ACCESSIBLE_ROLE_GROUP)
  private let announcer: Announcer
  private let toplevel: Widget
  private let subject: Widget
  private var frames: SignalHandler?
  /// Where the subject was when something was last drawn for it.
  private var drawnArea: CGRect?

  init(
    over toplevel: Widget, alignedWith subject: Widget,
    render: @escaping () -> (node: RenderNode?, isAnimating: Bool)
  ) {
    self.toplevel = toplevel
    self.subject = subject
    announcer = Announcer(in: voice)
    canvas.render = { [weak self] in
      let (node, isAnimating) = subject.isMapped ? render() : (nil, false)
      let area = subject.bounds(in: toplevel)
      self?.drawnArea = node == nil ? nil : area
      return (node?.transformed(by: CGAffineTransform(translation: area.origin)), isAnimating)
    }
    canvas.invisibleChild = voice.widget
    gtk_widget_set_can_target(widget.pointer, 0)
    gtk_widget_set_focusable(widget.pointer, 1)
    gtk_widget_set_parent(widget.pointer, toplevel.pointer)
    // The subject may scroll or move, of which there is no signal.
    frames = toplevel.frameClock?.observe("after-paint") {
      [weak self] _ in
      if let self, let drawnArea, drawnArea != subject.bounds(in: toplevel) { setNeedsFrame() }
    }
    fit()
  }

  var widget: Widget { canvas.widget }
  var hasFocus: Bool { widget.containsFocus }

  func setNeedsFrame() {
    fit()
    canvas.setNeedsFrame()
  }

  func announce(_ text: String) {
    announcer.say(text, takingFocus: hasFocus || subject.containsFocus, whileOn: nil)
    fit()
  }

  func remove() {
    announcer.stop()
    frames = nil
    canvas.render = nil
    canvas.invisibleChild = nil
    gtk_widget_unparent(widget.pointer)
  }

  private func fit() {
    gtk_widget_get_preferred_size(widget.pointer, nil, nil)
    gtk_widget_allocate(
      widget.pointer, gtk_widget_get_width(toplevel.pointer), gtk_widget_get_height(toplevel.pointer), -1, nil
    )
  }
}
