// A plain GTK app with one adopted widget. It opens the window that the C program does as a target.

import DragKitBenchKit
import DragKitGTK
import DragKitSampleGTK

gtk_init()
bench_watch_frames()
guard let label = gtk_label_new("Target") else { exit(1) }
UIView.adopting(label).dropDestination(for: String.self) { words, _ in
  bench_emit("done", "count", Double(words.count))
}
bench_open_window(CommandLine.arguments[1], label)
g_main_loop_run(g_main_loop_new(nil, 0))
