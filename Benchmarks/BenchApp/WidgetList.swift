import DragKit
import DragKitBenchKit

/// Opens a GTK window with one of the C program's lists, whose rows reorder.
@MainActor func showWidgetList(_ kind: String, of count: Int, titled title: String) {
  guard let list = bench_make_list(kind, Int32(count)) else { return }
  bench_open_window(title, bench_make_scroller(list))
  UIView.adopting(list).reorderable { row in row }.reorderContainer(for: Int.self, itemID: \.self) {
    bench_emit("moved", "rows", Double($0.sources.count))
    bench_emit("ended", "y", bench_list_offset(list))
  }
}
