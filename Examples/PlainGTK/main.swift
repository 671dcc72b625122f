// A GTK app that has its own window, main loop and lists. `Lists.swift` has the calls that make their rows drag.

import DragKitGTK
import DragKitSampleGTK

@MainActor func report(_ event: String) {
  try? FileHandle.standardOutput.write(contentsOf: Data("\(event)\n".utf8))
}

/// Returns a label that takes things to do. What is moved onto it leaves its list, and goes nowhere.
@MainActor func makeBin() -> Widget {
  let bin: Widget = gtk_label_new("Drop here to delete")
  gtk_widget_set_size_request(bin, -1, 44)
  gtk_widget_set_hexpand(bin, 1)
  func setStyle(_ name: String, _ isOn: Bool) {
    (isOn ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(bin, name)
  }
  setStyle("dim-label", true)
  let view = UIView.adopting(bin)
  view.onAnyDrag { session in setStyle("dim-label", session?.localSession == nil) }
  view.dropDestination(for: Todo.self, prefersMove: true) { _, _ in
    true
  } isTargeted: { isOver in
    setStyle("error", isOver)
  }
  return bin
}

@MainActor func makeBoard() -> Widget {
  func todos(_ titles: String...) -> [Todo] { titles.map { Todo(title: $0) } }
  let planner = Planner([
    .today: todos("Feed the cat", "Water the fern", "Post the letter", "Call the plumber"),
    .later: todos("Mend the tent", "Buy a map"),
    .projects: [
      Todo(title: "Garden", steps: todos("Prune the roses", "Paint the shed")),
      Todo(title: "Holiday", steps: todos("Plan the route")),
    ],
  ])
  let columns = Column.allCases.map { column in
    let list = makeList(showing: planner.model(of: column))
    makeRowsDrag(in: list, showing: column, of: planner)
    return makeColumn(column, around: list)
  }
  let lists = makeBox(GTK_ORIENTATION_HORIZONTAL, columns)
  gtk_box_set_homogeneous(lists.cast(), 1)
  takeMoves(among: lists, for: planner)
  let foot = makeBox(GTK_ORIENTATION_HORIZONTAL, [makeUndoButton(planner.undo), makeBin()])
  return makeBox(GTK_ORIENTATION_VERTICAL, margin: 12, [lists, foot])
}

guard gtk_init_check() != 0 else {
  report("PlainGTK: cannot open a display")
  exit(1)
}
let app: UnsafeMutablePointer<GtkApplication> = gtk_application_new(nil, GApplicationFlags(rawValue: 0))
connect(app, "activate") {
  let window: Widget = gtk_application_window_new(app)
  gtk_window_set_title(window.cast(), "PlainGTK")
  gtk_window_set_default_size(window.cast(), 720, 360)
  gtk_window_set_child(window.cast(), makeBoard())
  gtk_window_present(window.cast())
}
exit(g_application_run(app.cast(), 0, nil))
