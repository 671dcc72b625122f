internal import DragKitCGTK
import DragKitGeometry
import DragKitSessions
import DragKitSystem
import DragKitViews
import Foundation

/// The places in an adopted `GtkTextView`.
struct TextViewPlaces: ForeignTextPlaces {
  /// A place that GTK moves along with every edit.
  private final class Mark {
    let buffer: Object<GtkTextBuffer>
    let mark: Object<GtkTextMark>?

    init(at place: GtkTextIter, in buffer: Object<GtkTextBuffer>) {
      var place = place
      self.buffer = buffer
      mark = Object(retaining: gtk_text_buffer_create_mark(buffer.pointer, nil, &place, 1))
    }

    deinit {
      DispatchQueue.main.async { [buffer, mark] in gtk_text_buffer_delete_mark(buffer.pointer, mark?.pointer)
      }
    }

    var offset: Int {
      var place = GtkTextIter()
      gtk_text_buffer_get_iter_at_mark(buffer.pointer, &place, mark?.pointer)
      return Int(gtk_text_iter_get_offset(&place))
    }
  }

  private weak var view: WidgetView?

  /// Returns `nil` unless the view's widget is a text view.
  init?(of view: WidgetView) {
    self.view = view
    guard textView != nil else { return nil }
  }

  var accentColor: UIColor { view?.liveWidget?.accentColor ?? .systemBlue }

  func caretRect(near point: CGPoint) -> CGRect? {
    guard let textView, var place = place(near: point),
      gtk_text_iter_can_insert(&place, gtk_text_view_get_editable(textView.pointer)) != 0
    else { return nil }
    var area = GdkRectangle()
    gtk_text_view_get_cursor_locations(textView.pointer, &place, &area, nil)
    return CGRect(x: Int(area.x), y: Int(area.y), width: 0, height: Int(area.height))
      .offsetBy(dx: -bufferOrigin.x, dy: -bufferOrigin.y)
  }

  func follow(placeNear point: CGPoint) -> () -> Int? {
    guard let buffer, let place = place(near: point) else { return { nil } }
    let mark = Mark(at: place, in: buffer)
    return { self.buffer == buffer ? mark.offset : nil }
  }

  private var textView: Object<GtkTextView>? { view?.liveWidget?.object.as(GtkTextView.self) }

  private var buffer: Object<GtkTextBuffer>? {
    textView.flatMap { Object(retaining: gtk_text_view_get_buffer($0.pointer)) }
  }

  /// Where the view's corner is in the buffer's coordinates.
  private var bufferOrigin: CGPoint {
    guard let textView else { return .zero }
    var x: Int32 = 0
    var y: Int32 = 0
    gtk_text_view_window_to_buffer_coords(textView.pointer, GTK_TEXT_WINDOW_WIDGET, 0, 0, &x, &y)
    let widget = Widget(textView.base)
    return widget.bounds(in: widget).origin.offset(by: CGPoint(x: Int(x), y: Int(y)))
  }

  private func place(near point: CGPoint) -> GtkTextIter? {
    guard let textView else { return nil }
    let inner = point.offset(by: bufferOrigin)
    var place = GtkTextIter()
    var trailing: Int32 = 0
    gtk_text_view_get_iter_at_position(
      textView.pointer, &place, &trailing, Int32(saturating: inner.x), Int32(saturating: inner.y))
    gtk_text_iter_forward_chars(&place, trailing)
    return place
  }
}

extension GtkTextView: ObjectClass, DerivedClass {
  typealias Base = GtkWidget
  static let type = gtk_text_view_get_type()
}
