// A GTK app for end-to-end tests, which reports what happens to its adopted widgets a line at a time.
//
// The left half of its window is `outer`, which takes text. The middle of that is `inner`, which takes URLs and
// drags text. The right half is a source of GTK's own above a scrolling column of adopted buttons, a click on one
// of which destroys it; both lie in a text target of GTK's own. With `drain`, it drains the main queue itself;
// with `text` or `letter` it shows only an adopted text view; and with `close` it closes when a drag is no longer over `outer`.
// With `dark` it asks GTK for the dark theme. With the name of one of `scenes` it shows that instead. With `tray` it
// opens a second window. With `steps` it takes those of `takeSteps`, and ends.

import DragKit
import DragKitCGIO
import DragKitSampleGTK
import DragKitSystem

func report(_ event: String) {
  try! FileHandle.standardOutput.write(contentsOf: Data("\(event)\n".utf8))
}

final class Witness {
  deinit { try! FileHandle.standardOutput.write(contentsOf: Data("released\n".utf8)) }
}

@MainActor func makeNest() -> Widget {
  let inner = makeBox(GTK_ORIENTATION_VERTICAL, margin: 60, [gtk_label_new("Inner")])
  gtk_widget_set_hexpand(inner, 1)
  let outer = makeBox(GTK_ORIENTATION_HORIZONTAL, [inner])
  UIView.adopting(inner).draggable("from inner")
  UIView.adopting(inner).gathersItems = true
  UIView.adopting(OpaquePointer(inner)).dropDestination(for: URL.self) {
    report("inner: \($0[0].lastPathComponent) at \(Int($1.x)), \(Int($1.y))")
    return true
  }
  UIView.adopting(outer).dropDestination(for: String.self) { texts, _ in
    report("outer: \(texts.joined(separator: "+"))")
    return true
  } isTargeted: {
    report("over outer: \($0)")
    if !$0, CommandLine.arguments.contains("close") { gtk_window_destroy(window.cast()) }
  }
  return outer
}

@MainActor func makeColumn() -> Widget {
  let column = makeBox(GTK_ORIENTATION_VERTICAL, [])
  for number in 0..<30 {
    let button: Widget = gtk_button_new_with_label("Button \(number)")
    UIView.adopting(button).draggable { [witness = Witness()] in
      withExtendedLifetime(witness) { "button \(number)" }
    }
    SignalHandler.connect("clicked", of: button) { _ in gtk_box_remove(column.cast(), button) }
    gtk_box_append(column.cast(), button)
  }
  let scroller: Widget = gtk_scrolled_window_new()
  gtk_scrolled_window_set_child(OpaquePointer(scroller), column)
  gtk_widget_set_vexpand(scroller, 1)
  SignalHandler.connect("value-changed", of: gtk_scrolled_window_get_vadjustment(OpaquePointer(scroller))) {
    _ in
    report("scrolled")
  }

  let label: Widget = gtk_label_new("GTK's own")
  let source: OpaquePointer = gtk_drag_source_new()
  gtk_widget_set_size_request(label, -1, 88)
  gtk_drag_source_set_content(
    source, gdk_content_provider_new_for_bytes("text/plain;charset=utf-8", g_bytes_new("native", 6)))
  SignalHandler.connect("drag-begin", of: UnsafeMutableRawPointer(source)) { _ in report("offering") }
  gtk_widget_add_controller(label, source)

  let half = makeBox(GTK_ORIENTATION_VERTICAL, [label, scroller])
  let target: OpaquePointer = gtk_drop_target_new(g_type_from_name("gchararray"), GdkDragAction(rawValue: 1))
  SignalHandler.connect("motion", of: UnsafeMutableRawPointer(target)) {
    report("hovering at 0, \($0.double(1))")
    $0.setResult(flags: 1)
  }
  SignalHandler.connect("drop", of: UnsafeMutableRawPointer(target)) {
    report(
      "native: \(String(cString: g_value_get_string($0.pointer(0)?.assumingMemoryBound(to: GValue.self))))")
    $0.setResult(true)
  }
  gtk_widget_add_controller(half, target)
  return half
}

func makeBox(_ orientation: GtkOrientation, margin: Int32 = 0, _ children: [Widget]) -> Widget {
  let box: Widget = gtk_box_new(orientation, 0)
  for child in children { gtk_box_append(box.cast(), child) }
  for set in [
    gtk_widget_set_margin_start, gtk_widget_set_margin_end, gtk_widget_set_margin_top,
    gtk_widget_set_margin_bottom,
  ] { set(box, margin) }
  return box
}

typealias Widget = UnsafeMutablePointer<GtkWidget>

extension UnsafeMutablePointer {
  func cast<Other>() -> UnsafeMutablePointer<Other> {
    UnsafeMutableRawPointer(self).assumingMemoryBound(to: Other.self)
  }
}

final class EmbeddedView: UIView {
  let witness = Witness()
}

if CommandLine.arguments.contains("steps") { takeSteps(CommandLine.arguments) }
gtk_init()
if CommandLine.arguments.contains("drain") {
  g_timeout_add(
    20,
    { _ in
      _ = RunLoop.main.limitDate(forMode: .default)
      return 1
    }, nil)
}
if CommandLine.arguments.contains("dark") { preferDark() }
if let folder = ProcessInfo.processInfo.environment["TEXTDOMAINDIR"] { bindtextdomain("dragkit", folder) }
g_object_unref(g_object_ref_sink(EmbeddedView().makeWidget()))
report(String(format: "fraction: %.1f", 1.5))
var scenes: [String: @MainActor () -> Widget] = [
  "text": makeText, "letter": makeLetter, "looks": makeLooks, "recipes": makeRecipes, "tree": makeTree,
  "embedding": makeEmbedding, "cards": makeCards,
  "nested": makeNestedScrollers, "file": makeFileSource, "move-only": makeFileThatOnlyMoves,
  "pages": makePages, "vanishing": makeVanishingRow, "themed": makeThemed,
]
for kind in NumberList.kinds {
  scenes[kind] = { makeScroller(around: NumberList(kind).container) }
}
let scene = CommandLine.arguments.compactMap { scenes[$0] }.first
let halves = makeBox(GTK_ORIENTATION_HORIZONTAL, scene.map { [$0()] } ?? [makeNest(), makeColumn()])
gtk_box_set_homogeneous(halves.cast(), 1)
let window: Widget = gtk_window_new()
gtk_window_set_title(window.cast(), ProcessInfo.processInfo.environment["TITLE"] ?? "Host")
gtk_window_set_default_size(window.cast(), 400, 400)
gtk_window_set_child(window.cast(), halves)
gtk_window_present(window.cast())
if CommandLine.arguments.contains("tray") { openTray() }
Task.detached { await MainActor.run { report("main actor ran") } }
while g_list_model_get_n_items(gtk_window_get_toplevels()) > 0 { g_main_context_iteration(nil, 1) }
