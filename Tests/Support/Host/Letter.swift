import DragKit
import DragKitSampleGTK
import DragKitSystem

/// A text view of GTK's own that holds three lines, and writes a dropped file's name or picture's width where it lands.
@MainActor func makeLetter() -> Widget {
  let text = makeReportingTextView()
  let buffer: UnsafeMutablePointer<GtkTextBuffer> = gtk_text_view_get_buffer(text.cast())
  gtk_text_buffer_set_text(buffer, "😀ne\ntwo\nthree", -1)
  addStyle("textview { font: 30px monospace; }")

  func insert(_ words: String, at offset: Int) {
    var place = GtkTextIter()
    gtk_text_buffer_get_iter_at_offset(buffer, &place, Int32(offset))
    gtk_text_buffer_insert(buffer, &place, "<\(words)>", -1)
  }
  UIView.adopting(text)
    .onInsert(of: UIImage.self) { offset, images in insert("\(Int(images[0].size.width))", at: offset) }
    .onInsert(of: URL.self) { offset, urls in insert(urls[0].lastPathComponent, at: offset) }
  return makeScroller(around: text)
}

@MainActor func makeText() -> Widget {
  let text = makeReportingTextView()
  UIView.adopting(text).draggable("text")
  UIView.adopting(text).dropDestination(for: URL.self) { _, _ in true }
  return text
}

@MainActor private func makeReportingTextView() -> Widget {
  let text: Widget = gtk_text_view_new()
  let buffer: UnsafeMutablePointer<GtkTextBuffer> = gtk_text_view_get_buffer(text.cast())
  SignalHandler.connect("changed", of: buffer) { _ in
    var start = GtkTextIter()
    var end = GtkTextIter()
    gtk_text_buffer_get_bounds(buffer, &start, &end)
    report("text: [\(String(cString: gtk_text_iter_get_text(&start, &end)).replacing("\n", with: "/"))]")
  }
  return text
}
