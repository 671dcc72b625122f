internal import DragKitCGTK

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
  private let toplevel: Object
  private let subject: Object
  private var frames: SignalHandler?
  /// Where the subject was when something was last drawn for it.
  private var drawnArea: CGRect?

  init(
    over toplevel: Object, alignedWith subject: Object,
    render: @escaping () -> (node: RenderNode?, isAnimating: Bool)
  ) {
    (self.toplevel, self.subject, announcer) = (toplevel, subject, Announcer(in: voice))
    canvas.render = { [weak self] in
      let (node, isAnimating) = render()
      let area = subject.bounds(in: toplevel)
      self?.drawnArea = node == nil ? nil : area
      return (node?.transformed(by: CGAffineTransform(translation: area.origin)), isAnimating)
    }
    canvas.invisibleChild = voice.widget
    gtk_widget_set_can_target(widget.cast(), 0)
    gtk_widget_set_focusable(widget.cast(), 1)
    gtk_widget_set_parent(widget.cast(), toplevel.cast())
    // The subject may scroll or move, of which there is no signal.
    frames = Object(retaining: gtk_widget_get_frame_clock(toplevel.cast()))?.observe("after-paint") {
      [weak self] _ in
      if let self, let drawnArea, drawnArea != subject.bounds(in: toplevel) { setNeedsFrame() }
    }
    fit()
  }

  var widget: Object { canvas.widget }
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
    (frames, canvas.render, canvas.invisibleChild) = (nil, nil, nil)
    gtk_widget_unparent(widget.cast())
  }

  private func fit() {
    gtk_widget_get_preferred_size(widget.cast(), nil, nil)
    gtk_widget_allocate(
      widget.cast(), gtk_widget_get_width(toplevel.cast()), gtk_widget_get_height(toplevel.cast()), -1, nil)
  }
}

extension Object {
  /// Returns this widget's area, border included, in another's coordinates.
  @MainActor func bounds(in other: Object) -> CGRect {
    var area = graphene_rect_t()
    guard gtk_widget_compute_bounds(cast(), other.cast(), &area) != 0 else { return .zero }
    return CGRect(
      x: CGFloat(area.origin.x), y: CGFloat(area.origin.y), width: CGFloat(area.size.width),
      height: CGFloat(area.size.height))
  }
}
