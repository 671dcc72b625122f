internal import DragKitCGTK

/// A text widget of GTK's that holds a copy of a control's text. GTK 4.8 gives screen readers the text of no other.
@MainActor
final class TextMirror {
  /// A longer text is mirrored only around its caret, so that a key costs the same in any.
  private static let radius = 4096

  let widget: Widget
  private let isSecure: Bool
  private var shown = TextExcerpt(text: "", caret: 0, anchor: 0)

  init(isSecure: Bool) {
    self.isSecure = isSecure
    guard
      let object = Object(
        owning: UnsafeMutableRawPointer(isSecure ? gtk_password_entry_new() : gtk_text_view_new()))
    else {
      preconditionFailure("GTK could not make a text widget.")
    }
    widget = Widget(object)
    // It gets the focus, and must leave the keys to the view that it stands for.
    for part in [widget] + widget.children {
      for controller in Object(owning: gtk_widget_observe_controllers(part.pointer))?.listItems ?? [] {
        gtk_event_controller_set_propagation_phase(controller.opaque, GTK_PHASE_NONE)
      }
    }
  }

  func show(_ client: any TextInputClient) {
    let excerpt = client.excerpt(radius: Self.radius)
    dragkit_accessible_describe_text(widget.pointer, client.isMultiline ? 1 : 0, client.acceptsTyping ? 0 : 1)
    guard excerpt != shown else { return }
    let old = exchange(&shown, with: excerpt)
    let caret = Int32(excerpt.text.scalarOffset(atUTF16: excerpt.caret))
    guard !isSecure else {
      gtk_editable_set_text(widget.object.opaque, excerpt.text)
      return gtk_editable_set_position(widget.object.opaque, caret)
    }
    replace(Array(old.text.unicodeScalars), with: Array(excerpt.text.withoutNULs.unicodeScalars))
    var ends = (place(at: Int(caret)), place(at: excerpt.text.scalarOffset(atUTF16: excerpt.anchor)))
    gtk_text_buffer_select_range(buffer, &ends.0, &ends.1)
  }

  private var buffer: UnsafeMutablePointer<GtkTextBuffer>? { gtk_text_view_get_buffer(widget.object.cast()) }

  /// Changes only what differs, since a screen reader speaks whatever is inserted.
  private func replace(_ old: [Unicode.Scalar], with new: [Unicode.Scalar]) {
    let head = zip(old, new).prefix(while: ==).count
    let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix(while: ==).count
    var start = place(at: head)
    var end = place(at: old.count - tail)
    gtk_text_buffer_begin_irreversible_action(buffer)
    gtk_text_buffer_delete(buffer, &start, &end)
    gtk_text_buffer_insert(buffer, &start, String(String.UnicodeScalarView(new[head..<new.count - tail])), -1)
    gtk_text_buffer_end_irreversible_action(buffer)
  }

  private func place(at offset: Int) -> GtkTextIter {
    var place = GtkTextIter()
    gtk_text_buffer_get_iter_at_offset(buffer, &place, Int32(offset))
    return place
  }
}
